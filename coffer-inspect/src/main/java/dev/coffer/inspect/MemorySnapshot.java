package dev.coffer.inspect;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetState;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Who held the bytes of a tree of budgets at one moment. It holds only names and figures, so it
 * keeps no container reachable and may go to any thread.
 *
 * @param budgets the top one first, and each before its children
 */
public record MemorySnapshot(List<BudgetState> budgets) {
    /**
     * Copies the list.
     *
     * @throws IllegalArgumentException unless it is one tree, in the order of {@link Budget#survey}
     */
    public MemorySnapshot {
        budgets = new BudgetList(budgets);
    }

    /**
     * Takes a snapshot of a budget and all below it. That changes nothing, but makes garbage and
     * costs the number of containers and off-heap blocks.
     *
     * <p>Take it on the thread that uses the containers, or while that thread waits. From any other
     * it is safe and the budgets' figures are exact, but those of a container or an allocator that
     * is changing may be stale or missing.
     */
    public static MemorySnapshot of(Budget top) {
        return new MemorySnapshot(top.survey());
    }

    /**
     * Reads what {@link #toJson()} wrote, so that two runs can be compared.
     *
     * @throws IllegalArgumentException if it is anything else
     */
    public static MemorySnapshot fromJson(String json) {
        return Json.read(json, MemorySnapshot.class);
    }

    /** Returns the budget that the snapshot was taken of. Its figures cover all the others. */
    public BudgetState top() {
        return budgets.get(0);
    }

    /**
     * Returns the budget with a path, such as {@code game/physics}.
     *
     * @throws NoSuchElementException if there is none
     */
    public BudgetState budget(String path) {
        BudgetState budget = ((BudgetList) budgets).withPath(path);
        if (budget == null) {
            throw new NoSuchElementException(
                    "no budget has the path " + path + ": budgets() lists them all");
        }
        return budget;
    }

    /** Returns a suggested size for each fixed container that holds storage, most urgent first. */
    public List<SizeAdvice> sizeAdvice() {
        return SizeAdvice.of(this);
    }

    /** Returns what has changed since an earlier snapshot. */
    public MemoryDifference since(MemorySnapshot earlier) {
        return MemoryDifference.between(earlier, this);
    }

    /** Returns tables to read. Holders of one name share a row, and a long table is cut short. */
    public String toText() {
        return TextReport.of(this);
    }

    /** Returns everything, with names exactly as they were given, as one line of ASCII. */
    public String toJson() {
        return Json.write(this);
    }

    @Override
    public String toString() {
        return "snapshot of budget " + Printable.of(top().path()) + ": " + top().bytes() + " bytes";
    }
}
