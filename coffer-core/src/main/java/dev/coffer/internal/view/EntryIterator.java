package dev.coffer.internal.view;

import dev.coffer.internal.storage.Guards;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Walks a set or a map for a {@code java.util} view, turning each index into an element. */
public final class EntryIterator<T extends @Nullable Object> implements Iterator<T> {
    private final BoxedEntries entries;
    private final IntFunction<T> elementAt;
    private int seen;
    private int next;
    private int current = -1;

    public EntryIterator(BoxedEntries entries, IntFunction<T> elementAt) {
        this.entries = entries;
        this.elementAt = elementAt;
        this.seen = Guards.stampOf(entries.container);
        this.next = entries.first();
    }

    /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
    @Override
    public boolean hasNext() {
        return next >= 0 || seen != Guards.stampOf(entries.container);
    }

    @Override
    public T next() {
        return elementAt.apply(nextIndex());
    }

    public int nextIndex() {
        Guards.checkStamp(entries.container, seen);
        if (next < 0) {
            throw new NoSuchElementException("the iterator is at the end: ask hasNext() first");
        }
        current = next;
        next = entries.after(current);
        return current;
    }

    @Override
    public void remove() {
        if (current < 0) {
            throw new IllegalStateException("call next() first");
        }
        Guards.checkStamp(entries.container, seen);
        next = entries.removeInWalk(current, next);
        seen = Guards.stampOf(entries.container);
        current = -1;
    }
}
