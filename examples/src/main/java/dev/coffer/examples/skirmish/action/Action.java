package dev.coffer.examples.skirmish.action;

import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import org.jspecify.annotations.Nullable;

/**
 * One order for the side to move. Plans and replays keep actions as rows, and read one at a time
 * into an object like this, which is set again and again.
 */
public final class Action {
    private @Nullable ActionKind kind;
    private int unit;
    private int source = Hex.NONE;
    private int target = Hex.NONE;
    private long detail;

    /** Sets every part, and returns this. The kind says what each part means. */
    public Action set(ActionKind kind, int unit, int source, int target, long detail) {
        this.kind = kind;
        this.unit = unit;
        this.source = source;
        this.target = target;
        this.detail = detail;
        return this;
    }

    public ActionKind kind() {
        if (kind == null) {
            throw new IllegalStateException("this action is blank: set it first");
        }
        return kind;
    }

    /** Returns the id of the unit that it is about. */
    public int unit() {
        return unit;
    }

    public int source() {
        return source;
    }

    public int target() {
        return target;
    }

    public long detail() {
        return detail;
    }

    /** Returns whether it starts or ends on a hex. */
    public boolean isAt(int hex) {
        return source == hex || target == hex;
    }

    /** Checks this and executes it. Returns null, or why it was refused and nothing changed. */
    public @Nullable String play(World world, Dice dice) {
        String refusal = kind().check(this, world);
        if (refusal == null) {
            kind().execute(this, world, dice);
            world.markChanged();
        }
        return refusal;
    }
}
