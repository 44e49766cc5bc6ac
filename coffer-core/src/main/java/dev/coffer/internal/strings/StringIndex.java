package dev.coffer.internal.strings;

import dev.coffer.internal.text.PackedBytes;
import dev.coffer.memory.ArrayType;
import dev.coffer.text.StringPoolIndex;

/**
 * Leads from a hash to the ids that may have it. An index never sees a string: its table compares
 * the candidates, and adds all the ids again after a resize or a new seed.
 *
 * <p>All its state but a hint is in {@link #cells}, where zeros mean empty, so the table can
 * allocate, copy and clear any index alike. An id takes two, three or four bytes there, as the
 * capacity needs.
 *
 * <p>A <em>candidate</em> has an id in its low half, and in its high half whatever the index needs
 * to go on from it.
 */
abstract class StringIndex {
    /** Ends the candidates. Every real one is positive or zero. */
    static final long NONE = -1;

    /** What {@link #add} returns if it could not place an id. The index must then be refilled. */
    static final int FAILED = Integer.MAX_VALUE;

    static final int NO_HINT = -1;

    /** An id is read as four bytes, so the last one needs these after it. */
    static final int PADDING = 2;

    byte[] cells = ArrayType.BYTE.empty();
    int idBytes;
    private int idMask;

    static StringIndex create(StringPoolIndex kind) {
        return switch (kind) {
            case MOVE_TO_FRONT -> new MoveToFrontIndex();
            case TAG_GROUPS -> new TagGroupIndex();
            case CUCKOO -> new CuckooIndex();
        };
    }

    /** Returns a width that holds every number up to the capacity itself. */
    static int idBytesFor(int capacity) {
        if (capacity < 1 << 16) {
            return 2;
        }
        return capacity < 1 << 24 ? 3 : 4;
    }

    /** Scales a hash's high half to a number below the bound. */
    static int scale(long hash, int bound) {
        return (int) (((hash >>> 32) * bound) >>> 32);
    }

    static long candidate(int place, int id) {
        return (long) place << 32 | id;
    }

    static int placeOf(long candidate) {
        return (int) (candidate >>> 32);
    }

    /** Returns the cells that a positive capacity needs. It must not fall as that rises. */
    abstract int cellsFor(int capacity);

    /** Lays the cells out for a capacity, without touching them. */
    void shape(int capacity) {
        idBytes = idBytesFor(capacity);
        idMask = -1 >>> (Integer.SIZE - idBytes * Byte.SIZE);
    }

    /** Returns the first candidate for a hash, or {@link #NONE}. The capacity is positive. */
    abstract long first(long hash);

    /** Returns the candidate after this one, or {@link #NONE}. */
    abstract long next(long hash, long candidate);

    /** Hears that a candidate was interned again. It is part of a read, so it changes no cell. */
    void noteUse(long candidate) {}

    /**
     * Returns and forgets an id that is worth a {@link #promote}, or {@link #NO_HINT}. It may date
     * from before a clear, copy or swap.
     */
    int takeHint() {
        return NO_HINT;
    }

    /** Makes an id that is in the index the first candidate for its hash. */
    void promote(long hash, int id) {}

    /**
     * Forgets the ids with this hash, and perhaps others. The index is of no use until that has
     * been done for the hash of every id; it is then empty.
     */
    abstract void erase(long hash);

    /**
     * Adds an id below the capacity.
     *
     * @return the strain: a measure of the steps that searches will now waste, or {@link #FAILED}
     */
    abstract int add(long hash, int id);

    final int idAt(int cell) {
        return PackedBytes.halfWord(cells, cell) & idMask;
    }

    final void setId(int cell, int id) {
        PackedBytes.setHalfWord(cells, cell, (PackedBytes.halfWord(cells, cell) & ~idMask) | id);
    }
}
