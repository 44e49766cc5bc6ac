<#include "keys.ftl">
package dev.coffer.table;

import dev.coffer.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each key's rows in the order of a {@link SequenceIndex}, from {@link Table#groupedIndex}. Choose
 * it to ask for a unit's next planned action, say, without visiting those of other units.
 *
 * <p>A walk covers the rows of one key. Keys are told apart by their order, so objects must be {@link
 * Comparable} or {@linkplain ObjectColumn#orderedBy have a comparator}. A look-up needs all the columns.
 *
 * <p>Finding a key's first or last row, {@code count} and unlinking take O(log n). Linking, {@code
 * firstAfter} and {@code lastBefore} take O(log n) for each doubling of the key's rows. A step takes
 * constant time on average. A row of capacity takes 15 bytes, or 23 if the first column is of {@code int} or {@code float}.
 */
public final class GroupedIndex extends SortedRows {
    private final SequenceIndex sequence;

    GroupedIndex(Table table, int ordinal, SequenceIndex sequence, KeyPart[] parts) {
        super(table, ordinal, parts, false, false);
        sequence.checkBelongsTo(table);
        this.sequence = sequence;
    }

    /** Returns the sequence that orders each key's rows. */
    public SequenceIndex sequence() {
        return sequence;
    }

<@byKey returns="long" name="firstAfter" extra=", long row" body="beside(KEY, row, true)"
    doc="Returns the cursor of a key's first row that is later than any given row, or {@link Cursor#END}."/>
<@byKey returns="long" name="lastBefore" extra=", long row" body="beside(KEY, row, false)"
    doc="Returns the cursor of a key's last row that is earlier than any given row, or {@link Cursor#END}."/>
    @Override
    int after(int slot) {
        return ifSameKey(tree.after(slot), slot);
    }

    @Override
    int before(int slot) {
        return ifSameKey(tree.before(slot), slot);
    }

    @Override
    int tieBreakOf(int slot) {
        return sequence.positionOfSlot(slot);
    }

    @Override
    void checkLookUp(@Nullable Object probe, @Nullable Object more) {
        super.checkLookUp(probe, more);
        checkWhole(probe, more);
    }

    @Override
    boolean follows(SequenceIndex other) {
        return sequence.ordinal == other.ordinal;
    }

    @Override
    boolean isLike(TablePart other) {
        return super.isLike(other) && ((GroupedIndex) other).follows(sequence);
    }

    @Override
    String describe() {
        return describe("grouped");
    }

    @Override
    TablePart twinFor(Table other, Schema soFar) {
        return new GroupedIndex(other, ordinal, (SequenceIndex) soFar.parts[sequence.ordinal], shape.partsIn(soFar));
    }

    private long beside(long bits, @Nullable Object probe, long moreBits, @Nullable Object more, long row, boolean later) {
        int position = sequence.position(row);
        int slot = later ? slotAbove(bits, probe, moreBits, more, position, false) : slotBelow(bits, probe, moreBits, more, position, false);
        return cursorAt(ifKeyIs(slot, bits, probe, moreBits, more));
    }
}
