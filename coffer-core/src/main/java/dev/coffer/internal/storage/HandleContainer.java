package dev.coffer.internal.storage;

import dev.coffer.Checksum;
import dev.coffer.internal.Handles;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;

/**
 * What the containers that give out {@linkplain dev.coffer.Handle handles} share.
 *
 * <p>An entry keeps one slot for life, and its handle names that slot. So such a container cannot
 * shrink below {@link #leastCapacity}, and a copy needs a slot for each one that its source has
 * used.
 *
 * <p>The numbers in its handles start at a point that follows from its class, its name, its
 * budget's path, and its place in a {@code Composite} or a {@code History}, as those are when it
 * gives out its first handle. So it refuses the handles of a container that differs in any of them,
 * and peers that set it up alike get the same handles. Peers that cannot do that call {@link
 * #seedHandles}.
 *
 * <p>A slot retires after more than two billion entries, and then takes up one place of the
 * capacity until the container is cleared.
 *
 * <p>For the author of a container: beside its generation each slot has a <em>mark</em>, which is
 * the subclass's to set. A slot is live exactly while its mark is below the size.
 *
 * @param <C> the container's own class
 */
public abstract class HandleContainer<C extends HandleContainer<C>> extends AbstractContainer<C> {
    /** The mark of a retired slot: beyond every size. */
    protected static final int RETIRED = Integer.MAX_VALUE;

    /** Shrinking keeps a slot beyond this generation, or new slots would start with few left. */
    private static final int WORN = Handles.LAST_GENERATION / 2;

    /** Stands for the levels once a seed of the user's has replaced all that set this apart. */
    private static final int SEEDED = -1;

    /** The number of slots that are live, free or retired. */
    protected int used;

    /** For each slot the generation that it gave out last and then its mark, in one cache line. */
    private int[] states = ArrayType.INT.empty();

    private int retired;

    /** The highest generation of any slot that was dropped. New slots go on from it. */
    private int droppedGeneration;

    /** What handles called slot zero at first. */
    private int origin;

    /** What handles call slot zero. The numbers from {@link #origin} up to here have retired. */
    private int firstNumber;

    /** The most slots that were in use at once, since {@link #firstNumber} was set. */
    private int mostUsed;

    /** A hash of the class, and of the places that this and its holders were given. Not copied. */
    private int standing = getClass().getSimpleName().hashCode();

    /** How many places {@link #standing} has in it, or {@link #SEEDED}. */
    private int levels;

    /** Starts a growable container with no storage. */
    @SuppressWarnings("this-escape") // It asks only for the allocator, which is set.
    protected HandleContainer(ArrayAllocator allocator) {
        super(allocator);
        startHandlesAt(identity());
    }

    /** Starts a layout whose part 0 belongs to this class. */
    protected static StorageLayout handleLayout(int objectBytes) {
        return StorageLayout.of(objectBytes, ArrayType.MAX_LENGTH / 2)
                .plus(ArrayType.INT, capacity -> 2 * capacity);
    }

    /** Returns whether a handle names an entry of this container. It accepts any number. */
    public boolean isLive(long handle) {
        return liveSlot(handle) >= 0;
    }

    /**
     * Makes the handles follow from a seed alone. Call it with the same seed on peers whose names,
     * budgets or histories differ, such as a server and its clients, and with another seed for each
     * container.
     *
     * @throws IllegalStateException if a handle has been given out
     */
    public final void seedHandles(long seed) {
        checkWritable();
        if (hasGivenHandle()) {
            throw new IllegalStateException(
                    name() + " has given out a handle already: call seedHandles before the first");
        }
        levels = SEEDED;
        startHandlesAt(seed);
    }

    /** Only the first place at each level counts, so a further history changes no handle. */
    @Override
    public final void placedAt(int level, int place) {
        if (level == levels) {
            levels++;
            standing = Long.hashCode(Checksum.add(standing, place));
            setHandlesApart();
        }
    }

