package dev.coffer.table;

import dev.coffer.internal.SortableBits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Values for some of a table's columns: what {@link Insertion}, {@link Update} and {@link Key}
 * share.
 *
 * @param <S> the subclass, which each {@code set} returns
 */
public abstract class RowValues<S extends RowValues<S>> {
    final Table table;

    /** By a column's ordinal. Zero and null where it is not {@link #given}. */
    long[] bits = {};

    @Nullable Object[] objects = {};
    boolean[] given = {};

    /** The columns that are given, in the order they came. */
    Column[] columns = {};

    int count;

    RowValues(Table table) {
        this.table = table;
    }

    /** Gives a column's value. */
    public final S set(IntColumn column, int value) {
        return checkAndPut(column, value, null);
    }

    /** Gives a column's value. */
    public final S set(LongColumn column, long value) {
        return checkAndPut(column, value, null);
    }

    /** Gives a column's value. */
    public final S set(FloatColumn column, float value) {
        return checkAndPut(column, SortableBits.ofFloat(value), null);
    }

    /** Gives a column's value. */
    public final S set(DoubleColumn column, double value) {
        return checkAndPut(column, SortableBits.ofDouble(value), null);
    }

    /** Gives a column's value. */
    public final <T extends @Nullable Object> S set(ObjectColumn<T> column, T value) {
        return checkAndPut(column, 0, value);
    }

    /** Throws unless this takes a value for a column of its table now. */
    abstract void checkAccepts(Column column);

    /** Makes room for the columns of a table with so many parts. */
    void fit(int parts) {
        bits = Arrays.copyOf(bits, parts);
        objects = Arrays.copyOf(objects, parts);
        given = Arrays.copyOf(given, parts);
        columns = Arrays.copyOf(columns, parts);
    }

    final void put(Column column, long value, @Nullable Object object) {
        int ordinal = column.ordinal;
        if (!given[ordinal]) {
            given[ordinal] = true;
            // Mostly the same as last time, and storing a reference costs more than comparing it.
            if (!column.equals(columns[count])) {
                columns[count] = column;
            }
            count++;
        }
        bits[ordinal] = value;
        objects[ordinal] = object;
    }

    final void forget() {
        while (count > 0) {
            int ordinal = columns[--count].ordinal;
            given[ordinal] = false;
            bits[ordinal] = 0;
            objects[ordinal] = null;
        }
    }

    @SuppressWarnings("unchecked") // Each subclass names itself.
    private S checkAndPut(Column column, long value, @Nullable Object object) {
        column.checkBelongsTo(table);
        checkAccepts(column);
        put(column, value, object);
        return (S) this;
    }
}
