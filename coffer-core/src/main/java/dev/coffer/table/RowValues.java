package dev.coffer.table;

import dev.coffer.internal.SortableBits;
import org.jspecify.annotations.Nullable;

/**
 * Values for some of a table's columns: what {@link Insertion}, {@link Update} and {@link Key}
 * share.
 *
 * @param <S> the subclass, which each {@code set} returns
 */
public abstract class RowValues<S extends RowValues<S>> {
    RowValues() {}

    /** Gives a column's value. */
    public final S set(IntColumn column, int value) {
        return with(column, value, null);
    }

    /** Gives a column's value. */
    public final S set(LongColumn column, long value) {
        return with(column, value, null);
    }

    /** Gives a column's value. */
    public final S set(FloatColumn column, float value) {
        return with(column, SortableBits.ofFloat(value), null);
    }

    /** Gives a column's value. */
    public final S set(DoubleColumn column, double value) {
        return with(column, SortableBits.ofDouble(value), null);
    }

    /** Gives a column's value. */
    public final <T extends @Nullable Object> S set(ObjectColumn<T> column, T value) {
        return with(column, 0, value);
    }

    /** Takes a column's value as the pair that {@link Column#store} does, or throws. */
    abstract S with(Column column, long bits, @Nullable Object object);
}
