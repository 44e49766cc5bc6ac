package dev.coffer.examples.skirmish.planner;

import static dev.coffer.examples.skirmish.world.World.SIDES;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.LongList;
import dev.coffer.table.History;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every side's {@link Plan}, and the future that they lead to.
 *
 * <p>One pass plays the plans on a copy of the present, with each action's own check. That gives
 * the future and a verdict on each action. A refused action stays in its plan and has no effect. No
 * strike hits in the future: use {@link SupposeDead}.
 *
 * <p>The pass goes by <em>steps</em>, each one side's turn, and only as far as a question needs. It
 * saves the world as each step begins, so an edit costs the steps from its own on. An action that
 * is added just where the pass stands costs only itself.
 *
 * <p>The first step is not saved, since it begins with the present. While the history holds no
 * frame it logs no write, and that step is the one that the players edit most.
 */
public final class Planner {
    private final World present;
    private final World future;
    private final int horizon;
    private final Plan[] plans = new Plan[SIDES];
    private final History stepBeginnings;
    private final Highlights highlights;
    private final Action action = new Action();

    private long seenRevision = -1;
    private int step;
    private int playedInStep;
    private long checks;

    /**
     * Makes a planner with empty plans.
     *
     * @param horizon how many turns a side can plan
     * @param capacity how many actions a side can plan
     * @param savedSteps how many steps after the first it keeps the beginning of, at the cost of a
     *     world each. An edit in a step that was not kept starts the pass again
     */
    public Planner(World present, int horizon, int capacity, int savedSteps, Budget budget) {
        this.present = present;
        this.horizon = horizon;
        Budget planBudget = budget.child("plans");
        for (int side = 0; side < SIDES; side++) {
            plans[side] = new Plan(side, horizon, capacity, planBudget);
        }
        future = present.blank(budget.child("future"));
        Budget stepBudget = budget.child("steps");
        stepBeginnings = new History(savedSteps, stepBudget);
        stepBeginnings.track(future, () -> present.blank(stepBudget));
        stepBeginnings.reserve();
        highlights = new Highlights(this, budget.child("highlights"));
    }

    public World present() {
        return present;
    }

    public Plan plan(int side) {
        return plans[side];
    }

    /** Returns the plan that a row is in. */
    public Plan planOf(long row) {
        for (Plan plan : plans) {
            if (plan.contains(row)) {
                return plan;
            }
        }
        throw new IllegalArgumentException("no plan has this action: was it removed or played?");
    }

    /** Adds the rows of every side's actions with a key to a list, side by side. */
    public void find(Plan.By by, int key, LongList rows) {
        for (Plan plan : plans) {
            plan.find(by, key, rows);
        }
    }

    /**
     * Returns the world after a side's actions in one of its turns, while it is still to move. Only
     * read it, and only until the next question to this planner.
     */
    public World futureAfter(int side, int turn) {
        return futureAfter(stepOf(side, Objects.checkIndex(turn, horizon)));
    }

    /** Returns the world after every planned action, on the same terms. */
    public World future() {
        return futureAfter(lastStep());
    }

    /** Returns why a planned action cannot be played when its time comes, or null. */
    public @Nullable String refusalOf(long row) {
        Plan plan = planOf(row);
        playThrough(stepOf(plan.side(), plan.turnOf(row)));
        return plan.refusals.get(row);
    }

    /** Fills a list with the rows of the valid actions that touch a hex, in the order of play. */
    public void findTouching(int hex, LongList rows) {
        playThrough(lastStep());
        highlights.find(hex, rows);
    }

    /** Fills a map with the row of the last valid action that touches each hex within a radius. */
    public void findLastTouching(int centre, int radius, IntLongMap rowsByHex) {
        playThrough(lastStep());
        highlights.findLast(centre, radius, rowsByHex);
    }

    /** Returns how many actions the pass has checked so far. */
    public long checkCount() {
        return checks;
    }

    public void release() {
        for (Plan plan : plans) {
            plan.release();
        }
        stepBeginnings.release();
        future.release();
        highlights.release();
    }

    boolean isPlayedBefore(long row, long other) {
        return placeInPlay(row) < placeInPlay(other);
    }

    private long placeInPlay(long row) {
        Plan plan = planOf(row);
        return ((long) stepOf(plan.side(), plan.turnOf(row)) << Integer.SIZE)
                + plan.positionOf(row);
    }

    private World futureAfter(int goal) {
        playThrough(goal);
        if (step > goal) {
            rewindTo(goal);
            playThrough(goal);
        }
        return future;
    }

    private void playThrough(int goal) {
        takeInChanges();
        playRestOfStep();
        while (step < goal) {
            future.endTurn();
            beginNextStep();
            playRestOfStep();
        }
    }

    private void takeInChanges() {
        if (seenRevision != present.revision()) {
            seenRevision = present.revision();
            rewindTo(0);
        }
        for (Plan plan : plans) {
            if (plan.changedTurn != Plan.UNCHANGED) {
                int changed = stepOf(plan.side(), plan.changedTurn);
                if (changed < step || (changed == step && plan.changedIndex < playedInStep)) {
                    rewindTo(changed);
                }
                plan.changedTurn = Plan.UNCHANGED;
            }
        }
    }

    private void playRestOfStep() {
        Plan plan = plans[future.sideToMove()];
        int turn = step / SIDES;
        for (int size = plan.sizeOf(turn); playedInStep < size; playedInStep++) {
            long row = plan.row(turn, playedInStep);
            plan.refusals.set(row, plan.read(row, action).play(future, Dice.ALWAYS_MISS));
            checks++;
        }
    }

    private void beginNextStep() {
        step++;
        playedInStep = 0;
        stepBeginnings.save(step);
    }

    private void rewindTo(int earlier) {
        step = stepBeginnings.holds(earlier) ? earlier : 0;
        playedInStep = 0;
        if (step == 0) {
            // With a frame held, the history would first copy all that this overwrites.
            stepBeginnings.clear();
            future.copyFrom(present);
        } else {
            stepBeginnings.restore(step);
        }
    }

    private int stepOf(int side, int turn) {
        return turn * SIDES + Math.floorMod(side - present.sideToMove(), SIDES);
    }

    private int lastStep() {
        int last = 0;
        for (Plan plan : plans) {
            last = Math.max(last, stepOf(plan.side(), plan.turnCount() - 1));
        }
        return last;
    }
}
