package dev.coffer.intrusive;

import org.jspecify.annotations.Nullable;

/**
 * An element's place in an {@link IntrusiveHashTable}. It takes 48 bytes with compressed
 * references.
 *
 * @param <E> the type of the element
 */
public class HashLink<E> extends KeyedLink<E> {
    /**
     * Only the first link of each key is in a bucket. The others point here to themselves, which
     * spares a flag that would make every link eight bytes larger.
     */
    @Nullable HashLink<E> nextInBucket;

    /**
     * Joins the first and last of several links with one key to each other; otherwise null. The
     * last has their count as its number, since the first has their code.
     */
    @Nullable HashLink<E> otherEnd;

    /** Makes the link of an element that extends this class. */
    protected HashLink() {}

    /** Makes a link for an element to keep in a field. */
    public HashLink(E element) {
        super(element);
    }

    @SuppressWarnings("ReferenceEquality")
    final boolean isFirstOfKey() {
        return nextInBucket != this;
    }

    /** Returns whether this is the last of several links with one key. */
    final boolean holdsCount() {
        return otherEnd != null && !isFirstOfKey();
    }

    @Override
    final long keyNumber() {
        return otherEnd == null || isFirstOfKey() ? number : otherEnd.number;
    }

    final void leaveTable() {
        nextInBucket = null;
        otherEnd = null;
        key = null;
    }
}
