package dev.coffer;

/**
 * A cursor is a {@code long} that names a position in one container:
 *
 * <pre>{@code
 * for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
 *     use(map.keyAt(c), map.valueAt(c));
 * }
 * }</pre>
 *
 * <p>It costs no allocation, and walks can nest. It carries the container's change stamp: adding or
 * removing an element, resizing, {@code copyFrom} and {@code swap} void it, and using it afterwards
 * throws {@link java.util.ConcurrentModificationException}. So does using it on another container.
 * Replacing a value voids nothing, and {@code removeAt} returns a fresh cursor.
 *
 * <p>A cursor's bits differ from run to run. Do not store or order them.
 */
public final class Cursor {
    /** The cursor past the last element, and the result of a search that finds nothing. */
    public static final long END = 0;

    private Cursor() {}
}
