package dev.coffer.internal.sequence;

import dev.coffer.internal.EntryText;
import dev.coffer.internal.Membership;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ContainerFeed;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.stream.Feed;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The base of the lists, deques and segmented lists: elements at the indexes from zero, however
 * they are stored. It checks and counts each insert and removal, and the final classes move the
 * elements. It has no fields, since a list has room for none but its array.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class IndexedSequence<C extends IndexedSequence<C>> extends AbstractContainer<C> {
    protected IndexedSequence(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the layout of a sequence that lies in one array. */
    protected static StorageLayout layoutOf(Class<?> sequence, ArrayType<?> type) {
        return StorageLayout.of(ObjectSize.of(sequence), ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /**
     * Removes the elements {@code [from..to)}. A list moves those behind them forward, and a deque
     * moves those on the shorter side.
     */
    public final void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        if (from < to) {
            beforeRemoval();
            moveTogether(from, to);
            size -= to - from;
        }
    }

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

    /** Frees so many slots before an index. They fit, and the caller then raises the size. */
    protected abstract void moveApart(int index, int count);

    /**
     * Moves the elements so that none lies between those before {@code from} and those from {@code
     * to} on, and drops the references in the freed slots. The caller then lowers the size.
     */
    protected abstract void moveTogether(int from, int to);

    @Override
    protected void validateElements() {}

    /** Passes the primitives {@code [from..to)} to the sink of a {@link #feed}. */
    protected void passRange(int from, int to, Object sink) {
        throw new AssertionError("objects are streamed through the list view");
    }

    /** Returns the source of a stream of primitives. */
    protected final Feed feed() {
        return new ContainerFeed(this) {
            @Override
            protected void pass(long position, int count, Object sink) {
                passRange((int) position, (int) position + count, sink);
            }
        };
    }

    /** Adds a slot at the end of a list and returns its index. It may replace the storage. */
    protected final int append() {
        int index = size;
        if (index >= threshold()) {
            prepareAppend();
        }
        size = index + 1;
        return index;
    }

    /** Adds {@code count} slots before an index, for the caller to fill. */
    protected final void openGap(int index, int count) {
        checkWritable();
        checkPosition(index, size);
        if (count < 0) {
            throw new IllegalArgumentException(
                    "cannot insert " + count + " elements: pass a count of zero or more");
        }
        makeRoomFor(count);
        moveApart(index, count);
        size += count;
    }

    /** Removes the element that a search has found, and returns whether it found one. */
    protected final boolean removeFound(int index) {
        if (index >= 0) {
            removeRange(index, index + 1);
        }
        return index >= 0;
    }

    /** Inserts all the values, or none if one of them cannot be unboxed. */
    protected final void addAllBoxed(int index, @Nullable Object[] values) {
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

    /** Returns a live view of a deque of primitives, whose ends have rules of their own. */
    protected final <E> Deque<E> dequeView(
            Consumer<E> addFirst, Consumer<E> addLast, BooleanSupplier refusesOffer) {
        return new DequeView<>(this, evictsWhenFull(), addFirst, addLast, refusesOffer);
    }

    /** Returns an iterator from the last element to the first. */
    protected final <E extends @Nullable Object> Iterator<E> backwards() {
        return new DescendingIterator<>(this);
    }

    protected static void checkPosition(int index, int size) {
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
    protected final Collection<?> askedWhileCompacting(Collection<?> members) {
        Collection<?> asked =
                isFixed() && members instanceof IndexedSequence
                        ? members
                        : Membership.searchable(members, size());
        boolean overlaps = asked == this || (asked instanceof ListView<?> view && view.shows(this));
        return overlaps ? Arrays.asList(asked.toArray()) : asked;
    }

    private void prepareAppend() {
        makeRoomFor(1);
        touched(0, size);
        setThreshold(room());
    }
}
