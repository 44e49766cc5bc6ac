package dev.coffer.table;

import dev.coffer.internal.storage.Guards;
import java.util.Objects;

/** Compares and hashes all the rows of a table. */
final class TableContents {
    private TableContents() {}

    static boolean areEqual(Table table, Table that) {
        if (table.size() != that.size() || !table.schema.isLike(that.schema)) {
            return false;
        }
        for (int position = 0; position < table.size(); position++) {
            if (!that.isLive(table.row(position))
                    || !hasEqualRow(table, position, that, that.position(table.row(position)))) {
                return false;
            }
        }
        for (Index index : table.schema.indexes) {
            if (index instanceof SequenceIndex sequence
                    && !sequence.hasSameOrder(that.counterpart(sequence))) {
                return false;
            }
        }
        return true;
    }

    static int hash(Table table) {
        Guards.checkNotWithdrawn(table);
        int hash = 0;
        for (Column column : table.schema.columns) {
            hash *= 31;
            for (int position = 0; position < table.size(); position++) {
                hash +=
                        Long.hashCode(column.bitsAt(position))
                                + Objects.hashCode(column.objectAt(position));
            }
        }
        return hash;
    }

    private static boolean hasEqualRow(Table table, int position, Table that, int thatPosition) {
        for (Column column : table.schema.columns) {
            Column theirs = (Column) that.schema.parts[column.ordinal];
            if (column.bitsAt(position) != theirs.bitsAt(thatPosition)
                    || !Objects.equals(column.objectAt(position), theirs.objectAt(thatPosition))) {
                return false;
            }
        }
        return true;
    }
}
