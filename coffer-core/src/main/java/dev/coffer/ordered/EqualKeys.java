package dev.coffer.ordered;

/**
 * What {@code add} does in a sorted vector, or an intrusive set or map, that has the key already.
 */
public enum EqualKeys {
    /** Add nothing. This is the default. */
    REJECT,

    /** Add it behind the equal ones. Methods that take a key then mean the first of them. */
    KEEP
}
