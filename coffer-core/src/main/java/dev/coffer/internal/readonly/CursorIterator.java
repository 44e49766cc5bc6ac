package dev.coffer.internal.readonly;

import dev.coffer.Cursor;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/** Iterates over anything that has cursors. */
public final class CursorIterator<E> implements Iterator<E> {
    private final LongUnaryOperator step;
    private final LongFunction<E> read;
    private long cursor;

    public CursorIterator(long first, LongUnaryOperator step, LongFunction<E> read) {
        this.cursor = first;
        this.step = step;
        this.read = read;
    }

    @Override
    public boolean hasNext() {
        return cursor != Cursor.END;
    }

    @Override
    public E next() {
        if (!hasNext()) {
            throw new NoSuchElementException("the walk has ended: ask hasNext() first");
        }
        E element = read.apply(cursor);
        cursor = step.applyAsLong(cursor);
        return element;
    }
}
