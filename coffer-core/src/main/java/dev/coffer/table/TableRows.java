package dev.coffer.table;

import dev.coffer.Checksum;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.internal.storage.DenseHandleContainer;
import dev.coffer.internal.storage.StorageLayout;
import java.util.ConcurrentModificationException;
import java.util.Objects;

/**
 * The rows of a {@link Table} and the storage of its parts, apart from how they are declared and
 * used.
 */
abstract class TableRows extends DenseHandleContainer<Table> {
    /** The most that keeps the entries of a tree within the longest array. */
    private static final int MAX_CAPACITY = 1 << 29;

    /** From here on a growth adds at most an eighth, since a row is large. */
    private static final int LARGE = 1 << 16;

    private static final Schema NO_PARTS = new Schema(denseLayout(2008).upTo(MAX_CAPACITY));

    Schema schema = NO_PARTS;

    /**
     * The parts that have arrays: those of the schema, and any that wait for a copy to bring their
     * rows.
     */
    private Schema stored = NO_PARTS;

    TableRows(ArrayAllocator allocator) {
        super(allocator);
    }

    /**
     * Returns the bytes that a budget is charged at exactly this capacity, with the parts so far.
     */
    public long bytesFor(int capacity) {
        return stored.layout.bytesFor(capacity);
    }

    @Override
    protected final StorageLayout layout() {
        return stored.layout;
    }

    @Override
    protected final Object array(int part) {
        return part < OWN_PARTS ? super.array(part) : stored.array(part);
    }

    @Override
    protected final void setArray(int part, Object array) {
        if (part < OWN_PARTS) {
            super.setArray(part, array);
        } else {
            stored.setArray(part, array);
        }
    }

    @Override
    protected final long preferredCapacity(int needed) {
        if (reserved < LARGE) {
            return super.preferredCapacity(needed);
        }
        int step = Integer.highestOneBit(reserved) / 8;
        return Math.max(needed, (reserved / step + 1L) * step);
    }

    @Override
    protected final void arrange(int capacity) {
        for (TablePart part : schema.parts) {
            part.arrange(capacity);
        }
        super.arrange(capacity);
    }

    @Override
    protected final void clearElements() {
        dropEdits();
        for (TablePart part : schema.parts) {
            part.forgetRows();
        }
        super.clearElements();
    }

    @Override
    protected final void prepareCopy(Table source) {
        Schema theirs = source.schema;
        TablePart extra = schema.firstMissingFrom(theirs);
        // With no rows to bring, a source may lack the later parts.
        if (extra != null && (!source.isEmpty() || theirs.firstMissingFrom(schema) != null)) {
            throw new IllegalArgumentException(
                    name()
                            + " cannot be copied from a table that lacks its "
                            + extra.name()
                            + " at the same place, with equal comparators and hashings;"
                            + " nor be rolled back to before that was added");
        }
        int slots = source.slotsUsed();
        boolean prepared = false;
        try {
            // The parts come first, since unlike a growth they can be given back.
            if (theirs.parts.length > schema.parts.length && !stored.isLike(theirs)) {
                store(withTwinsFrom(theirs));
            }
            if (slots > reserved) {
                int straight = isFixed() ? 0 : capacityToCopyStraight(source);
                reserveToMirror(Math.max(slots, straight), source.size());
            }
            // A budget's handler can change either without moving the source's stamp.
            if (source.schema.parts.length != theirs.parts.length || source.slotsUsed() != slots) {
                throw ((TableRows) source).changedMeanwhile();
            }
            prepared = true;
        } finally {
            if (!prepared) {
                dropWaiting();
            }
        }
    }

    @Override
    protected final void copyElements(Table source) {
        super.copyElements(source);
        if (schema.parts.length < source.schema.parts.length) {
            adoptStored();
        } else {
            dropWaiting();
        }
        if (schema.columns.length != source.schema.columns.length) {
            // As if the columns that the source lacks were added again.
            setHandlesApart();
        }
        for (TablePart part : source.schema.parts) {
            schema.parts[part.ordinal].copyState(part);
        }
    }

    @Override
    protected final void swapState(Table other) {
        TableRows that = other;
        if (!schema.isLike(that.schema)) {
            throw new IllegalArgumentException(
                    "swap needs two tables with the same columns and indexes: declare them alike,"
                            + " or start one from the other's emptyCopy()");
        }
        dropWaiting();
        that.dropWaiting();
        dropEdits();
        that.dropEdits();
        super.swapState(other);
        for (TablePart part : schema.parts) {
            part.swapState(that.schema.parts[part.ordinal]);
        }
    }

    @Override
    protected final void validateElements() {
        super.validateElements();
        for (TablePart part : schema.parts) {
            part.validate();
        }
    }

