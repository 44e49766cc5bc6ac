package dev.coffer.table;

import org.jspecify.annotations.Nullable;

/**
 * Values to look up in an index with several columns, from {@link KeyedIndex#newKey}. For two
 * columns, a look-up can take the values themselves instead. Keep a key and set it again, so that
 * look-ups allocate nothing. An ordered index takes any number of its first columns; the others
 * need all of theirs.
 *
 * <p>Setting a key writes to it, so each thread needs its own. Threads can share one that {@link
 * #frozen} made.
 */
public final class Key extends RowValues<Key> {
    final KeyShape shape;
    final Values values;

    private final boolean frozen;

    Key(KeyShape shape, boolean frozen) {
        this.shape = shape;
        this.values = new Values(shape.index.table);
        this.frozen = frozen;
        values.fit(shape.index.ordinal);
    }

    /** Forgets all values, so that a shorter key can be set. A frozen key returns a new one. */
    public Key clear() {
        if (frozen) {
            return new Key(shape, true);
        }
        values.forget();
        return this;
    }

    /**
     * Returns a copy that never changes. Its {@code set} methods return a new frozen key, so any
     * number of threads can share it, at the cost of that garbage.
     */
    public Key frozen() {
        Key copy = new Key(shape, true);
        for (int index = 0; index < values.count; index++) {
            Column column = values.columns[index];
            copy.values.put(column, values.bits[column.ordinal], values.objects[column.ordinal]);
        }
        return copy;
    }

    @Override
    Key with(Column column, long bits, @Nullable Object object) {
        column.checkBelongsTo(values.table);
        if (!shape.covers(column)) {
            throw new IllegalArgumentException(
                    column.name()
                            + " is not in the key of "
                            + shape.index.name()
                            + ": set only that index's columns");
        }
        Key target = frozen ? frozen() : this;
        target.values.put(column, bits, object);
        return target;
    }
}
