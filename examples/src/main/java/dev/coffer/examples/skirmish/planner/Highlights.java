package dev.coffer.examples.skirmish.planner;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;

/**
 * Finds the valid actions that touch a part of the map, once the planner's pass has judged them.
 *
 * <p>It keeps no index of its own, which would need a row for each step of each route. An action
 * touches only its target and hexes within a move of its source, and the plans index both. So a
 * question costs the hexes around the part that it asks about, however large the battle is.
 */
final class Highlights {
    /** A hex is the source or the target of a few actions of a plan. More make the list grow. */
    private static final int ACTIONS_AT_A_HEX = 32;

    private final Planner planner;
    private final int reach;
    private final LongList candidates;
    private final IntList hexes;
    private final Action action = new Action();
    private final Sink<LongList> inOrder = this::insertInOrder;
    private final Sink<IntLongMap> lastOnly = this::keepIfLast;

    /** Takes each touch into a result, which is passed along so that no lambda captures it. */
    private interface Sink<R> {
        void accept(int hex, long row, R result);
    }

    Highlights(Planner planner, Budget budget) {
        this.planner = planner;
        reach = planner.present().types.stream().mapToInt(UnitType::movement).reduce(1, Math::max);
        candidates = new LongList(budget);
        candidates.setName("actions at a hex");
        candidates.ensureCapacity(ACTIONS_AT_A_HEX);
        hexes = new IntList(budget);
        hexes.setName("hexes of an action");
        hexes.ensureCapacity(Route.MAX_STEPS + 1);
    }

    void find(int hex, LongList rows) {
        rows.clear();
        search(hex, 0, inOrder, rows);
    }

    void findLast(int centre, int radius, IntLongMap rowsByHex) {
        rowsByHex.clear();
        search(centre, radius, lastOnly, rowsByHex);
    }

    void release() {
        candidates.release();
        hexes.release();
    }

    private <R> void search(int centre, int radius, Sink<R> sink, R result) {
        int range = radius + reach;
        for (int y = Hex.y(centre) - range; y <= Hex.y(centre) + range; y++) {
            for (int x = Hex.x(centre) - range; x <= Hex.x(centre) + range; x++) {
                int hex = Hex.of(x, y);
                int distance = Hex.distance(centre, hex);
                candidates.clear();
                if (distance <= range) {
                    planner.find(Plan.By.SOURCE, hex, candidates);
                }
                if (distance <= radius) {
                    planner.find(Plan.By.TARGET, hex, candidates);
                }
                for (int index = 0; index < candidates.size(); index++) {
                    offer(candidates.get(index), centre, radius, sink, result);
                }
            }
        }
    }

    /** An action may come twice: by its source and by its target. */
    private <R> void offer(long row, int centre, int radius, Sink<R> sink, R result) {
        Plan plan = planner.planOf(row);
        if (plan.refusals.get(row) != null) {
            return;
        }
        hexes.clear();
        plan.read(row, action).kind().addHexes(action, hexes);
        for (int index = 0; index < hexes.size(); index++) {
            if (Hex.distance(centre, hexes.get(index)) <= radius) {
                sink.accept(hexes.get(index), row, result);
            }
        }
    }

    @SuppressWarnings("UnusedVariable") // There is only one hex.
    private void insertInOrder(int hex, long row, LongList rows) {
        if (!rows.contains(row)) {
            int index = rows.size();
            while (index > 0 && planner.isPlayedBefore(row, rows.get(index - 1))) {
                index--;
            }
            rows.add(index, row);
        }
    }

    private void keepIfLast(int hex, long row, IntLongMap rowsByHex) {
        long last = rowsByHex.getOrDefault(hex, Handle.NONE);
        if (last == Handle.NONE || planner.isPlayedBefore(last, row)) {
            rowsByHex.put(hex, row);
        }
    }
}
