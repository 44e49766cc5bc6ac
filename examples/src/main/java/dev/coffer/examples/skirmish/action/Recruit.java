package dev.coffer.examples.skirmish.action;

import dev.coffer.Handle;
import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The leader at the source buys a unit for the target. The action gives the new unit its id, so
 * that later ones can name it. The detail is its type's number.
 */
public enum Recruit implements ActionKind {
    KIND;

    @Override
    public String tag() {
        return "recruit";
    }

    @Override
    public @Nullable String check(Action recruit, World world) {
        if (recruit.detail() < 0 || recruit.detail() >= world.types.size()) {
            return "there is no such type";
        }
        boolean isTaken = world.unitWithId(recruit.unit()) != Handle.NONE;
        for (int side = 0; side < World.SIDES; side++) {
            isTaken |= world.veterans(side).containsKey(recruit.unit());
        }
        return isTaken
                ? "another unit has that id"
                : Checks.checkArrival(recruit, world, price(recruit, world));
    }

    @Override
    public void execute(Action recruit, World world, Dice dice) {
        int side = world.sideToMove();
        world.addGold(side, -price(recruit, world));
        world.addUnit(
                recruit.unit(), side, (int) recruit.detail(), recruit.target(), recruit.source());
    }

    /** The leader stays as it is, so it may recruit in any order. */
    @Override
    public boolean affects(Action recruit, Action other, IntList hexesOfOther) {
        return other.isAt(recruit.target());
    }

    @Override
    public void saveDetail(long type, Config node, World world) {
        node.set("type", world.types.get((int) type).id());
    }

    @Override
    public long loadDetail(Config node, World world) {
        String id = node.get("type");
        for (int type = 0; type < world.types.size(); type++) {
            if (world.types.get(type).id().equals(id)) {
                return type;
            }
        }
        throw new IllegalArgumentException("there is no unit type '" + id + "'");
    }

    private static int price(Action recruit, World world) {
        return world.types.get((int) recruit.detail()).cost();
    }
}
