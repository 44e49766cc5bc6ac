package dev.coffer.sequence;

import dev.coffer.internal.EntryText;
import dev.coffer.internal.Membership;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lists and deques share: elements at the indexes from zero, however they are stored. The
 * protected members are for Coffer's own sequences, which lie in two modules.
 *
 * @param <C> the container's own class
 */
public abstract class IndexedSequence<C extends IndexedSequence<C>> extends AbstractContainer<C> {
    IndexedSequence(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Removes the elements {@code [from..to)}. */
    public abstract void removeRange(int from, int to);

    /** Returns the elements as {@code [1, 2, 3]}. */
    @Override
    public final String toString() {
        checkReadable();
        EntryText text = new EntryText(this, false);
        for (int index = 0; index < size; index++) {
            text.add(getBoxed(index), null);
        }
        return text.toString();
    }

    protected abstract @Nullable Object getBoxed(int index);

    protected abstract void setBoxed(int index, @Nullable Object value);

    protected abstract void addBoxed(int index, @Nullable Object value);

    /** Adds {@code count} slots before an index, for the caller to fill. */
    protected abstract void openGap(int index, int count);

    /** Adds a slot at the end of a list and returns its index. It may replace the storage. */
    protected final int append() {
        int index = size;
        if (index >= threshold()) {
            prepareAppend();
        }
        size = index + 1;
        return index;
    }

    /** Checks the arguments of {@link #openGap}, and gets the storage for it. */
    final void prepareGap(int index, int count) {
        checkWritable();
        checkPosition(index, size);
        if (count < 0) {
            throw new IllegalArgumentException(
                    "cannot insert " + count + " elements: pass a count of zero or more");
        }
        makeRoomFor(count);
    }

    /** Inserts all the values, or none if one of them cannot be unboxed. */
    final void addAllBoxed(int index, @Nullable Object[] values) {
        openGap(index, values.length);
        int filled = 0;
        try {
            for (; filled < values.length; filled++) {
                setBoxed(index + filled, values[filled]);
            }
        } finally {
            if (filled < values.length) {
                removeRange(index, index + values.length);
            }
        }
    }

    /** Starts a comparison of two sequences. */
    protected final boolean sameSize(IndexedSequence<?> other) {
        checkReadable();
        other.checkReadable();
        return size == other.size;
    }

    /** Returns a live view, whose type must be that of the boxed elements. */
    protected final <E extends @Nullable Object> List<E> listView() {
        return new ListView<>(this);
    }

    private void prepareAppend() {
        makeRoomFor(1);
        setThreshold(room());
    }

    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException(
                    "Position " + index + " out of bounds for length " + size);
        }
    }

    /**
     * Prepares a collection to be asked about each element while this is compacted, and so cannot
     * be read. A fixed sequence promises no garbage with another as its argument, and so scans
     * that.
     */
    @SuppressWarnings("ReferenceEquality")
    final Collection<?> askedWhileCompacting(Collection<?> members) {
        Collection<?> asked =
                isFixed() && members instanceof IndexedSequence
                        ? members
                        : Membership.searchable(members, size());
        boolean overlaps = asked == this || (asked instanceof ListView<?> view && view.shows(this));
        return overlaps ? Arrays.asList(asked.toArray()) : asked;
    }
}
