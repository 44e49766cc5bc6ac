package dev.coffer.inspect;

import dev.coffer.memory.BudgetState;
import dev.coffer.memory.Holder;
import dev.coffer.memory.Unreleased;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two snapshots. Every figure is the later less the earlier, and whatever is
 * the same in both is left out. Budgets are matched by path, and what they hold by name and class,
 * so the two may come from different runs.
 *
 * @param budgets in the order of the later tree, and then those that are gone
 * @param holders the largest change of reserved bytes first
 * @param unreleased likewise
 */
public record MemoryDifference(
        List<BudgetChange> budgets, List<HolderChange> holders, List<UnreleasedChange> unreleased) {
    /** Which of the two snapshots have a budget. */
    public enum Presence {
        BOTH,
        ADDED,
        REMOVED
    }

    /** The change of a budget's figures, which cover those below it. A limit is null for none. */
    public record BudgetChange(
            String path,
            Presence presence,
            long bytes,
            long peakBytes,
            long allocationCount,
            long freeCount,
            long refusalCount,
            long unreleasedCount,
            @Nullable Long limitBefore,
            @Nullable Long limitAfter) {}

    /** The change of all the holders of one name and class in a budget. */
    public record HolderChange(
            String budget,
            Holder.Kind kind,
            String name,
            String type,
            long count,
            long chargedBytes,
            long reservedBytes,
            long usedBytes,
            long blockCount) {}

    /** The change of one entry of a budget's {@link BudgetState#unreleased()}. */
    public record UnreleasedChange(
            String budget,
            Unreleased.State state,
            String name,
            String type,
            long count,
            long bytes) {}

    /** One thing as each snapshot has it. Where one lacks it, its figures count as zero. */
    private record Pair<T>(@Nullable T before, @Nullable T after) {
        T either() {
            return after != null ? after : Objects.requireNonNull(before);
        }

        long change(ToLongFunction<T> figure) {
            return (after == null ? 0 : figure.applyAsLong(after))
                    - (before == null ? 0 : figure.applyAsLong(before));
        }
    }

    /** Copies the lists. */
    public MemoryDifference {
        budgets = List.copyOf(budgets);
        holders = List.copyOf(holders);
        unreleased = List.copyOf(unreleased);
    }

    /** Compares two snapshots. */
    public static MemoryDifference between(MemorySnapshot before, MemorySnapshot after) {
        List<BudgetChange> budgets =
                changes(
                        before.budgets().stream().map(MemoryDifference::figuresOf).toList(),
                        after.budgets().stream().map(MemoryDifference::figuresOf).toList(),
                        BudgetState::path,
                        MemoryDifference::budgetChange);
        List<HolderChange> holders =
                changes(
                        HolderGroup.of(before),
                        HolderGroup.of(after),
                        HolderGroup::key,
                        MemoryDifference::holderChange);
        List<UnreleasedChange> unreleased =
                changes(
                        Findings.leaks(before),
                        Findings.leaks(after),
                        leak ->
                                List.of(
                                        leak.budget(),
                                        leak.what().state(),
                                        leak.what().name(),
                                        leak.what().type()),
                        MemoryDifference::unreleasedChange);
        return new MemoryDifference(
                budgets,
                Findings.largestFirst(holders, change -> Math.abs(change.reservedBytes)),
                Findings.largestFirst(unreleased, change -> Math.abs(change.bytes)));
    }

    /** Returns whether nothing changed. */
    public boolean isEmpty() {
        return budgets.isEmpty() && holders.isEmpty() && unreleased.isEmpty();
    }

    /** Returns tables to read. A long one is cut short. */
    public String toText() {
        return TextReport.of(this);
    }

    /** Returns every change, with names exactly as they were given, as one line of ASCII. */
    public String toJson() {
        return Json.write(this);
    }

    private static <T, C> List<C> changes(
            List<T> before, List<T> after, Function<T, Object> key, Function<Pair<T>, C> change) {
        Map<Object, Pair<T>> pairs = new LinkedHashMap<>();
        after.forEach(item -> pairs.put(key.apply(item), new Pair<>(null, item)));
        for (T item : before) {
            pairs.merge(
                    key.apply(item),
                    new Pair<>(item, null),
                    (later, earlier) -> new Pair<>(item, later.after));
        }
        return pairs.values().stream()
                .filter(pair -> !Objects.equals(pair.before, pair.after))
                .map(change)
                .toList();
    }

    /**
     * Leaves out what is compared elsewhere, and the depth, which depends on the snapshot's top.
     */
    private static BudgetState figuresOf(BudgetState budget) {
        return budget.with(0, List.of(), List.of());
    }

    private static BudgetChange budgetChange(Pair<BudgetState> pair) {
        BudgetState before = pair.before;
        BudgetState after = pair.after;
        return new BudgetChange(
                pair.either().path(),
                before == null ? Presence.ADDED : after == null ? Presence.REMOVED : Presence.BOTH,
                pair.change(BudgetState::bytes),
                pair.change(BudgetState::peakBytes),
                pair.change(BudgetState::allocationCount),
                pair.change(BudgetState::freeCount),
                pair.change(BudgetState::refusalCount),
                pair.change(BudgetState::unreleasedCount),
                before == null ? null : before.limit(),
                after == null ? null : after.limit());
    }

    private static HolderChange holderChange(Pair<HolderGroup> pair) {
        HolderGroup.Key key = pair.either().key();
        return new HolderChange(
                key.budget(),
                key.kind(),
                key.name(),
                key.type(),
                pair.change(HolderGroup::count),
                pair.change(HolderGroup::chargedBytes),
                pair.change(HolderGroup::reservedBytes),
                pair.change(HolderGroup::usedBytes),
                pair.change(HolderGroup::blocks));
    }

    private static UnreleasedChange unreleasedChange(Pair<Findings.Leak> pair) {
        Unreleased what = pair.either().what();
        return new UnreleasedChange(
                pair.either().budget(),
                what.state(),
                what.name(),
                what.type(),
                pair.change(leak -> leak.what().count()),
                pair.change(leak -> leak.what().bytes()));
    }
}
