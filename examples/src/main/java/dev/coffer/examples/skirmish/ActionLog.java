package dev.coffer.examples.skirmish;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionKind;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.sequence.ObjectList;

/**
 * Actions in the order in which they were added. They are read only by position, so they lie in
 * plain lists: a table would add half as much again for handles.
 */
final class ActionLog {
    /** An action's unit, source and target. */
    private static final int NUMBERS = 3;

    private final ObjectList<ActionKind> kinds;
    private final IntList numbers;
    private final LongList details;

    ActionLog(String name, int capacity, Budget budget) {
        kinds = ObjectList.fixed(capacity, budget);
        kinds.setName(name + " kinds");
        numbers = IntList.fixed(NUMBERS * capacity, budget);
        numbers.setName(name + " units and hexes");
        details = LongList.fixed(capacity, budget);
        details.setName(name + " details");
    }

    int size() {
        return kinds.size();
    }

    void add(Action action) {
        kinds.add(action.kind());
        numbers.add(action.unit());
        numbers.add(action.source());
        numbers.add(action.target());
        details.add(action.detail());
    }

    /** Sets an action to the one at a position, and returns it. */
    Action read(int position, Action into) {
        int at = NUMBERS * position;
        return into.set(
                kinds.get(position),
                numbers.get(at),
                numbers.get(at + 1),
                numbers.get(at + 2),
                details.get(position));
    }

    /** Forgets all but the first so many. */
    void keepFirst(int count) {
        kinds.removeRange(count, kinds.size());
        numbers.removeRange(NUMBERS * count, numbers.size());
        details.removeRange(count, details.size());
    }

    void release() {
        kinds.release();
        numbers.release();
        details.release();
    }
}
