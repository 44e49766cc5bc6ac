package dev.coffer.table;

import static dev.coffer.table.Store.NONE;

import dev.coffer.internal.storage.Guards;
import org.jspecify.annotations.Nullable;

/**
 * Changes rows in every index or in none.
 *
 * <p>Only linking a row by its key can fail, and it fails before its first write. Unlinking a row,
 * and putting it back at a place that was noted, run no foreign code and need no storage. So an
 * edit unlinks, writes and links, and if a link fails it does the same backward.
 */
final class Edits {
    private final Table table;

    /** The values of an edit that needs no {@link Update} of the caller's. */
    private final Values own;

    /** The ordinals of the indexes that the edit moves its rows in. */
    private int[] touched = {};

    private int touchedCount;

    /** Where each row was in each of those. */
    private long[] places = {};

    private int slot;

    /** The second row of an exchange, or NONE. */
    private int otherSlot;

    final ReadAhead readAhead;

    Edits(Table table) {
        this.table = table;
        this.own = new Values(table);
        this.readAhead = new ReadAhead(table);
    }

    void fit(int parts) {
        own.fit(parts);
        touched = new int[parts];
        places = new long[2 * parts];
    }

    /**
     * Writes and links a row at the position past the last, or throws and leaves no trace of it.
     */
    void insert(int newSlot, StagedRow values) {
        int position = table.size();
        Schema schema = table.schema;
        for (Column column : schema.columns) {
            column.store(position, values.bits[column.ordinal], values.objects[column.ordinal]);
        }
        Index[] indexes = schema.indexes;
        readAhead.forInsert(values);
        int linked = 0;
        // A lock would send the next insert down its slow path, and only foreign code needs one.
        boolean locks = schema.hasObjectKeys;
        if (locks) {
            table.beginEdit();
        }
        try {
            for (; linked < indexes.length; linked++) {
                values.link(indexes[linked], newSlot);
            }
        } finally {
            if (locks) {
                table.endEdit();
            }
            if (linked < indexes.length) {
                undoInsert(newSlot, linked);
            }
        }
        for (Index index : indexes) {
            index.changed();
        }
    }

    /** Takes a row out of every index. */
    void unlinkEverywhere(int target) {
        readAhead.forRemoval(target, null);
        for (Index index : table.schema.indexes) {
            index.drop(target);
            index.changed();
        }
    }

    void set(int target, Column column, long bits, @Nullable Object object) {
        if (!column.mayBeRejected) {
            setUnopposed(target, column, bits);
            return;
        }
        own.put(column, bits, object);
        try {
            update(target, own);
        } finally {
            own.forget();
        }
    }

    void update(int target, Values values) {
        Guards.checkWritable(table);
        rekey(target, NONE, values);
    }

    void exchange(long row, long otherRow, Column column) {
        Guards.checkWritable(table);
        own.put(column, 0, null);
        exchangeOwn(row, otherRow);
    }

    void exchange(long row, long otherRow, KeyShape key) {
        Guards.checkWritable(table);
        for (Column column : key.columns) {
            own.put(column, 0, null);
        }
        exchangeOwn(row, otherRow);
    }

    /** Moves a row beside another in a sequence, or with NONE to a new last segment. */
    void move(SequenceIndex sequence, int target, int neighbour, boolean before) {
        start(target, NONE);
        for (Index index : table.schema.indexes) {
            if (index.follows(sequence)) {
                touched[touchedCount++] = index.ordinal;
            }
        }
        unlinkTouched();
        long place = sequence.unlink(target);
        sequence.linkBeside(target, neighbour, before);
        boolean linked = false;
        try {
            linkTouched();
            linked = true;
        } finally {
            if (!linked) {
                sequence.unlink(target);
                sequence.relink(target, place);
                relinkTouched();
            }
        }
        sequence.changed();
    }

