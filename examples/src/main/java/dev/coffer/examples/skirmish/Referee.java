package dev.coffer.examples.skirmish;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Recall;
import dev.coffer.examples.skirmish.action.Recruit;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;

/** Plays planned actions for real, records them and keeps the score. */
final class Referee {
    long actions;
    long refusedActions;
    long deaths;
    long recruits;
    long recalls;

    private final World world;
    private final Dice dice;
    private final Replay replay;
    private final Action action = new Action();

    Referee(World world, Dice dice, Replay replay) {
        this.world = world;
        this.dice = dice;
        this.replay = replay;
    }

    /** Takes a plan's first action out and plays it, unless the dice have overtaken it. */
    void playFirst(Plan plan) {
        long row = plan.row(0, 0);
        plan.read(row, action);
        plan.remove(row);
        if (action.kind().isImaginary()) {
            return;
        }
        int unitsBefore = world.units.size();
        if (action.play(world, dice) != null) {
            refusedActions++;
            return;
        }
        replay.record(action);
        actions++;
        deaths += Math.max(0, unitsBefore - world.units.size());
        recruits += action.kind() instanceof Recruit ? 1 : 0;
        recalls += action.kind() instanceof Recall ? 1 : 0;
    }

    void endTurn() {
        world.endTurn();
        replay.recordEndOfTurn();
    }
}
