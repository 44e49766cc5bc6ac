package dev.coffer.examples.skirmish.planner;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionKind;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Takes the unit at the target out of the future, with its zone of control. The source is the same
 * hex. The {@code action} package knows nothing of this kind.
 */
public enum SupposeDead implements ActionKind {
    KIND;

    @Override
    public String tag() {
        return "suppose_dead";
    }

    @Override
    public @Nullable String check(Action action, World world) {
        long unit = world.unitAt(action.target());
        return unit != Handle.NONE && world.id.get(unit) == action.unit()
                ? null
                : "the unit is not there";
    }

    @Override
    public void execute(Action action, World world, Dice dice) {
        world.units.remove(world.unitAt(action.target()));
    }

    @Override
    public boolean isImaginary() {
        return true;
    }

    @Override
    public boolean affects(Action action, Action other, IntList hexesOfOther) {
        for (int index = 0; index < hexesOfOther.size(); index++) {
            if (Hex.distance(hexesOfOther.get(index), action.target()) <= 1) {
                return true;
            }
        }
        return false;
    }
}
