package dev.coffer.examples.skirmish;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;

/** A record of the actions that were played, which can be played again without the players. */
final class Replay {
    private final ActionLog log;

    /** The log's size at the end of each side's turn. */
    private final IntList turnEnds;

    private final Action action = new Action();

    Replay(int sideTurns, int actionsPerTurn, Budget budget) {
        log = new ActionLog("replay", sideTurns * actionsPerTurn, budget);
        turnEnds = IntList.fixed(sideTurns, budget);
        turnEnds.setName("turn ends");
    }

    void record(Action played) {
        log.add(played);
    }

    void recordEndOfTurn() {
        turnEnds.add(log.size());
    }

    /**
     * Plays the record on a world and dice that are as they were when it began, and forgets the
     * actions of an unfinished turn.
     */
    void playOn(World world, Dice dice) {
        int position = 0;
        for (int turn = 0; turn < turnEnds.size(); turn++) {
            for (; position < turnEnds.get(turn); position++) {
                String refusal = log.read(position, action).play(world, dice);
                if (refusal != null) {
                    throw new IllegalStateException(
                            "the replay is out of step at action " + position + ": " + refusal);
                }
            }
            world.endTurn();
        }
        log.keepFirst(position);
    }

    void clear() {
        log.keepFirst(0);
        turnEnds.clear();
    }

    void release() {
        log.release();
        turnEnds.release();
    }
}