    /**
     * Returns the least that {@link #setCapacity} accepts. It can exceed the size, since an entry
     * that was added while the container was large keeps its high slot.
     */
    @Override
    public int leastCapacity() {
        int least = size == 0 ? 0 : used;
        while (least > 0 && mark(least - 1) >= size && generation(least - 1) <= WORN) {
            least--;
        }
        return least;
    }

    @Override
    protected Object array(int part) {
        return states;
    }

    @Override
    protected void setArray(int part, Object array) {
        states = (int[]) array;
    }

    @Override
    protected void clearElements() {
        replaceRetired();
    }

    @Override
    protected void prepareCopy(C source) {
        reserveToMirror(source.used, source.size);
    }

    @Override
    protected void copyElements(C source) {
        HandleContainer<C> that = source;
        System.arraycopy(that.states, 0, states, 0, 2 * that.used);
        setCounts(that.used, that.retired, that.droppedGeneration, that.firstNumber, that.mostUsed);
        origin = that.origin;
    }

    @Override
    protected void swapState(C other) {
        HandleContainer<C> that = other;
        int myUsed = used;
        int myRetired = retired;
        int myDropped = droppedGeneration;
        int myFirstNumber = firstNumber;
        int myMostUsed = mostUsed;
        setCounts(that.used, that.retired, that.droppedGeneration, that.firstNumber, that.mostUsed);
        that.setCounts(myUsed, myRetired, myDropped, myFirstNumber, myMostUsed);
        int myOrigin = origin;
        origin = that.origin;
        that.origin = myOrigin;
    }

    /** Drops the slots that a shrink cuts off. */
    @Override
    protected void arrange(int capacity) {
        if (capacity >= used) {
            return;
        }
        for (int slot = capacity; slot < used; slot++) {
            droppedGeneration = Math.max(droppedGeneration, generation(slot));
            retired -= mark(slot) == RETIRED ? 1 : 0;
        }
        used = capacity;
        forgetDroppedSlots();
        if (size == 0 && droppedGeneration > WORN) {
            renumber();
        }
    }

    @Override
    protected void validateElements() {
        require(size + retired <= used && used <= reserved, "the slot counts disagree");
        int live = 0;
        int spent = 0;
        for (int slot = 0; slot < used; slot++) {
            if (mark(slot) == RETIRED) {
                require(isSpent(slot), "a slot retired early");
                spent++;
            } else if (mark(slot) < size) {
                require(generation(slot) > 0, "an entry has no generation");
                live++;
            }
        }
        require(live == size && spent == retired, "a slot is lost");
    }

    /** Takes every slot from {@link #used} on, none of them live, off the list of free ones. */
    protected abstract void forgetDroppedSlots();

    /** Returns a slot's mark. */
    protected final int mark(int slot) {
        return states[2 * slot + 1];
    }

    /** Sets a slot's mark. */
    protected final void setMark(int slot, int mark) {
        states[2 * slot + 1] = mark;
    }

    /** Returns the slot of a live handle, or -1 for any other number. */
    protected final int liveSlot(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        return slot >= 0
                        && slot < used
                        && Handles.hasGeneration(handle, generation(slot))
                        && mark(slot) < size
                ? slot
                : -1;
    }

    /** Returns the slot of a live handle, or throws with the reason why it has none. */
    protected final int slotOf(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        if (slot < 0
                || slot >= used
                || !Handles.hasGeneration(handle, generation(slot))
                || mark(slot) >= size) {
            throw Handles.rejection(handle, name(), lastGeneration(handle));
        }
        return slot;
    }

    /** Returns the handle that a slot gave out last. */
    protected final long handleOf(int slot) {
        return Handles.of(firstNumber + slot, generation(slot));
    }

    /** Starts the next generation of a slot that is not spent, and returns its handle. */
    protected final long issue(int slot) {
        return Handles.of(firstNumber + slot, ++states[2 * slot]);
    }

