package dev.coffer.examples.skirmish.planner;

import dev.coffer.Cursor;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.LongColumn;
import dev.coffer.table.Table;

/**
 * Which actions touch each hex, as the planner's pass found them. Rows are only added at the end,
 * so going back to a step needs no snapshot: it takes the last rows off.
 */
final class Highlights {
    private final Table touches;
    private final IntColumn hex;
    private final LongColumn actionRow;
    private final HashIndex byHex;
    private final IntList hexes;
    private final int[] sizeBeforeStep;

    Highlights(int steps, int capacity, Budget budget) {
        touches = Table.fixed(capacity, budget, Overflow.SPILL);
        touches.setName("touches");
        hex = touches.intColumn("hex");
        actionRow = touches.longColumn("action");
        byHex = touches.hashIndex(hex);
        hexes = new IntList(budget);
        hexes.setName("hexes of an action");
        hexes.ensureCapacity(Route.MAX_STEPS + 1);
        sizeBeforeStep = new int[steps];
    }

    void begin(int step) {
        sizeBeforeStep[step] = touches.size();
    }

    void add(long row, Action action) {
        hexes.clear();
        action.kind().addHexes(action, hexes);
        for (int index = 0; index < hexes.size(); index++) {
            touches.stage().set(hex, hexes.get(index)).set(actionRow, row).insert();
        }
    }

    void rewindTo(int step) {
        while (touches.size() > sizeBeforeStep[step]) {
            touches.remove(touches.row(touches.size() - 1));
        }
    }

    void find(int place, LongList rows) {
        for (long c = byHex.first(place); c != Cursor.END; c = byHex.next(c)) {
            rows.add(actionRow.get(byHex.rowAt(c)));
        }
    }

    void release() {
        touches.release();
        hexes.release();
    }
}
