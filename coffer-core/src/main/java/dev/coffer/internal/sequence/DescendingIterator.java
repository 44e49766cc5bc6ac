package dev.coffer.internal.sequence;

import dev.coffer.internal.storage.Guards;
import java.util.Iterator;
import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/** Walks a sequence from its last element to its first. */
final class DescendingIterator<E extends @Nullable Object> implements Iterator<E> {
    private final IndexedSequence<?> sequence;
    private final ListIterator<E> walk;
    private long seen;

    DescendingIterator(IndexedSequence<?> sequence) {
        this.sequence = sequence;
        this.walk = new ListView<E>(sequence).listIterator(sequence.size());
        this.seen = Guards.versionOf(sequence);
    }

    /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
    @Override
    public boolean hasNext() {
        return seen != Guards.versionOf(sequence) || walk.hasPrevious();
    }

    @Override
    public E next() {
        return walk.previous();
    }

    @Override
    public void remove() {
        walk.remove();
        seen = Guards.versionOf(sequence);
    }
}
