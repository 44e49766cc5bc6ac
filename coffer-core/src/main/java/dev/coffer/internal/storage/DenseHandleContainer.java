package dev.coffer.internal.storage;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;

/**
 * A container of handles whose entries lie packed at the positions from zero, and may move among
 * them. A slot's mark is its position.
 *
 * @param <C> the container's own class
 */
public abstract class DenseHandleContainer<C extends DenseHandleContainer<C>>
        extends HandleContainer<C> {
    /** The number of the first part of the layout that is the subclass's. */
    protected static final int OWN_PARTS = 2;

    /**
     * By position: the entries' slots below {@code size}, then the free ones up to {@link #listed}.
     * So lowering the size frees slots, with no list to link them into.
     */
    private int[] slots = ArrayType.INT.empty();

    /** The number of slots that are live or free. The threshold is this, or zero. */
    private int listed;

    /** Starts a growable container with no storage. */
    protected DenseHandleContainer(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Starts a layout with the parts below {@link #OWN_PARTS}. */
    protected static StorageLayout denseLayout(int objectBytes) {
        return handleLayout(objectBytes).plus(ArrayType.INT, capacity -> capacity);
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? super.array(part) : slots;
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == 0) {
            super.setArray(part, array);
        } else {
            slots = (int[]) array;
        }
    }

    @Override
    protected void copyElements(C source) {
        super.copyElements(source);
        DenseHandleContainer<C> that = source;
        System.arraycopy(that.slots, 0, slots, 0, that.listed);
        listed = that.listed;
        setThreshold(0);
    }

    @Override
    protected void swapState(C other) {
        super.swapState(other);
        DenseHandleContainer<C> that = other;
        int mine = listed;
        listed = that.listed;
        that.listed = mine;
    }

    @Override
    protected final void forgetDroppedSlots() {
        int kept = 0;
        for (int position = 0; position < listed; position++) {
            if (slots[position] < used) {
                link(slots[position], kept++);
            }
        }
        listed = kept;
        setThreshold(0);
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        require(listed == size + freeSlotCount(), "a free slot is lost");
        for (int position = 0; position < listed; position++) {
            int slot = slots[position];
            require(
                    slot >= 0 && slot < used && mark(slot) == position,
                    "a slot and its position disagree");
        }
    }

    /** Returns the slot that is listed at a position. */
    protected final int slotAt(int position) {
        return slots[position];
    }

    /** Returns the position of a handle's entry, or throws with the reason why it has none. */
    protected final int positionOf(long handle) {
        return mark(slotOf(handle));
    }

    /** Lists a slot at a position. */
    protected final void link(int slot, int position) {
        slots[position] = slot;
        setMark(slot, position);
    }

    /** Starts an insert, and returns the slot that is listed at the position {@code size}. */
    protected final int freeSlot() {
        if (size < threshold()) {
            int slot = slots[size];
            if (!isSpent(slot)) {
                return slot;
            }
        }
        return listFreeSlot();
    }

    /** Frees a slot, and lists the last one at its position. The caller moves its data. */
    protected final void removeBySwap(int slot) {
        beforeRemoval();
        int position = mark(slot);
        int last = --size;
        link(slots[last], position);
        link(slot, last);
    }

    private int listFreeSlot() {
        checkWritable();
        setThreshold(0);
        while (size < listed && isSpent(slots[size])) {
            int spent = slots[size];
            link(slots[--listed], size);
            retire(spent);
        }
        if (size == 0) {
            replaceRetired();
        }
        if (size == listed) {
            int slot = newSlot();
            link(slot, listed++);
        }
        setThreshold(listed);
        return slots[size];
    }
}
