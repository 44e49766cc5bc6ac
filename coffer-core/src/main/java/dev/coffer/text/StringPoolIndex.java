package dev.coffer.text;

/** How a {@link StringPool} finds its strings. The choice never changes an id. */
public enum StringPoolIndex {
    /**
     * Chains in which common strings move to the front. Choose it for a small pool in which a few
     * strings are far more common than the rest. Each new string moves one that was interned again
     * before it, so the chains of a pool that gains none stay as they are.
     */
    MOVE_TO_FRONT,

    /**
     * The default, and the design of Coffer's hash tables. It gains most in a pool that outgrows
     * the processor's caches, and where many look-ups fail: a miss seldom reads more than one word.
     */
    TAG_GROUPS,

    /**
     * Blocked cuckoo hashing with a stash, at up to 99% load. Choose it for the least memory in a
     * pool that is filled once and trimmed. It is the slowest to fill.
     */
    CUCKOO
}
