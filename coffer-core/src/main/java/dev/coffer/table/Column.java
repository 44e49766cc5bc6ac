package dev.coffer.table;

import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.storage.Guards;
import dev.coffer.save.Codec;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of every type share, such as {@link IntColumn}. A column has one value for each
 * row, packed in one array by the rows' positions. A value that was never set is zero or null.
 */
public abstract non-sealed class Column extends TablePart implements KeyPart {
    /** How a column's values become the bits that indexes compare. */
    enum Kind {
        WHOLE,
        FLOATING,
        OBJECT
    }

    final Kind kind;

    /** The indexes that have this in their key. */
    KeyedIndex[] keyOf = {};

    /** Whether one of those can reject a value: it is unique, or runs foreign code. */
    boolean mayBeRejected;

    private final String name;

    Column(Table table, int ordinal, String name, Kind kind) {
        super(table, ordinal);
        this.name = Objects.requireNonNull(name, "name");
        this.kind = kind;
    }

    @Override
    public final String name() {
        return name;
    }

    /**
     * Exchanges two rows' values in one step, so that a unique index sees no clash on the way.
     *
     * @throws KeyRejectedException if an index refuses either new key; nothing has changed then
     */
    public final void exchange(long row, long otherRow) {
        table.edits.exchange(row, otherRow, this);
    }

    /** Returns the name and the values by position, as {@code hex=[40, 41]}. */
    @Override
    public final String toString() {
        StringJoiner text = new StringJoiner(", ", name + "=[", "]");
        for (int position = 0; position < table.size(); position++) {
            text.add(String.valueOf(boxedAt(position)));
        }
        return text.toString();
    }

    @Override
    final boolean isLike(TablePart other) {
        return getClass() == other.getClass() && name.equals(other.name());
    }

    @Override
    final void copyState(Store source) {
        System.arraycopy(source.array(0), 0, array(0), 0, ((Column) source).table.size());
    }

    @Override
    void forgetRows() {}

    @Override
    void validate() {}

    // Every column answers for both a number and an object, and ignores the one that it has not.
    // So edits and keys carry any value as such a pair, with no boxing.

    /** Returns a primitive as a number in the same order. Zero stands for zero. */
    long bitsAt(int position) {
        return 0;
    }

    @Nullable Object objectAt(int position) {
        return null;
    }

    Codec<?> codec() {
        return Codecs.NO_CODEC;
    }

    @Override
    final int positions(int number) {
        return table.capacity();
    }

    /** Returns a position, whose value is about to be written or to fall out of use. */
    final int touched(int position) {
        return Guards.touched(table, firstArray, position);
    }

    abstract void store(int position, long bits, @Nullable Object object);

    /** Fills the gap that a removal leaves with the last row's value. */
    abstract void closeGap(int gap, int last);

    abstract @Nullable Object boxedAt(int position);
}
