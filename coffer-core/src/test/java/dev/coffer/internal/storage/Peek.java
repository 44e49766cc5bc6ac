package dev.coffer.internal.storage;

/** Reads a container's arrays, for tests of what it writes and for picks that make no garbage. */
public final class Peek {
    private Peek() {}

    /** Returns the array for one part of the layout. */
    public static Object array(AbstractContainer<?> container, int part) {
        return container.array(part);
    }

    /** Returns the index at a position of an index set. */
    public static int indexAt(AbstractContainer<?> container, int position) {
        return ((int[]) container.array(0))[position];
    }
}
