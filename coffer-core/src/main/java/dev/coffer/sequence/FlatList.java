package dev.coffer.sequence;

import dev.coffer.internal.ExternalArray;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Objects;

/**
 * What the lists of every element type share, such as {@link IntList} and {@link ObjectList}.
 *
 * @param <C> the list's own class
 */
public abstract class FlatList<C extends FlatList<C>> extends IndexedSequence<C> {
    private static final int OBJECT_BYTES = 64;

    protected FlatList(ArrayAllocator allocator) {
        super(allocator);
    }

    protected static StorageLayout layoutOf(ArrayType<?> type) {
        return StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /** Removes the elements {@code [from..to)}, moving those behind them forward. */
    @Override
    public final void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        if (from < to) {
            beforeRemoval();
            int newSize = size - (to - from);
            ExternalArray.copy(array(0), to, array(0), from, size - to);
            forget(newSize, size);
            size = newSize;
        }
    }

    @Override
    protected final void clearElements() {
        forget(0, size);
    }

    @Override
    protected final void copyElements(C source) {
        ExternalArray.copy(source.array(0), 0, array(0), 0, source.size);
    }

    @Override
    protected void validateElements() {}

    /** Drops the references in slots that are no longer in use. Primitives can stay. */
    void forget(int from, int to) {}

    @Override
    protected final void openGap(int index, int count) {
        prepareGap(index, count);
        ExternalArray.copy(array(0), index, array(0), index + count, size - index);
        size += count;
    }

    @SuppressWarnings("ReferenceEquality")
    protected final void insertRange(int index, FlatList<?> other, int from, int to) {
        Objects.checkFromToIndex(from, to, other.size);
        int count = to - from;
        if (other == this) {
            openGap(index, count);
            // The gap has split the range: the part at or behind it has moved on by count.
            int before = Math.max(0, Math.min(to, index) - from);
            ExternalArray.copy(array(0), from, array(0), index, before);
            if (before < count) {
                ExternalArray.copy(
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
        ExternalArray.copy(other.array(0), from, array(0), index, count);
    }
}
