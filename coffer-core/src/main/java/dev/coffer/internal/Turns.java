package dev.coffer.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Small objects that take turns to stand for one short-lived thing, such as an open edit. That
 * makes no garbage, and yet one that is kept past its turn can tell, and does not act for the next.
 *
 * @param <T> the type of the objects
 */
public final class Turns<T> {
    /** An object has one turn in so many. A power of two. */
    public static final int ROUND = 32;

    private final Supplier<T> factory;

    /** Null where one has retired. */
    private final @Nullable Object[] objects = new Object[ROUND];

    private int turn;
    private boolean open;

    public Turns(Supplier<T> factory) {
        this.factory = factory;
        for (int index = 0; index < ROUND; index++) {
            objects[index] = factory.get();
        }
    }

    /** Gives the next object its turn. It allocates only to replace one that has retired. */
    @SuppressWarnings("unchecked") // All came from the factory.
    public T begin() {
        int next = (turn + 1) & (ROUND - 1);
        Object object = objects[next];
        if (object == null) {
            object = factory.get();
            objects[next] = object;
        }
        turn = next;
        open = true;
        return (T) object;
    }

    public boolean isOpen() {
        return open;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isTurnOf(Object object) {
        return open && objects[turn] == object;
    }

    public void end() {
        open = false;
    }

    /** Ends any turn that is open, and never gives its object another. */
    public void retire() {
        if (open) {
            objects[turn] = null;
            open = false;
        }
    }
}