    @Override
    protected final long addToChecksum(long checksum) {
        long sum = checksum;
        for (int position = 0; position < size; position++) {
            sum = Checksum.add(sum, handleOf(slotAt(position)));
        }
        for (TablePart part : schema.parts) {
            sum = part.addToChecksum(sum);
        }
        return sum;
    }

    @Override
    protected final long addTraits(long checksum) {
        long sum = checksum;
        for (Column column : schema.columns) {
            sum = Checksum.addObject(sum, column.name());
        }
        return sum;
    }

    abstract Table self();

    /** Makes room in the edits for so many parts, which is at least those of the schema. */
    abstract void fitParts(int count);

    /** Drops a row that is staged and an update that is open. */
    abstract void dropEdits();

    /**
     * Grows this to hold any copy of a source without a rehash, until the source has more rows.
     * That takes more than the source's size: its keys may spread over more buckets, and a rejected
     * insert brings a slot into use.
     */
    final void reserveToFollow(TableRows source) {
        long slots = Math.max(source.size + 1, source.used);
        long needed = slots;
        for (Index index : source.schema.indexes) {
            if (index instanceof HashIndex hashed) {
                needed = Math.max(needed, hashed.structure().buckets.capacityForAny(slots));
            }
        }
        if (!isFixed() && Math.min(needed, source.reserved) > reserved) {
            setCapacity((int) Math.min(Math.max(needed, 2L * reserved), source.reserved));
        }
    }

    /** Adds a column or an index, with all the rows so far, or throws and changes nothing. */
    final <P extends TablePart> P add(P part) {
        checkWritable();
        store(schema.plus(part));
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
        if (part instanceof Column) {
            setHandlesApart();
        }
        return part;
    }

    // What the parts need of their table's protected members.

    final int slot(long row) {
        return slotOf(row);
    }

    final long rowOfSlot(int slot) {
        return handleOf(slot);
    }

    final int positionOfSlot(int slot) {
        return mark(slot);
    }

    final int slotAtPosition(int position) {
        return slotAt(position);
    }

    final int slotsUsed() {
        return used;
    }

    final int checkPosition(int position) {
        return Objects.checkIndex(position, size);
    }

    final int currentStamp() {
        return stamp;
    }

    final void checkUnchangedSince(int seen) {
        checkStamp(seen);
    }

    final void beforeWrite() {
        checkWritable();
    }

    final void check(boolean invariant, String otherwise) {
        require(invariant, otherwise);
    }

    /**
     * Makes writes and reads of the indexes throw, while comparators run and rows are half linked.
     */
    final void beginEdit() {
        lockAgainstReads();
    }

    final void endEdit() {
        unlock();
    }

    final void checkIndexesReadable() {
        if (!isReadable()) {
            throw new ConcurrentModificationException(
                    "the indexes of "
                            + name()
                            + " cannot be read from a comparator or hashing strategy of its own:"
                            + " have those only read their arguments");
        }
    }

    /**
     * Returns the capacity at which a copy need not rehash, which would cost many times a plain
     * copy.
     */
    private static int capacityToCopyStraight(Table source) {
        int capacity = 0;
        for (Index index : source.schema.indexes) {
            if (index instanceof HashIndex hashed) {
                capacity = Math.max(capacity, hashed.structure().buckets.leastCapacity());
            }
        }
        return capacity;
    }

    /** Returns the schema with a twin for each further part of a longer one. */
    private Schema withTwinsFrom(Schema longer) {
        Schema twins = schema;
        for (int ordinal = twins.parts.length; ordinal < longer.parts.length; ordinal++) {
            TablePart twin = longer.parts[ordinal].twinFor(self(), twins);
            if (twin instanceof Index index) {
                index.setName(longer.parts[ordinal].name());
            }
            twins = twins.plus(twin);
        }
        return twins;
    }

    private void fill(Index index) {
        beginEdit();
        try {
            for (int position = 0; position < size; position++) {
                index.link(slotAt(position));
            }
        } finally {
            endEdit();
        }
    }

    /** Gets the arrays for a longer schema, or throws. */
    private void store(Schema longer) {
        dropWaiting();
        fitParts(longer.parts.length);
        stored = longer;
        boolean allocated = false;
        try {
            allocateParts(schema.layout.partCount());
            allocated = true;
        } finally {
            if (!allocated) {
                stored = schema;
            }
        }
    }

    private void dropWaiting() {
        if (stored.parts.length > schema.parts.length) {
            freeParts(schema.layout.partCount());
            stored = schema;
        }
    }

    private void adoptStored() {
        schema = stored;
        schema.activate();
    }
}
