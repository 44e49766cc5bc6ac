package dev.coffer.offheap;

/** How long a block is expected to live. It is a hint: any block can be freed at any time. */
public enum Lifetime {
    /** Comes and goes in no particular order. This is the default. */
    TEMPORARY,

    /**
     * Stays for the whole run, or the whole level. Kept apart, such blocks pin no gaps among the
     * others.
     */
    PERMANENT
}
