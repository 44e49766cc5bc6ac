package dev.coffer.table;

/** Where a row goes in a sequence. */
enum Placement {
    LAST,
    BEFORE,
    AFTER,
    END_OF_SEGMENT
}
