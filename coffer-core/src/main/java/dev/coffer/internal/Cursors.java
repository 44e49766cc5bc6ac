package dev.coffer.internal;

import dev.coffer.Cursor;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Packs a change stamp into a cursor's high half and a position into its low half.
 *
 * <p>Stamps are odd. That bit tells a cursor from {@link Cursor#END} and from a handle, so one
 * comparison rejects all three mistakes.
 */
public final class Cursors {
    /** What a change adds to a stamp, keeping it odd. */
    public static final int STAMP_STEP = 2;

    /** The stamp, and a lowest bit that stays clear so that {@code cursor + 1} is caught. */
    private static final long CHECKED_BITS = -1L << 32 | 1;

    private Cursors() {}

    /** Starts each container at its own stamp, so that it rejects the cursors of others. */
    public static int firstStamp() {
        return ThreadLocalRandom.current().nextInt() | 1;
    }

    /** Returns the cursor for a position, or {@link Cursor#END} for a negative one. */
    public static long of(int stamp, int position) {
        return position < 0 ? Cursor.END : (long) stamp << 32 | (long) position << 1;
    }

    /** Returns the cursor that is so many positions further on. */
    public static long advanced(long cursor, int positions) {
        return cursor + ((long) positions << 1);
    }

    /** Returns whether a number is a cursor that was made under this stamp. */
    public static boolean isCurrent(long cursor, int stamp) {
        return (cursor & CHECKED_BITS) == (long) stamp << 32;
    }

    /** Returns a cursor's position, after checking that it was made under this stamp. */
    public static int position(long cursor, int stamp) {
        if (!isCurrent(cursor, stamp)) {
            throw rejection(cursor);
        }
        return (int) cursor >>> 1;
    }

    private static RuntimeException rejection(long cursor) {
        if (cursor == Cursor.END) {
            return new NoSuchElementException(
                    "the cursor is Cursor.END: the key was not found, or the walk is over");
        }
        if ((cursor >>> 32 & 1) == 0 || (cursor & 1) != 0) {
            return new IllegalArgumentException(
                    cursor + " is not a cursor: get one from first(), next() or find()");
        }
        return new ConcurrentModificationException(
                "stale cursor: the container has changed since it was made, or it belongs to"
                        + " another; to remove during a walk, go on from the result of removeAt()");
    }
}
