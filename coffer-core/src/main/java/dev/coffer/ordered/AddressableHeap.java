package dev.coffer.ordered;

import dev.coffer.Handle;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.DenseHandleContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * What the addressable heaps of every priority type share, such as {@link IntAddressableHeap}: the
 * payloads. {@link dev.coffer.internal.storage.HandleContainer} says what handles mean for the
 * capacity.
 *
 * @param <C> the heap's own class
 */
public abstract class AddressableHeap<C extends AddressableHeap<C>>
        extends DenseHandleContainer<C> {
    static final int PAYLOADS = OWN_PARTS;
    static final int KEYS = PAYLOADS + 1;

    /** By slot. */
    private long[] payloads = ArrayType.LONG.empty();

    AddressableHeap(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> keys) {
        return denseLayout(ObjectSize.of(ObjectAddressableHeap.class))
                .plus(ArrayType.LONG, capacity -> capacity)
                .plus(keys, capacity -> capacity);
    }

    /** Returns an entry's payload. */
    public final long payload(long handle) {
        return payloads[slotOf(handle)];
    }

    /** Replaces an entry's payload. */
    public final void setPayload(long handle, long payload) {
        checkWritable();
        payloads[slotOf(handle)] = payload;
    }

    /** Returns the first entry's handle, or throws {@link NoSuchElementException}. */
    public final long firstHandle() {
        checkNotEmpty();
        return handleAt(0);
    }

    /** Returns the first entry's payload, or throws {@link NoSuchElementException}. */
    public final long firstPayload() {
        checkNotEmpty();
        return payloadAt(0);
    }

    /** Scans for an entry with this payload, and returns its handle or {@link Handle#NONE}. */
    public final long findPayload(long payload) {
        for (int position = 0; position < size; position++) {
            if (payloadAt(position) == payload) {
                return handleAt(position);
            }
        }
        return Handle.NONE;
    }

    /** Removes an entry, and returns its payload. */
    public final long remove(long handle) {
        int slot = slotOf(handle);
        removePosition(mark(slot));
        return payloads[slot];
    }

    /**
     * Removes every entry whose handle passes a test, and returns whether there was any. The test
     * may read this heap but not change it. The walk costs the most entries held since the heap
     * last shrank.
     */
    public final boolean removeIf(LongPredicate test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int slot = 0; slot < used; slot++) {
            if (mark(slot) < size) {
                int seen = stamp;
                boolean passes = test.test(handleOf(slot));
                checkStamp(seen);
                if (passes) {
                    removePosition(mark(slot));
                }
            }
        }
        return size < before;
    }

    /**
     * Passes each entry's handle to an action: the first entry, then the rest unsorted. The action
     * must not add or remove entries, or change priorities.
     */
    public final void forEach(LongConsumer action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0; position < size; position++) {
            action.accept(handleAt(position));
            checkStamp(seen);
        }
    }

    /** Returns the priorities and payloads as {@code {1=40, 3=7}}, in the order of a walk. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, true);
        for (int position = 0; position < size; position++) {
            text.add(getBoxed(position), payloadAt(position));
        }
        return text.toString();
    }

    @Override
    protected Object array(int part) {
        return part == PAYLOADS ? payloads : super.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == PAYLOADS) {
            payloads = (long[]) array;
        } else {
            super.setArray(part, array);
        }
    }

    @Override
    protected final void copyElements(C source) {
        super.copyElements(source);
        System.arraycopy(source.array(PAYLOADS), 0, payloads, 0, used);
        System.arraycopy(source.array(KEYS), 0, array(KEYS), 0, source.size);
    }

    abstract Object getBoxed(int position);

    /** Removes the entry at a position, and returns where the last one went to make up for it. */
    abstract int removePosition(int position);

    final long handleAt(int position) {
        return handleOf(slotAt(position));
    }

    final long payloadAt(int position) {
        return payloads[slotAt(position)];
    }

    /** Starts a slot's next generation, and returns its handle. */
    final long issue(int slot, long payload) {
        payloads[slot] = payload;
        return issue(slot);
    }
}
