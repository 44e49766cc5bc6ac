package dev.coffer.internal.table;

/** Where a row goes in a sequence. */
public enum Placement {
    LAST,
    BEFORE,
    AFTER,
    END_OF_SEGMENT
}
