<#include "keys.ftl">
package dev.coffer.table;

import dev.coffer.Cursor;

/**
 * Keeps a table's rows sorted by key, from {@link Table#orderedIndex} or {@link
 * Table#uniqueOrderedIndex}. Choose it for ranges, nearest keys and ranks.
 *
 * <p>A walk goes on from one key to the next. Rows with equal keys stand in the order in which they got
 * that key; rows that the table had before this index, in the order of their positions then. With several
 * columns, a look-up may give only the first ones.
 *
 * <p>Searching, linking, unlinking, {@code count}, {@link #position} and {@link #row} take O(log n). A
 * step takes constant time on average. A row of capacity takes 15 bytes, or 23 if the first column is of {@code int} or {@code float}.
 * Unless it is unique, the index also takes up to 8 KB to remember where recent searches ended.
 */
public final class OrderedIndex extends SortedRows {
    OrderedIndex(Table table, int ordinal, KeyPart[] parts, boolean unique) {
        super(table, ordinal, parts, unique, !unique);
    }

    /** Returns the cursor of the first row, or {@link Cursor#END}. */
    public long first() {
        table.checkIndexesReadable();
        return cursorAt(tree.first());
    }

    /** Returns the cursor of the last row, or {@link Cursor#END}. */
    public long last() {
        table.checkIndexesReadable();
        return cursorAt(tree.last());
    }

<@byKey "long" "ceiling" "Returns the cursor of the first row at or after a key, or {@link Cursor#END}." "cursorAt(slotAbove(KEY, ANYWHERE, true))"/>
<@byKey "long" "higher" "Returns the cursor of the first row after a key, or {@link Cursor#END}." "cursorAt(slotAbove(KEY, ANYWHERE, false))"/>
<@byKey "long" "floor" "Returns the cursor of the last row at or before a key, or {@link Cursor#END}." "cursorAt(slotBelow(KEY, ANYWHERE, true))"/>
<@byKey "long" "lower" "Returns the cursor of the last row before a key, or {@link Cursor#END}." "cursorAt(slotBelow(KEY, ANYWHERE, false))"/>
    /** Returns the cursor after this one if its row has the same key, or else {@link Cursor#END}. */
    public long nextOfKey(long cursor) {
        int slot = slotAt(cursor);
        return cursorAt(ifSameKey(after(slot), slot));
    }

    /** Returns how many rows come before a row. */
    public int position(long row) {
        table.checkIndexesReadable();
        return tree.rank(table.slot(row), RowTree.ROWS);
    }

    /** Returns the row with so many before it. */
    public long row(int position) {
        table.checkIndexesReadable();
        return table.rowOfSlot(tree.select(table.checkPosition(position), RowTree.ROWS));
    }

    @Override
    int after(int slot) {
        return tree.after(slot);
    }

    @Override
    int before(int slot) {
        return tree.before(slot);
    }

    @Override
    int tieBreakOf(int slot) {
        return ANYWHERE;
    }

    @Override
    int fetchRows(int first, long[] rows, int from, int to) {
        return tree.fetchRows(first, rows, from, to);
    }

    @Override
    String describe() {
        return describe("ordered");
    }

    @Override
    TablePart twinFor(Table other, Schema soFar) {
        return new OrderedIndex(other, ordinal, shape.partsIn(soFar), unique);
    }
}