    /** Returns whether a slot has given out its last generation. */
    protected final boolean isSpent(int slot) {
        return generation(slot) == Handles.LAST_GENERATION;
    }

    /** Takes a free slot that is spent out of use. */
    protected final void retire(int slot) {
        setMark(slot, RETIRED);
        retired++;
    }

    /** Returns the number of slots that are neither live nor retired. */
    protected final int freeSlotCount() {
        return used - retired - size;
    }

    /** Drops all slots if any has retired. None may be live. */
    protected final void replaceRetired() {
        if (retired > 0) {
            renumber();
        }
    }

    /** Returns a checksum with whatever else sets this container's handles apart in it. */
    protected long addTraits(long checksum) {
        return checksum;
    }

    /**
     * Takes note of a change to what sets the handles apart. It allocates nothing, and does nothing
     * once a handle has been given out.
     */
    protected final void setHandlesApart() {
        if (levels != SEEDED && !hasGivenHandle()) {
            startHandlesAt(addTraits(identity()));
        }
    }

    /** Brings one more slot into use, growing if need be. The caller marks it. */
    protected final int newSlot() {
        if (droppedGeneration == Handles.LAST_GENERATION) {
            throw full(
                    " has given out every possible handle: move its entries to a new"
                            + " container");
        }
        if (used == reserved) {
            growForSlot();
        }
        states[2 * used] = Math.max(droppedGeneration, firstGeneration());
        mostUsed = Math.max(mostUsed, used + 1);
        return used++;
    }

    @Override
    final void identityChanged() {
        setHandlesApart();
    }

    private long identity() {
        Budget budget = storage.allocator.budget();
        long named = Checksum.addObject(Checksum.add(Checksum.START, standing), storage.name);
        return Checksum.addObject(named, budget == null ? null : budget.path());
    }

    /** An insert that failed may have brought the first slot into use. */
    private boolean hasGivenHandle() {
        return firstNumber != origin
                || mostUsed > 1
                || Math.max(droppedGeneration, used == 0 ? 0 : generation(0)) > firstGeneration();
    }

    private void startHandlesAt(long seed) {
        origin = (int) (Checksum.add(Checksum.START, seed) >>> 34);
        firstNumber = origin;
        droppedGeneration = 0;
        if (used > 0) {
            states[0] = firstGeneration();
        }
    }

    /**
     * Returns the generation before a slot's first, below 2<sup>20</sup>. It tells apart two large
     * containers whose slot numbers overlap.
     */
    private int firstGeneration() {
        return (origin * 0x9e3779b9) >>> 12;
    }

    private void growForSlot() {
        if (used == refusesAbove() && retired > 0) {
            throw full(
                    " is full: "
                            + retired
                            + " of its "
                            + used
                            + " slots ran out of generations and retired. clear() replaces them");
        }
        grow(used + 1L);
    }

    private int generation(int slot) {
        return states[2 * slot];
    }

    private int lastGeneration(long handle) {
        long number = Integer.toUnsignedLong(Handles.slot(handle));
        if (number < origin || Handles.generation(handle) <= firstGeneration()) {
            return 0;
        }
        long slot = number - firstNumber;
        if (slot < 0) {
            return Handles.LAST_GENERATION;
        }
        return slot < used ? generation((int) slot) : slot < mostUsed ? droppedGeneration : 0;
    }

    /**
     * Retires every slot number so far, so that the storage can serve new ones with all their
     * generations ahead. No entry may be live. It does nothing if the numbers have run out.
     */
    private void renumber() {
        if (mostUsed <= Integer.MAX_VALUE - firstNumber) {
            setCounts(0, 0, 0, firstNumber + mostUsed, 0);
            forgetDroppedSlots();
        }
    }

    private void setCounts(
            int used, int retired, int droppedGeneration, int firstNumber, int mostUsed) {
        this.used = used;
        this.retired = retired;
        this.droppedGeneration = droppedGeneration;
        this.firstNumber = firstNumber;
        this.mostUsed = mostUsed;
    }
}
