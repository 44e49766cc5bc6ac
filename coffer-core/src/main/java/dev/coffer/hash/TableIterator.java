package dev.coffer.hash;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Walks a table for a {@code java.util} view, turning each index into an element. */
final class TableIterator<T extends @Nullable Object> implements Iterator<T> {
    private final HashTable<?> table;
    private final IntFunction<T> elementIn;
    private int seen;
    private int next;
    private int current = -1;

    TableIterator(HashTable<?> table, IntFunction<T> elementIn) {
        this.table = table;
        this.elementIn = elementIn;
        this.seen = table.currentStamp();
        this.next = table.indexFrom(0);
    }

    /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
    @Override
    public boolean hasNext() {
        return next >= 0 || seen != table.currentStamp();
    }

    @Override
    public T next() {
        table.checkUnchangedSince(seen);
        if (next < 0) {
            throw new NoSuchElementException(
                    "the iterator is at the end of the table: ask hasNext() first");
        }
        current = next;
        next = table.indexFrom(current + 1);
        return elementIn.apply(current);
    }

    @Override
    public void remove() {
        if (current < 0) {
            throw new IllegalStateException("call next() first");
        }
        table.checkUnchangedSince(seen);
        table.removeIndex(current);
        seen = table.currentStamp();
        current = -1;
    }
}
