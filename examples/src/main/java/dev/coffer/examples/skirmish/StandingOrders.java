package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.world.World.SIDES;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.memory.Budget;

/**
 * What the plans held between two turns, for a rollback. That is one turn of each plan, with at
 * most one march for each unit. A {@code History} would keep room for two full plans with their
 * indexes, which is over ten times as much.
 */
final class StandingOrders {
    private final Planner planner;
    private final ActionLog orders;
    private final int[] counts = new int[SIDES];
    private final Action action = new Action();

    StandingOrders(Planner planner, int units, Budget budget) {
        this.planner = planner;
        orders = new ActionLog("standing order", units, budget);
    }

    void save() {
        orders.keepFirst(0);
        for (int side = 0; side < SIDES; side++) {
            Plan plan = planner.plan(side);
            counts[side] = plan.sizeOf(0);
            for (int index = 0; index < counts[side]; index++) {
                orders.add(plan.read(plan.row(0, index), action));
            }
        }
    }

    /** The actions get new rows, which is safe since nobody keeps a row from turn to turn. */
    void restore() {
        int position = 0;
        for (int side = 0; side < SIDES; side++) {
            Plan plan = planner.plan(side);
            plan.clear();
            for (int index = 0; index < counts[side]; index++) {
                plan.add(0, orders.read(position++, action));
            }
        }
    }

    void release() {
        orders.release();
    }
}