    /**
     * The commonest edit: a primitive that no index can reject, so nothing need be noted for an
     * undo.
     */
    private void setUnopposed(int target, Column column, long bits) {
        int position = table.positionOfSlot(target);
        KeyedIndex[] indexes = column.keyOf;
        if (column.bitsAt(position) == bits) {
            return;
        }
        for (KeyedIndex index : indexes) {
            readAhead.sum += index.touchPlace(target, position);
            index.unlink(target);
        }
        column.store(position, bits, null);
        for (KeyedIndex index : indexes) {
            index.linkUnopposed(target, position);
            index.changed();
        }
    }

    private void exchangeOwn(long row, long otherRow) {
        try {
            int first = table.slot(row);
            int second = table.slot(otherRow);
            if (first != second) {
                for (int i = 0; i < own.count; i++) {
                    Column column = own.columns[i];
                    int position = table.positionOfSlot(second);
                    own.put(column, column.bitsAt(position), column.objectAt(position));
                }
                rekey(first, second, own);
            }
        } finally {
            own.forget();
        }
    }

    /**
     * Gives a row new values. In an exchange those are the other row's, which gets the old ones.
     */
    private void rekey(int target, int other, Values values) {
        start(target, other);
        int position = table.positionOfSlot(target);
        for (Index index : table.schema.indexes) {
            if (index.isMovedBy(values, position)) {
                readAhead.sum += index.touchPlace(target, position) + index.touchKey(values);
                touched[touchedCount++] = index.ordinal;
            }
        }
        unlinkTouched();
        trade(values);
        boolean linked = false;
        try {
            linkTouched();
            linked = true;
        } finally {
            if (!linked) {
                trade(values);
                relinkTouched();
            }
        }
    }

    /** Swaps the values with the row's, so that doing it again undoes it. */
    private void trade(Values values) {
        int position = table.positionOfSlot(slot);
        for (int i = 0; i < values.count; i++) {
            Column column = values.columns[i];
            long bits = column.bitsAt(position);
            Object object = column.objectAt(position);
            column.store(position, values.bits[column.ordinal], values.objects[column.ordinal]);
            values.bits[column.ordinal] = bits;
            values.objects[column.ordinal] = object;
            if (otherSlot != NONE) {
                column.store(table.positionOfSlot(otherSlot), bits, object);
            }
        }
    }

    private void start(int target, int other) {
        slot = target;
        otherSlot = other;
        touchedCount = 0;
    }

    // A step is one row in one index: first the edit's row in each, then the other row in each.

    private int stepCount() {
        return otherSlot == NONE ? touchedCount : 2 * touchedCount;
    }

    private Index indexOf(int step) {
        return (Index)
                table.schema.parts[touched[step < touchedCount ? step : step - touchedCount]];
    }

    private int slotOf(int step) {
        return step < touchedCount ? slot : otherSlot;
    }

    private void unlinkTouched() {
        for (int step = 0; step < stepCount(); step++) {
            places[step] = indexOf(step).unlink(slotOf(step));
        }
    }

    /** Makes every step, or throws with none made. */
    private void linkTouched() {
        int steps = stepCount();
        int linked = 0;
        table.beginEdit();
        try {
            for (; linked < steps; linked++) {
                indexOf(linked).link(slotOf(linked));
            }
        } finally {
            table.endEdit();
            for (int step = linked < steps ? linked - 1 : -1; step >= 0; step--) {
                indexOf(step).unlink(slotOf(step));
            }
        }
        for (int step = 0; step < touchedCount; step++) {
            indexOf(step).changed();
        }
    }

    private void relinkTouched() {
        for (int step = stepCount() - 1; step >= 0; step--) {
            indexOf(step).relink(slotOf(step), places[step]);
            indexOf(step).undone++;
        }
    }

    private void undoInsert(int newSlot, int linked) {
        for (int index = linked - 1; index >= 0; index--) {
            table.schema.indexes[index].unlink(newSlot);
            table.schema.indexes[index].undone++;
        }
        for (Column column : table.schema.columns) {
            column.store(table.size(), 0, null);
        }
    }
}
