package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.util.Locale;

/**
 * An allocator has no room for a block and cannot get more, though its budget's limit is not in the
 * way.
 */
public final class AllocatorFullException extends BudgetExceededException {
    private static final long serialVersionUID = 1;

    AllocatorFullException(Allocator allocator, long size, String advice) {
        super(describe(allocator, size, advice), allocator.budget(), size);
    }

    /** For a request that the system has refused. */
    AllocatorFullException(Budget budget, long size, String cause) {
        super(
                String.format(
                        Locale.ROOT,
                        "%s cannot get %,d bytes beyond the %,d that it holds. %s",
                        budget,
                        size,
                        budget.bytes(),
                        cause),
                budget,
                size);
    }

    private static String describe(Allocator allocator, long size, String advice) {
        Budget budget = allocator.budget();
        return String.format(
                Locale.ROOT,
                "%s has no room for %,d bytes: %,d blocks take %,d of its %,d. Its budget %s holds"
                        + " %,d bytes%s. %s",
                allocator.name(),
                size,
                allocator.blockCount(),
                allocator.usedBytes(),
                allocator.capacityBytes(),
                budget.path(),
                budget.bytes(),
                budget.limit() == Budget.UNLIMITED
                        ? ""
                        : String.format(Locale.ROOT, " of %,d", budget.limit()),
                advice);
    }
}
