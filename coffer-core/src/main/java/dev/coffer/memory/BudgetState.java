package dev.coffer.memory;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One budget as {@link Budget#survey()} found it. The figures are those of {@link Budget}, and
 * cover the budgets below; the lists do not. The bytes of the holders, of the unreleased that are
 * still charged, and of the children add up to {@code bytes}.
 *
 * @param depth how far it lies below the budget that was surveyed
 * @param limit null if it has none
 */
public record BudgetState(
        String path,
        int depth,
        long bytes,
        long peakBytes,
        @Nullable Long limit,
        long allocationCount,
        long freeCount,
        long refusalCount,
        long unreleasedCount,
        List<Holder> holders,
        List<Unreleased> unreleased) {
    /** Copies the lists. */
    public BudgetState {
        Objects.requireNonNull(path, "path");
        holders = List.copyOf(holders);
        unreleased = List.copyOf(unreleased);
    }

    /** Returns the same figures with another depth and other lists. */
    public BudgetState with(int depth, List<Holder> holders, List<Unreleased> unreleased) {
        return new BudgetState(
                path,
                depth,
                bytes,
                peakBytes,
                limit,
                allocationCount,
                freeCount,
                refusalCount,
                unreleasedCount,
                holders,
                unreleased);
    }

    /** Returns the last part of the path. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
