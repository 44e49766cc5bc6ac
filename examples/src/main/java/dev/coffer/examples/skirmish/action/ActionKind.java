package dev.coffer.examples.skirmish.action;

import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one kind of action. To add a kind, implement this and register it with {@link
 * ActionRegistry}. To add an operation over all kinds, switch on the kind's class with a default
 * case, as the renderer does.
 */
public interface ActionKind {
    /** Returns the tag that actions of this kind are saved under. */
    String tag();

    /** Returns null if the side to move may do this now, or else a constant that says why not. */
    @Nullable String check(Action action, World world);

    /** Carries out an action that has passed its check. {@link Action#play} does both. */
    void execute(Action action, World world, Dice dice);

    /** Returns whether this only happens in plans, so that a battle passes over it. */
    default boolean isImaginary() {
        return false;
    }

    /**
     * Adds the hexes to highlight, once each. All but the target must be within a move of the
     * source.
     */
    default void addHexes(Action action, IntList hexes) {
        hexes.add(action.source());
        if (action.target() != action.source()) {
            hexes.add(action.target());
        }
    }

    /**
     * Returns whether an action changes what the check of another unit's action looks at, so that
     * the two must keep their order.
     */
    default boolean affects(Action action, Action other, IntList hexesOfOther) {
        return other.isAt(action.source()) || other.isAt(action.target());
    }

    /** Writes an action's detail in a form that a person can read. */
    default void saveDetail(long detail, Config node, World world) {}

    /** Reads what {@link #saveDetail} wrote, or throws {@link IllegalArgumentException}. */
    default long loadDetail(Config node, World world) {
        return 0;
    }
}
