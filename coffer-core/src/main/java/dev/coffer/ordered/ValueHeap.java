package dev.coffer.ordered;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.StorageLayout;
import java.util.StringJoiner;

/**
 * What the priority queues of every element type share, such as {@link IntHeap} and {@link
 * ObjectHeap}.
 *
 * @param <C> the heap's own class
 */
public abstract class ValueHeap<C extends ValueHeap<C>> extends FlatHeap<C> {
    private static final int OBJECT_BYTES = 72;

    ValueHeap(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> type) {
        return StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /** Returns whether one more element would be refused. */
    public final boolean isFull() {
        return size == refusesAbove();
    }

    /** Returns the elements as {@code [1, 3, 2]}, in the order of a walk. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public final String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int position = 0; position < size; position++) {
            Object element = getBoxed(position);
            text.add(element == this ? "(this Collection)" : element.toString());
        }
        return text.toString();
    }

    @Override
    protected final void copyElements(C source) {
        System.arraycopy(source.array(0), 0, array(0), 0, source.size);
    }

    abstract Object getBoxed(int position);

    abstract void addBoxed(Object value);

    /** Changes whenever elements come, go or move. */
    final int version() {
        return stamp;
    }

    final void checkVersion(int seen) {
        checkStamp(seen);
    }

    final boolean refusesOffer() {
        checkWritable();
        return isFull();
    }

    final void makeRoomFor(int count) {
        checkWritable();
        if (count > reserved - size) {
            grow((long) size + count);
        }
    }
}
