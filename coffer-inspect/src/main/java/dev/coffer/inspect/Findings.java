package dev.coffer.inspect;

import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BudgetState;
import dev.coffer.memory.Holder;
import dev.coffer.memory.Unreleased;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The lists that the text and the page both show, each with the most telling first. */
final class Findings {
    record Heap(String budget, Holder holder, BlockMap map) {}

    record Leak(String budget, Unreleased what) {}

    private Findings() {}

    /** Returns the budgets with the highest peaks, in tree order. None lacks its parent. */
    static List<BudgetState> budgets(MemorySnapshot snapshot, int most) {
        // A parent's peak is at least its child's, and the sort is stable.
        Set<BudgetState> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        largestFirst(snapshot.budgets(), BudgetState::peakBytes).stream()
                .limit(most)
                .forEach(kept::add);
        return snapshot.budgets().stream().filter(kept::contains).toList();
    }

    static List<HolderGroup> holders(MemorySnapshot snapshot) {
        return largestFirst(HolderGroup.of(snapshot), HolderGroup::reservedBytes);
    }

    static List<Heap> heaps(MemorySnapshot snapshot) {
        List<Heap> heaps = new ArrayList<>();
        for (BudgetState budget : snapshot.budgets()) {
            for (Holder holder : budget.holders()) {
                if (holder.blockMap() != null) {
                    heaps.add(new Heap(budget.path(), holder, holder.blockMap()));
                }
            }
        }
        return largestFirst(heaps, heap -> heap.map.bytes());
    }

    static List<Leak> leaks(MemorySnapshot snapshot) {
        List<Leak> leaks = new ArrayList<>();
        for (BudgetState budget : snapshot.budgets()) {
            budget.unreleased().forEach(what -> leaks.add(new Leak(budget.path(), what)));
        }
        return largestFirst(leaks, leak -> leak.what.bytes());
    }

    static <T> List<T> largestFirst(List<T> items, ToLongFunction<T> size) {
        return items.stream().sorted(Comparator.comparingLong(size).reversed()).toList();
    }
}
