package dev.coffer.internal.ordered;

import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;

/**
 * The base of the priority queues.
 *
 * @param <C> the heap's own class
 * @hidden
 */
public abstract class ValueHeap<C extends ValueHeap<C>> extends AbstractContainer<C> {
    protected ValueHeap(ArrayAllocator allocator) {
        super(allocator);
    }

    protected static StorageLayout layoutOf(Class<?> heap, ArrayType<?> type) {
        return StorageLayout.of(ObjectSize.of(heap), ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /** Returns whether one more element would be refused. */
    public boolean isFull() {
        return size() == refusesAbove();
    }

    /** Returns the elements as {@code [1, 3, 2]}, in the order of a walk. */
    @Override
    public String toString() {
        checkNotWithdrawn();
        EntryText text = new EntryText(this, false);
        for (int position = 0; position < size; position++) {
            text.add(getBoxed(position), null);
        }
        return text.toString();
    }

    @Override
    protected final void copyElements(C source) {
        System.arraycopy(source.array(0), 0, array(0), 0, source.size);
    }

    protected abstract Object getBoxed(int position);

    protected abstract void addBoxed(Object value);

    /** Removes the element at a position, and returns where the last one went to make up for it. */
    protected abstract int removePosition(int position);

    protected final boolean refusesOffer() {
        checkWritable();
        return size == refusesAbove();
    }

    /** Lets the view, which is no container, grow once before it adds. */
    final void prepareAddAll(int count) {
        makeRoomFor(count);
    }
}
