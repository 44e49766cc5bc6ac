package dev.coffer.table;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.StorageLayout;

/**
 * Gets and gives back the arrays of a table's columns and indexes, as those are added or a copy
 * brings them. A part joins the table's schema only once nothing more can fail.
 */
final class TableStorage {
    private final Table table;

    /**
     * The parts that have arrays: those of the schema, and any that wait for a copy to bring their
     * rows.
     */
    private Schema stored;

    TableStorage(Table table, Schema schema) {
        this.table = table;
        this.stored = schema;
    }

    StorageLayout layout() {
        return stored.layout;
    }

    Object array(int number) {
        return stored.array(number);
    }

    void setArray(int number, Object array) {
        stored.setArray(number, array);
    }

    /** Adds a column or an index, with all the rows so far, or throws and changes nothing. */
    void add(TablePart part) {
        Guards.checkWritable(table);
        store(table.schema.plus(part));
        boolean filled = false;
        try {
            if (part instanceof Index index) {
                fill(index);
            }
            filled = true;
        } finally {
            if (!filled) {
                dropWaiting();
            }
        }
        adoptStored();
    }

    /** Gives a new table the columns and indexes of another. */
    void declareLike(Table other) {
        store(withTwinsFrom(other.schema));
        adoptStored();
    }

    /** Throws unless the source of a copy has the parts of this table. */
    void checkCanCopy(Table source) {
        Schema mine = table.schema;
        Schema theirs = source.schema;
        TablePart extra = mine.firstMissingFrom(theirs);
        // With no rows to bring, a source may lack the later parts.
        if (extra != null && (!source.isEmpty() || theirs.firstMissingFrom(mine) != null)) {
            throw new IllegalArgumentException(
                    table.name()
                            + " cannot be copied from a table that lacks its "
                            + extra.name()
                            + " at the same place, with equal comparators and hashings;"
                            + " nor be rolled back to before that was added");
        }
    }

    /** Gets the arrays for any parts that only the source of a copy has, or throws. */
    void prepareCopy(Table source) {
        Schema mine = table.schema;
        Schema theirs = source.schema;
        if (theirs.parts.length > mine.parts.length && !stored.isLike(theirs)) {
            store(withTwinsFrom(theirs));
        }
    }

    /**
     * Gives the table the parts that waited for this copy, and drops any that waited for another.
     */
    void finishCopy(Table source) {
        if (table.schema.parts.length < source.schema.parts.length) {
            adoptStored();
        } else {
            dropWaiting();
        }
    }

    void dropWaiting() {
        if (stored.parts.length > table.schema.parts.length) {
            table.freeArrays(table.schema.layout.partCount());
            stored = table.schema;
        }
    }

    /**
     * Grows the table to hold any copy of a source without a rehash, until the source has more
     * rows. That takes more than the source's size: its keys may spread over more buckets, and a
     * rejected insert brings a slot into use.
     */
    void reserveToFollow(Table source) {
        long slots = Math.max(source.size() + 1, source.slotsUsed());
        long needed = slots;
        for (Index index : source.schema.indexes) {
            if (index instanceof HashIndex hashed) {
                needed = Math.max(needed, hashed.structure().buckets.capacityForAny(slots));
            }
        }
        if (!table.isFixed() && Math.min(needed, source.capacity()) > table.capacity()) {
            table.setCapacity(
                    (int) Math.min(Math.max(needed, 2L * table.capacity()), source.capacity()));
        }
    }

    /**
     * Returns the capacity at which a copy need not rehash, which would cost many times a plain
     * copy.
     */
    static int capacityToCopyStraight(Table source) {
        int capacity = 0;
        for (Index index : source.schema.indexes) {
            if (index instanceof HashIndex hashed) {
                capacity = Math.max(capacity, hashed.structure().leastCapacity());
            }
        }
        return capacity;
    }

    /** Returns the schema with a twin for each further part of a longer one. */
    private Schema withTwinsFrom(Schema longer) {
        Schema twins = table.schema;
        for (int ordinal = twins.parts.length; ordinal < longer.parts.length; ordinal++) {
            TablePart twin = longer.parts[ordinal].twinFor(table, twins);
            if (twin instanceof Index index) {
                index.setName(longer.parts[ordinal].name());
            }
            twins = twins.plus(twin);
        }
        return twins;
    }

    private void fill(Index index) {
        table.beginEdit();
        try {
            for (int position = 0; position < table.size(); position++) {
                index.link(table.slotAtPosition(position));
            }
        } finally {
            table.endEdit();
        }
    }

    /** Gets the arrays for a longer schema, or throws. */
    private void store(Schema longer) {
        dropWaiting();
        table.fitParts(longer.parts.length);
        stored = longer;
        boolean allocated = false;
        try {
            table.allocateArrays(table.schema.layout.partCount());
            allocated = true;
        } finally {
            if (!allocated) {
                stored = table.schema;
            }
        }
    }

    private void adoptStored() {
        table.schema = stored;
        table.schema.activate();
    }
}
