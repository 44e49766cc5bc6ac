package dev.coffer.sequence;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Container;
import dev.coffer.memory.StorageLayout;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What the lists of every element type share, such as {@link IntList} and {@link ObjectList}.
 *
 * @param <C> the list's own class
 */
public abstract class FlatList<C extends FlatList<C>> extends Container<C> {
    private static final int OBJECT_BYTES = 64;

    /** Set while a filter has moved some elements and not others, when no read would be right. */
    boolean compacting;

    FlatList(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> type) {
        return StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /** Removes the elements {@code [from..to)}, moving those behind them forward. */
    public final void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        if (from < to) {
            beforeRemoval();
            int newSize = size - (to - from);
            System.arraycopy(array(0), to, array(0), from, size - to);
            forget(newSize, size);
            size = newSize;
        }
    }

    /** Returns the elements as {@code [1, 2, 3]}. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public final String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int index = 0; index < size; index++) {
            Object element = getBoxed(index);
            text.add(element == this ? "(this Collection)" : String.valueOf(element));
        }
        return text.toString();
    }

    @Override
    protected final void clearElements() {
        forget(0, size);
    }

    @Override
    protected final void prepareCopy(C source) {
        source.checkReadable();
        super.prepareCopy(source);
    }

    @Override
    protected final void copyElements(C source) {
        System.arraycopy(source.array(0), 0, array(0), 0, source.size);
    }

    @Override
    protected void validateElements() {}

    abstract @Nullable Object getBoxed(int index);

    abstract void setBoxed(int index, @Nullable Object value);

    abstract void addBoxed(int index, @Nullable Object value);

    /** Drops the references in slots that are no longer in use. Primitives can stay. */
    void forget(int from, int to) {}

    /** Adds a slot at the end and returns its index. It may replace the array. */
    final int append() {
        int index = size;
        if (index >= threshold) {
            prepareAppend();
        }
        size = index + 1;
        return index;
    }

    /** Adds {@code count} slots before an index, for the caller to fill. */
    final void openGap(int index, int count) {
        checkWritable();
        checkPosition(index, size);
        if (count < 0) {
            throw new IllegalArgumentException("cannot insert " + count + " elements");
        }
        makeRoomFor(count);
        System.arraycopy(array(0), index, array(0), index + count, size - index);
        size += count;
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

    @SuppressWarnings("ReferenceEquality")
    final void insertRange(int index, FlatList<?> other, int from, int to) {
        Objects.checkFromToIndex(from, to, other.size);
        int count = to - from;
        if (other == this) {
            openGap(index, count);
            // The gap has split the range: the part at or behind it has moved on by count.
            int before = Math.max(0, Math.min(to, index) - from);
            System.arraycopy(array(0), from, array(0), index, before);
            if (before < count) {
                System.arraycopy(
                        array(0), from + before + count, array(0), index + before, count - before);
            }
            return;
        }
        checkPosition(index, size);
        // Growing may run a budget's handler, which could change the source.
        long seen = other.version();
        makeRoomFor(count);
        other.checkVersion(seen);
        openGap(index, count);
        System.arraycopy(other.array(0), from, array(0), index, count);
    }

    /**
     * Changes whenever elements come or go. Adding raises the size and all else moves the stamp, so
     * that appending writes one field fewer.
     */
    final long version() {
        checkReadable();
        return (long) stamp << 32 | size;
    }

    final void checkVersion(long seen) {
        if (version() != seen) {
            throw changedMeanwhile();
        }
    }

    final void checkReadable() {
        if (compacting) {
            throw new ConcurrentModificationException(
                    name()
                            + " cannot be read from its own removeIf: read what you need"
                            + " beforehand");
        }
    }

    /** Starts a comparison of two lists. */
    final boolean sameSize(FlatList<?> other) {
        checkReadable();
        other.checkReadable();
        return size == other.size;
    }

    final void checkNotEmpty() {
        checkReadable();
        if (size == 0) {
            throw new NoSuchElementException(name() + " is empty");
        }
    }

    private void prepareAppend() {
        checkWritable();
        makeRoomFor(1);
        threshold = reserved;
    }

    private void makeRoomFor(int count) {
        if (count > reserved - size) {
            grow((long) size + count);
        }
    }

    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException(
                    "Position " + index + " out of bounds for length " + size);
        }
    }
}
