package dev.coffer.internal;

import dev.coffer.Cursor;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An iterator over any container that is walked by cursors or handles. */
public final class CursorIterator<T extends @Nullable Object> implements Iterator<T> {
    private final LongSupplier version;
    private final LongUnaryOperator advance;
    private final LongFunction<T> read;
    private final LongUnaryOperator removeAndAdvance;
    private long seen;
    private long next;
    private long current = Cursor.END;

    /** The version must change whenever elements come, go or move. */
    public CursorIterator(
            LongSupplier version,
            long first,
            LongUnaryOperator advance,
            LongFunction<T> read,
            LongUnaryOperator removeAndAdvance) {
        this.version = version;
        this.advance = advance;
        this.read = read;
        this.removeAndAdvance = removeAndAdvance;
        this.seen = version.getAsLong();
        this.next = first;
    }

    /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
    @Override
    public boolean hasNext() {
        return next != Cursor.END || seen != version.getAsLong();
    }

    @Override
    public T next() {
        checkUnchanged();
        if (next == Cursor.END) {
            throw new NoSuchElementException("the iterator is at the end: ask hasNext() first");
        }
        current = next;
        next = advance.applyAsLong(current);
        return read.apply(current);
    }

    @Override
    public void remove() {
        if (current == Cursor.END) {
            throw new IllegalStateException("call next() first");
        }
        checkUnchanged();
        next = removeAndAdvance.applyAsLong(current);
        seen = version.getAsLong();
        current = Cursor.END;
    }

    private void checkUnchanged() {
        if (seen != version.getAsLong()) {
            throw new ConcurrentModificationException(
                    "the container was changed during a walk; to remove as you go, use the"
                            + " iterator");
        }
    }
}
