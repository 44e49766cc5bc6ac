package dev.coffer.examples.skirmish.action;

import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/** The leader at the source brings one of the side's veterans to the target. */
public enum Recall implements ActionKind {
    KIND;

    public static final int PRICE = 10;

    @Override
    public String tag() {
        return "recall";
    }

    @Override
    public @Nullable String check(Action recall, World world) {
        return world.veterans(world.sideToMove()).containsKey(recall.unit())
                ? Checks.checkArrival(recall, world, PRICE)
                : "the side has no such veteran";
    }

    @Override
    public void execute(Action recall, World world, Dice dice) {
        int side = world.sideToMove();
        int type = world.veterans(side).get(recall.unit());
        world.veterans(side).remove(recall.unit());
        world.addGold(side, -PRICE);
        world.addUnit(recall.unit(), side, type, recall.target(), recall.source());
    }

    @Override
    public boolean affects(Action recall, Action other, IntList hexesOfOther) {
        return other.isAt(recall.target());
    }
}
