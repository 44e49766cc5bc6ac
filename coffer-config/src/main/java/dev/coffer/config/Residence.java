package dev.coffer.config;

/** The form that a subtree has. It reads the same in each. */
public enum Residence {
    /** Mutable nodes: the fastest, and the largest. */
    BUILT,

    /**
     * A read-only stream in memory, read in place, in which equal strings and subtrees are stored
     * once.
     */
    PACKED,

    /** The same stream in a file, read a page at a time when it is needed. */
    STORED
}
