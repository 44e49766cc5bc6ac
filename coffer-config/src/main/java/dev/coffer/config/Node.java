package dev.coffer.config;

/**
 * A node that has an object: a {@link Built} one, or the {@link Stub} for the top of a subtree in
 * an image.
 */
abstract sealed class Node permits Built, Stub {
    /** What a node's object takes. */
    static final int BYTES = 32;

    /**
     * Tells this node from all that have ever been its siblings, and so lets a {@link Config} find
     * it in any state. It is the index until the parent first loses a child or has one inserted;
     * those that come after that are negative.
     */
    final int serial;

    /** The store's clock when this was last read or written. */
    int lastUse;

    Node(int serial) {
        this.serial = serial;
    }

    abstract int tag();

    /** Marks a node that has left its place, so that positions which remember it look again. */
    abstract void retire();

    abstract boolean isRetired();

    /** Returns a node to take this one's place, with its contents. */
    abstract Node renamed(int tag, int newSerial);

    /** Returns the heap that this node takes, without its children and strings. */
    abstract long bytes();
}
