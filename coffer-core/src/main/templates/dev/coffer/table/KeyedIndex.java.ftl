<#include "keys.ftl">
package dev.coffer.table;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/**
 * What the indexes on columns share: look-ups by key.
 *
 * <p>A key is a number or an object for the first column, two of those for the first two columns, or a {@link Key} for any number of columns. A floating-point column takes any number, rounded to its own type; any other mismatch with a primitive column throws. No look-up allocates.
 */
public abstract class KeyedIndex extends Index {
    final KeyShape shape;
    final boolean unique;

    @SuppressWarnings("this-escape") // The shape only keeps it.
    KeyedIndex(Table table, int ordinal, KeyPart[] parts, boolean unique, boolean hashed) {
        super(table, ordinal);
        this.shape = new KeyShape(this, parts, hashed);
        this.unique = unique;
    }

<@byKey "long" "first" "Returns the cursor of the first row with a key, or {@link Cursor#END}." "cursorAt(firstSlot(KEY))"/>
<@byKey "long" "last" "Returns the cursor of the last row with a key, or {@link Cursor#END}." "cursorAt(lastSlot(KEY))"/>
<@byKey "long" "rowOf" "Returns the first row with a key, or {@link Handle#NONE}." "rowOrNone(firstSlot(KEY))"/>
<@byKey "boolean" "containsKey" "Returns whether any row has a key." "firstSlot(KEY) != NONE"/>
<@byKey "int" "count" "Returns how many rows have a key." "countOf(KEY)"/>
    /** Returns whether two rows with one key are refused. */
    public final boolean isUnique() {
        return unique;
    }

    /** Makes a key with no values, for look-ups in this index by any number of columns. */
    public final Key newKey() {
        return new Key(shape, false);
    }

    /**
     * Exchanges two rows' values in all of this index's columns, in one step.
     *
     * @throws KeyRejectedException if another index refuses either new key; nothing has changed then
     */
    public final void exchangeKeys(long row, long otherRow) {
        table.edits.exchange(row, otherRow, shape);
    }

    abstract int firstSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more);

    int firstSlotOf(long key) {
        return firstSlot(shape.bitsFor(0, key), null, 0, null);
    }

    int firstSlotOf(long first, long second) {
        return firstSlot(shape.bitsFor(0, first), null, shape.bitsFor(1, second), KeyShape.NUMBER);
    }

    abstract int lastSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more);

    abstract int countOf(long bits, @Nullable Object probe, long moreBits, @Nullable Object more);

    /** Adds a row and returns NONE, or returns the slot of a row that it clashes with. */
    abstract int tryLink(int slot, int position);

    /** Adds a row to an index that is not unique, and has no objects in its key. */
    void linkUnopposed(int slot, int position) {
        tryLink(slot, position);
    }

    @Override
    final void link(int slot) {
        int position = table.positionOfSlot(slot);
        int rival;
        try {
            rival = tryLink(slot, position);
        } catch (ConcurrentModificationException misuse) {
            throw misuse;
        } catch (RuntimeException failure) {
            throw new KeyRejectedException(this + " cannot take the key " + shape.describe(position) + ": " + failure, failure);
        }
        if (rival != NONE) {
            throw new DuplicateKeyException(this + " has the key " + shape.describe(position) + " already: change that row, or use an index that is not unique", table.rowOfSlot(rival));
        }
    }

    @Override
    final boolean isMovedBy(Values values, int position) {
        return shape.isChangedBy(values, position);
    }

    
    @Override
    boolean isLike(TablePart other) {
        return other instanceof KeyedIndex that && getClass() == that.getClass() && unique == that.unique && shape.isLike(that.shape);
    }

    /** Starts every look-up. */
    void checkLookUp(@Nullable Object probe, @Nullable Object more) {
        table.checkIndexesReadable();
    }

    final void checkWhole(@Nullable Object probe, @Nullable Object more) {
        if (shape.partsIn(probe, more) < shape.columns.length) {
            throw new IllegalArgumentException(name() + " needs all its columns: " + (shape.columns.length == 2 ? "pass both values, or " : "") + "set them in a newKey()");
        }
    }

    final String describe(String kind) {
        return (unique ? "unique " : "") + kind + " index on " + shape;
    }

    private long rowOrNone(int slot) {
        return slot == NONE ? Handle.NONE : table.rowOfSlot(slot);
    }
}
