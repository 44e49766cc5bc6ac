package dev.coffer.examples.skirmish.action;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import org.jspecify.annotations.Nullable;

/** The checks that several kinds have in common. */
final class Checks {
    static final String NOT_THERE = "the side has no such unit there";
    static final String TAKEN = "the hex is taken";

    private Checks() {}

    /** Returns the row of an action's unit if it may act from the source, or else none. */
    static long ownUnitAtSource(Action action, World world) {
        long unit = world.unitAt(action.source());
        return unit != Handle.NONE
                        && world.id.get(unit) == action.unit()
                        && world.side.get(unit) == world.sideToMove()
                ? unit
                : Handle.NONE;
    }

    /** Returns why the leader at the source cannot pay for a unit at the target, or null. */
    static @Nullable String checkArrival(Action action, World world, int price) {
        int side = world.sideToMove();
        long leader = world.unitAt(action.source());
        if (leader == Handle.NONE || world.side.get(leader) != side || !world.isLeader(leader)) {
            return "the side has no leader on that keep";
        }
        if (Hex.distance(action.source(), action.target()) != 1
                || !world.board.isCastleOf(action.target(), side)) {
            return "the hex is not in the leader's castle";
        }
        if (world.unitAt(action.target()) != Handle.NONE) {
            return TAKEN;
        }
        if (world.units.size() == world.units.capacity()) {
            return "the field is full";
        }
        return world.gold(side) < price ? "the side has too little gold" : null;
    }
}
