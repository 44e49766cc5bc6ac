package dev.coffer.table;

import org.jspecify.annotations.Nullable;

/**
 * Makes the cache misses of an edit overlap. They would come one after another, since each index
 * branches on what it reads. So all that the indexes will need is read first, to no other end.
 *
 * <p>No result depends on these fields, so threads that only read may race on them.
 */
final class ReadAhead {
    /** A table of fewer rows fits in the cache, so that reading ahead would only cost time. */
    static final int LARGE = 1 << 14;

    /** From here on a miss costs so much that it pays to read what may not be needed. */
    static final int HUGE = 1 << 17;

    /** Never read. It keeps the compiler from dropping the reads. */
    long sum;

    private final Table table;

    /** The slot that {@link #forRemoval} read for last. */
    private int latest = Store.NONE;

    ReadAhead(Table table) {
        this.table = table;
    }

    void forInsert(Values values) {
        if (table.size() >= LARGE) {
            long read = 0;
            for (Index index : table.schema.indexes) {
                read += index.touchNewKey(values);
            }
            sum = read;
        }
    }

    /** Reads for a row's removal, but not in an index that has just found the row. */
    @SuppressWarnings("ReferenceEquality")
    void forRemoval(int slot, @Nullable Index finder) {
        if (table.size() < LARGE || slot == latest) {
            return;
        }
        int position = table.positionOfSlot(slot);
        long read = table.slotAtPosition(position);
        for (Index index : table.schema.indexes) {
            if (index != finder) {
                read += index.touchPlace(slot, position);
            }
        }
        for (Column column : table.schema.columns) {
            read += column.bitsAt(position);
        }
        sum = read;
        latest = slot;
    }
}
