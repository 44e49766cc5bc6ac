package dev.coffer.inspect;

import dev.coffer.memory.BudgetState;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A snapshot's budgets, in tree order and by path. A record has no other place for an index. */
final class BudgetList extends AbstractList<BudgetState> implements RandomAccess {
    private final List<BudgetState> inOrder;
    private final Map<String, BudgetState> byPath = new HashMap<>();

    /** Copies a list, or throws unless it is one tree with each budget after its parent. */
    BudgetList(List<BudgetState> budgets) {
        inOrder = List.copyOf(budgets);
        if (inOrder.isEmpty()) {
            throw new IllegalArgumentException("a snapshot needs a budget");
        }
        int depthBefore = -1;
        for (BudgetState budget : inOrder) {
            int leastDepth = byPath.isEmpty() ? 0 : 1;
            if (budget.depth() < leastDepth
                    || budget.depth() > depthBefore + 1
                    || byPath.put(budget.path(), budget) != null) {
                throw new IllegalArgumentException(
                        "budget "
                                + Printable.of(budget.path())
                                + " is out of place in the tree: list each budget after its"
                                + " parent");
            }
            depthBefore = budget.depth();
        }
    }

    @Nullable BudgetState withPath(String path) {
        return byPath.get(path);
    }

    @Override
    public BudgetState get(int index) {
        return inOrder.get(index);
    }

    @Override
    public int size() {
        return inOrder.size();
    }
}
