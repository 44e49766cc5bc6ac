package dev.coffer.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values for some of a table's columns, as an edit or a look-up carries them. */
class Values {
    final Table table;

    /** By a column's ordinal. Zero and null where it is not {@link #given}. */
    long[] bits = {};

    @Nullable Object[] objects = {};
    boolean[] given = {};

    /** The columns that are given, in the order they came. */
    Column[] columns = {};

    int count;

    Values(Table table) {
        this.table = table;
    }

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
        if (column.kind == Column.Kind.OBJECT) {
            objects[ordinal] = object;
        }
    }

    final void forget() {
        for (int index = count - 1; index >= 0; index--) {
            Column column = columns[index];
            given[column.ordinal] = false;
            bits[column.ordinal] = 0;
            if (column.kind == Column.Kind.OBJECT) {
                objects[column.ordinal] = null;
            }
        }
        count = 0;
    }
}
