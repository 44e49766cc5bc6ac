package dev.coffer.intrusive;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The iterator of every intrusive container. */
final class ChainIterator<E> implements Iterator<E> {
    private final IntrusiveContainer<E> container;
    private int stamp;

    /** The link before {@link #current}, or the last one kept if that is null. */
    private @Nullable Link<E> before;

    /** The link that {@link #remove()} would take. */
    private @Nullable Link<E> current;

    ChainIterator(IntrusiveContainer<E> container) {
        this.container = container;
        this.stamp = container.stamp();
    }

    @Override
    public boolean hasNext() {
        return upcoming() != null;
    }

    @Override
    public E next() {
        Link<E> link = upcoming();
        if (link == null) {
            throw new NoSuchElementException(
                    "the walk of " + container.name() + " is over: ask hasNext() first");
        }
        if (current != null) {
            before = current;
        }
        current = link;
        return link.element;
    }

    @Override
    public void remove() {
        container.checkStamp(stamp);
        if (current == null) {
            throw new IllegalStateException("call next() before each remove()");
        }
        container.detach(before, current);
        current = null;
        stamp = container.stamp();
    }

    private @Nullable Link<E> upcoming() {
        container.checkStamp(stamp);
        return container.after(current == null ? before : current);
    }
}
