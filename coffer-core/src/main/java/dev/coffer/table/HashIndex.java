package dev.coffer.table;

import dev.coffer.internal.table.KeyBuckets;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's rows by key in constant time on average, from {@link Table#hashIndex} or {@link
 * Table#uniqueHashIndex}. Choose it unless you need order or ranges.
 *
 * <p>A walk covers the rows of one key, in the order in which they got it; rows that the table had
 * before this index, in the order of their positions then. Linking, unlinking and {@code count}
 * take constant time on average, however many rows share a key. A row of capacity takes 11 bytes in
 * a unique index and 17 in any other, and 4 more if the key has objects.
 *
 * <p>The hash has a random seed that no result depends on, so numbers, strings, UUIDs and times
 * cannot be picked to collide. Other objects with equal hash codes are searched one by one.
 */
public final class HashIndex extends KeyedIndex {
    private final HashedRows rows;

    /**
     * Present if the key is one {@code int}, the commonest kind, whose look-up takes a short cut.
     */
    private final @Nullable KeyBuckets intBuckets;

    // Present if the key is two ints, as coordinates are, which also have a short cut.
    private final @Nullable IntColumn firstInts;
    private final @Nullable IntColumn secondInts;

    /**
     * A look-up by id that follows a removal is probably for the next one, and can start its cache
     * misses a step earlier. No result depends on this, so threads that only read may race on it.
     */
    private boolean expectsRemoval;

    HashIndex(Table table, int ordinal, KeyPart[] parts, boolean unique) {
        super(table, ordinal, parts, unique, true);
        this.rows = new HashedRows(table, shape, unique);
        this.intBuckets =
                shape.isPrimitive && shape.first instanceof IntColumn ? rows.buckets : null;
        boolean isPair = shape.columns.length == 2;
        this.firstInts = isPair && shape.first instanceof IntColumn ints ? ints : null;
        this.secondInts = isPair && shape.columns[1] instanceof IntColumn ints ? ints : null;
    }

    @Override
    int firstSlotOf(long key) {
        if (intBuckets == null || key != (int) key || expectsRemoval) {
            return firstSlotOfAny(key);
        }
        table.checkIndexesReadable();
        return intBuckets.firstLeader(intBuckets.exactCode((int) key));
    }

    private int firstSlotOfAny(long key) {
        table.checkIndexesReadable();
        int slot =
                shape.isPrimitive
                        ? rows.findPrimitive(shape.bitsFor(0, key))
                        : super.firstSlotOf(key);
        if (expectsRemoval && slot != NONE) {
            expectsRemoval = false;
            table.edits.readAhead.forRemoval(slot, this);
        }
        return slot;
    }

    @Override
    int firstSlotOf(long first, long second) {
        if (firstInts == null || secondInts == null) {
            return super.firstSlotOf(first, second);
        }
        table.checkIndexesReadable();
        return rows.findInts(firstInts, first, secondInts, second);
    }

    @Override
    int firstSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        checkLookUp(probe, more);
        if (!shape.isPrimitive) {
            checkWhole(probe, more);
        }
        if (firstInts != null && secondInts != null && probe instanceof Key key) {
            long[] values = key.values.bits;
            return rows.findInts(
                    firstInts, values[firstInts.ordinal], secondInts, values[secondInts.ordinal]);
        }
        return rows.find(bits, probe, moreBits, more);
    }

    @Override
    int lastSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        int first = firstSlot(bits, probe, moreBits, more);
        return first == NONE ? NONE : rows.lastOfKey(first);
    }

    @Override
    int countOf(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        int first = firstSlot(bits, probe, moreBits, more);
        return first == NONE ? 0 : rows.countFrom(first);
    }

    @Override
    int after(int slot) {
        return rows.after(slot);
    }

    @Override
    int before(int slot) {
        return rows.before(slot);
    }

    @Override
    int tryLink(int slot, int position) {
        return rows.tryLink(slot, position);
    }

    @Override
    void linkUnopposed(int slot, int position) {
        rows.linkUnopposed(slot, position);
    }

    @Override
    long unlink(int slot) {
        return rows.unlink(slot);
    }

    @Override
    void drop(int slot) {
        rows.drop(slot);
        expectsRemoval = unique && table.size() >= ReadAhead.HUGE;
    }

    @Override
    long touchPlace(int slot, int position) {
        return rows.touchPlace(slot, position);
    }

    @Override
    long touchKey(Values values) {
        return rows.touchKey(values.bits[shape.first.ordinal]);
    }

    @Override
    long touchNewKey(Values values) {
        return rows.touchNewKey(values.bits[shape.first.ordinal]);
    }

    @Override
    void relink(int slot, long place) {
        rows.relink(slot, place);
    }

    @Override
    HashedRows structure() {
        return rows;
    }

    @Override
    String describe() {
        return describe("hash");
    }

    @Override
    TablePart twinFor(Table other, Schema soFar) {
        return new HashIndex(other, ordinal, shape.partsIn(soFar), unique);
    }

    @Override
    void validate() {
        rows.validate();
    }
}
