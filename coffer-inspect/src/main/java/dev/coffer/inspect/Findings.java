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

    /**
     * Returns some budgets in tree order: the wanted ones that fit, and then those with the highest
     * peaks. None lacks its parent.
     */
    static List<BudgetState> budgets(MemorySnapshot snapshot, List<BudgetState> wanted, int most) {
        Set<BudgetState> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.add(snapshot.top());
        for (BudgetState budget : wanted.subList(0, Math.min(wanted.size(), most))) {
            if (kept.size() + budget.depth() < most) {
                kept.addAll(withAncestors(snapshot, budget));
            }
        }
        // A parent's peak is at least its child's, and the sort is stable.
        for (BudgetState budget : largestFirst(snapshot.budgets(), BudgetState::peakBytes)) {
            if (kept.size() < most) {
                kept.add(budget);
            }
        }
        return snapshot.budgets().stream().filter(kept::contains).toList();
    }

    private static List<BudgetState> withAncestors(MemorySnapshot snapshot, BudgetState budget) {
        List<BudgetState> line = new ArrayList<>(List.of(budget));
        String path = budget.path();
        for (int depth = budget.depth(); depth > 0; depth--) {
            path = path.substring(0, Math.max(path.lastIndexOf('/'), 0));
            // A snapshot that was read from JSON may have any paths.
            BudgetState ancestor = ((BudgetList) snapshot.budgets()).withPath(path);
            if (ancestor != null) {
                line.add(ancestor);
            }
        }
        return line;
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
