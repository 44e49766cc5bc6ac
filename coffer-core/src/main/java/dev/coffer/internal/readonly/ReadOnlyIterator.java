package dev.coffer.internal.readonly;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Hides an iterator's {@code remove}, and keeps its checks for changes.
 *
 * @param <E> the type of the elements
 */
public final class ReadOnlyIterator<E extends @Nullable Object> implements Iterator<E> {
    private final Iterator<E> source;

    public ReadOnlyIterator(Iterator<E> source) {
        this.source = source;
    }

    @Override
    public boolean hasNext() {
        return source.hasNext();
    }

    @Override
    public E next() {
        return source.next();
    }
}
