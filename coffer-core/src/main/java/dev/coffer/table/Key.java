package dev.coffer.table;

/**
 * Values to look up in an index with several columns, from {@link KeyedIndex#newKey}. Keep one and
 * set it again, so that look-ups allocate nothing. An ordered index takes any number of its first
 * columns; the others need all of theirs.
 */
public final class Key extends RowValues<Key> {
    final KeyShape shape;

    Key(KeyShape shape) {
        super(shape.index.table);
        this.shape = shape;
        fit(shape.index.ordinal);
    }

    /** Forgets all values, so that a shorter key can be set. */
    public Key clear() {
        forget();
        return this;
    }

    @Override
    void checkAccepts(Column column) {
        if (!shape.covers(column)) {
            throw new IllegalArgumentException(
                    column.name()
                            + " is not in the key of "
                            + shape.index.name()
                            + ": set only that index's columns");
        }
    }
}
