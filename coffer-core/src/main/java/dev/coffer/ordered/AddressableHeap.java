package dev.coffer.ordered;

import dev.coffer.Handle;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.Handles;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.StorageLayout;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * What the addressable heaps of every priority type share, such as {@link IntAddressableHeap}: the
 * {@linkplain Handle handles} and the payloads.
 *
 * <p>An entry keeps one slot for life, and its handle names that slot. So a heap cannot shrink
 * below {@link #leastCapacity}, and a copy needs a slot for each one that its source has used.
 *
 * <p>A slot retires after 2<sup>31</sup> - 1 entries, and then takes up one place of the capacity
 * until the heap is cleared.
 *
 * @param <C> the heap's own class
 */
public abstract class AddressableHeap<C extends AddressableHeap<C>> extends FlatHeap<C> {
    static final int KEYS = 0;
    static final int SLOTS = 1;
    static final int POSITIONS = 2;
    static final int GENERATIONS = 3;
    static final int PAYLOADS = 4;

    private static final int OBJECT_BYTES = 104;

    /** The position of a retired slot: beyond every size. */
    private static final int RETIRED = Integer.MAX_VALUE;

    /** Shrinking keeps a slot beyond this generation, or new slots would start with few left. */
    private static final int WORN = Handles.LAST_GENERATION / 2;

    /**
     * By position: the entries' slots below {@code size}, then the free ones up to {@link #listed}.
     * So lowering the size frees slots, with no list to link them into.
     */
    private int[] slots = ArrayType.INT.empty();

    /** By slot: the inverse of {@link #slots}. A slot is live if its position is below the size. */
    private int[] positions = ArrayType.INT.empty();

    /** By slot: the generation that it gave out last. */
    private int[] generations = ArrayType.INT.empty();

    private long[] payloads = ArrayType.LONG.empty();

    /** The number of slots that are live, free or retired. */
    private int used;

    /** The number of slots that are live or free. */
    private int listed;

    /** The highest generation of any slot that was dropped. New slots go on from it. */
    private int droppedGeneration;

    /** What handles call slot zero. All lower numbers have retired. */
    private int firstNumber;

    /** The most slots that were in use at once, since {@link #firstNumber} was set. */
    private int mostUsed;

    AddressableHeap(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> keys) {
        StorageLayout layout = StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH);
        ArrayType<?>[] parts = {keys, ArrayType.INT, ArrayType.INT, ArrayType.INT, ArrayType.LONG};
        for (ArrayType<?> part : parts) {
            layout = layout.plus(part, capacity -> capacity);
        }
        return layout;
    }

    /** Returns whether a handle names an entry of this heap. It accepts any number. */
    public final boolean isLive(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        return slot >= 0
                && slot < used
                && Handles.hasGeneration(handle, generations[slot])
                && positions[slot] < size;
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
        removePosition(positions[slot]);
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
            if (positions[slot] < size) {
                int seen = stamp;
                boolean passes = test.test(handleOf(slot));
                checkStamp(seen);
                if (passes) {
                    removePosition(positions[slot]);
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

    /**
     * Returns the least that {@link #setCapacity} accepts. It can exceed the size, since an entry
     * that was added while the heap was large keeps its high slot.
     */
    @Override
    public final int leastCapacity() {
        int least = size == 0 ? 0 : used;
        while (least > 0 && positions[least - 1] >= size && generations[least - 1] <= WORN) {
            least--;
        }
        return least;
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
        return switch (part) {
            case SLOTS -> slots;
            case POSITIONS -> positions;
            case GENERATIONS -> generations;
            default -> payloads;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case SLOTS -> slots = (int[]) array;
            case POSITIONS -> positions = (int[]) array;
            case GENERATIONS -> generations = (int[]) array;
            default -> payloads = (long[]) array;
        }
    }

    @Override
    protected void clearElements() {
        if (listed < used) {
            renumber();
        }
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameOrder(source);
        AddressableHeap<C> that = source;
        reserveToMirror(that.used, that.size);
    }

    @Override
    protected final void copyElements(C source) {
        AddressableHeap<C> that = source;
        for (int part = KEYS; part <= PAYLOADS; part++) {
            int count = part == KEYS ? that.size : that.used;
            System.arraycopy(that.array(part), 0, array(part), 0, count);
        }
        setCounts(that.used, that.listed, that.droppedGeneration, that.firstNumber, that.mostUsed);
    }

    @Override
    protected final void swapState(C other) {
        checkSameOrder(other);
        AddressableHeap<C> that = other;
        int myUsed = used;
        int myListed = listed;
        int myDropped = droppedGeneration;
        int myFirstNumber = firstNumber;
        int myMostUsed = mostUsed;
        setCounts(that.used, that.listed, that.droppedGeneration, that.firstNumber, that.mostUsed);
        that.setCounts(myUsed, myListed, myDropped, myFirstNumber, myMostUsed);
    }

    /** Drops the slots that a shrink cuts off. */
    @Override
    protected final void arrange(int capacity) {
        if (capacity >= used) {
            return;
        }
        for (int slot = capacity; slot < used; slot++) {
            droppedGeneration = Math.max(droppedGeneration, generations[slot]);
        }
        int kept = size;
        for (int position = size; position < listed; position++) {
            if (slots[position] < capacity) {
                link(slots[position], kept++);
            }
        }
        listed = kept;
        used = capacity;
        if (size == 0 && droppedGeneration > WORN) {
            renumber();
        }
    }

    @Override
    protected void validateElements() {
        require(size <= listed && listed <= used && used <= reserved, "the slot counts disagree");
        int retired = 0;
        for (int slot = 0; slot < used; slot++) {
            int position = positions[slot];
            if (position == RETIRED) {
                require(generations[slot] == Handles.LAST_GENERATION, "a slot retired early");
                retired++;
            } else {
                require(
                        position >= 0 && position < listed && slots[position] == slot,
                        "a slot and its position disagree");
                require(position >= size || generations[slot] > 0, "an entry has no generation");
            }
        }
        require(listed + retired == used, "a slot is lost");
    }

    abstract Object getBoxed(int position);

    final int slotAt(int position) {
        return slots[position];
    }

    final long handleAt(int position) {
        return handleOf(slots[position]);
    }

    final long payloadAt(int position) {
        return payloads[slots[position]];
    }

    /** Returns the position of a handle's entry, or throws with the reason why it has none. */
    final int positionOf(long handle) {
        return positions[slotOf(handle)];
    }

    final void link(int slot, int position) {
        slots[position] = slot;
        positions[slot] = position;
    }

    /** Returns the slot for a new entry, which is listed at the position {@code size}. */
    final int freeSlot() {
        if (size == listed || generations[slots[size]] == Handles.LAST_GENERATION) {
            listFreeSlot();
        }
        return slots[size];
    }

    /** Starts a slot's next generation, and returns its handle. */
    final long issue(int slot, long payload) {
        payloads[slot] = payload;
        generations[slot]++;
        return handleOf(slot);
    }

    private long handleOf(int slot) {
        return Handles.of(firstNumber + slot, generations[slot]);
    }

    private int slotOf(long handle) {
        if (!isLive(handle)) {
            throw Handles.rejection(handle, name(), lastGeneration(Handles.slot(handle)));
        }
        return Handles.slot(handle) - firstNumber;
    }

    private int lastGeneration(int number) {
        long slot = Integer.toUnsignedLong(number) - firstNumber;
        if (slot < 0) {
            return Handles.LAST_GENERATION;
        }
        return slot < used ? generations[(int) slot] : slot < mostUsed ? droppedGeneration : 0;
    }

    private void listFreeSlot() {
        while (size < listed && generations[slots[size]] == Handles.LAST_GENERATION) {
            int spent = slots[size];
            link(slots[--listed], size);
            positions[spent] = RETIRED;
        }
        if (size == 0 && listed < used) {
            renumber();
        }
        if (size == listed) {
            checkHandlesLeft();
            if (used == reserved) {
                grow(used + 1L);
            }
            generations[used] = droppedGeneration;
            link(used++, listed++);
            mostUsed = Math.max(mostUsed, used);
        }
    }

    private void checkHandlesLeft() {
        if (droppedGeneration == Handles.LAST_GENERATION) {
            throw new ContainerFullException(name() + " has given out every possible handle");
        }
        if (used == refusesAbove() && listed < used) {
            throw new ContainerFullException(
                    name()
                            + " is full: "
                            + (used - listed)
                            + " of its "
                            + used
                            + " slots ran out of generations and retired. clear() replaces them");
        }
    }

    /**
     * Retires every slot number so far, so that the storage can serve new ones with all their
     * generations ahead. No entry may be live. It does nothing if the numbers have run out.
     */
    private void renumber() {
        if (mostUsed <= Integer.MAX_VALUE - firstNumber) {
            setCounts(0, 0, 0, firstNumber + mostUsed, 0);
        }
    }

    private void setCounts(
            int used, int listed, int droppedGeneration, int firstNumber, int mostUsed) {
        this.used = used;
        this.listed = listed;
        this.droppedGeneration = droppedGeneration;
        this.firstNumber = firstNumber;
        this.mostUsed = mostUsed;
    }
}
