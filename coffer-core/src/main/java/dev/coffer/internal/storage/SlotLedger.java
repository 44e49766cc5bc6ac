package dev.coffer.internal.storage;

import dev.coffer.Checksum;
import dev.coffer.internal.Handles;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;

/**
 * Which slots a {@link HandleContainer} has, and what their handles are.
 *
 * <p>An entry keeps one slot for life. Beside its generation each slot has a <em>mark</em>, which
 * is the container's to set. A slot is live exactly while its mark is below the container's size.
 *
 * <p>No hot path reads this object. The container keeps its own copies of the array of states,
 * {@link #used()} and {@link #firstNumber()}, and passes them to the static methods. It reads the
 * two numbers again after each call that can change them.
 */
public final class SlotLedger {
    /** The mark of a retired slot: beyond every size. */
    public static final int RETIRED = Integer.MAX_VALUE;

    /** Shrinking keeps a slot beyond this generation, or new slots would start with few left. */
    private static final int WORN = Handles.LAST_GENERATION / 2;

    /** Stands for the levels once a seed of the user's has replaced all that set this apart. */
    private static final int SEEDED = -1;

    /** The mark of a slot that a load has not met yet. */
    private static final int UNSEEN = RETIRED - 2;

    private final AbstractContainer<?> owner;

    /** The number of slots that are live, free or retired. */
    private int used;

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
    private int standing;

    /** How many places {@link #standing} has in it, or {@link #SEEDED}. */
    private int levels;

    /** Starts with no slots. It asks the owner only for its class, name and allocator. */
    public SlotLedger(AbstractContainer<?> owner) {
        this.owner = owner;
        standing = owner.getClass().getSimpleName().hashCode();
        startHandlesAt(identity());
    }

    /** Starts a layout whose part 0 is the array of states. It adds the ledger's own bytes. */
    public static StorageLayout layout(int objectBytes) {
        return StorageLayout.of(
                        objectBytes + ObjectSize.of(SlotLedger.class), ArrayType.MAX_LENGTH / 2)
                .plus(ArrayType.INT, capacity -> 2 * capacity);
    }

    public static int mark(int[] states, int slot) {
        return states[2 * slot + 1];
    }

    public static void setMark(int[] states, int slot, int mark) {
        states[2 * slot + 1] = mark;
    }

    /** Returns whether a slot that is in use holds the entry that a handle names. */
    public static boolean holds(int[] states, int slot, long handle, int size) {
        return Handles.hasGeneration(handle, states[2 * slot]) && states[2 * slot + 1] < size;
    }

    /** Returns the handle that a slot gave out last. */
    public static long handleOf(int[] states, int firstNumber, int slot) {
        return Handles.of(firstNumber + slot, states[2 * slot]);
    }

    /** Starts the next generation of a slot that is not spent, and returns its handle. */
    public static long issue(int[] states, int firstNumber, int slot) {
        return Handles.of(firstNumber + slot, ++states[2 * slot]);
    }

    /** Returns whether a slot has given out its last generation. */
    public static boolean isSpent(int[] states, int slot) {
        return states[2 * slot] == Handles.LAST_GENERATION;
    }

    public int used() {
        return used;
    }

    public int firstNumber() {
        return firstNumber;
    }

    /** Returns the number of slots that are neither live nor retired. */
    public int freeCount() {
        return used - retired - owner.size;
    }

    public boolean hasRetired() {
        return retired > 0;
    }

    /** Installs part 0 of the layout, and returns it. */
    public int[] useStates(Object array) {
        states = (int[]) array;
        return states;
    }

    /** Returns the exception that says why a handle is not live. */
    public RuntimeException rejection(long handle) {
        owner.checkNotWithdrawn();
        return Handles.rejection(handle, owner.name(), lastGeneration(handle));
    }

    /** Does {@link HandleContainer#seedHandles}. */
    public void seed(long seed) {
        owner.checkWritable();
        if (hasGivenHandle()) {
            throw new IllegalStateException(
                    owner.name()
                            + " has given out a handle already: call seedHandles before the first");
        }
        owner.beforeRewrite();
        levels = SEEDED;
        startHandlesAt(seed);
    }

    /** Only the first place at each level counts, so a further history changes no handle. */
    public void placeAt(int level, int place) {
        if (level == levels) {
            levels++;
            standing = Long.hashCode(Checksum.add(standing, place));
            owner.identityChanged();
        }
    }

    /** Undoes {@link #seed} and {@link #placeAt}, and returns whether either had been done. */
    boolean forgetStanding() {
        if (levels == 0) {
            return false;
        }
        levels = 0;
        standing = owner.getClass().getSimpleName().hashCode();
        return true;
    }

    /** Returns a checksum of the owner's class, places, name and budget. */
    public long identity() {
        Budget budget = owner.storage.allocator.budget();
        long named = Checksum.addObject(Checksum.add(Checksum.START, standing), owner.storage.name);
        return Checksum.addObject(named, budget == null ? null : budget.path());
    }

    /** Makes the handles follow from an identity, unless they are seeded or one has been given. */
    public void setApartBy(long identity) {
        if (levels != SEEDED && !hasGivenHandle()) {
            owner.beforeRewrite();
            startHandlesAt(identity);
        }
    }

    /** Brings one more slot into use, growing the owner if need be. The caller marks it. */
    public int newSlot() {
        if (droppedGeneration == Handles.LAST_GENERATION) {
            throw owner.full(
                    " has given out every possible handle: move its entries to a new container");
        }
        if (used == owner.reserved) {
            growForSlot();
        }
        states[owner.touched(0, 2 * used)] = Math.max(droppedGeneration, firstGeneration());
        mostUsed = Math.max(mostUsed, used + 1);
        return used++;
    }

    /** Takes a free slot that is spent out of use. */
    public void retire(int slot) {
        owner.touched(0, 2 * slot + 1);
        setMark(states, slot, RETIRED);
        retired++;
    }

    /** Drops all slots if any has retired, and returns whether it did. None may be live. */
    public boolean replaceRetired() {
        if (retired == 0) {
            return false;
        }
        owner.beforeRewrite();
        renumber();
        return used == 0;
    }

    /** Does {@link HandleContainer#leastCapacity}. */
    public int leastCapacity() {
        int least = owner.size == 0 ? 0 : used;
        while (least > 0
                && mark(states, least - 1) >= owner.size
                && generation(least - 1) <= WORN) {
            least--;
        }
        return least;
    }

    /** Drops the slots that a capacity cuts off, and returns whether there were any. */
    public boolean cutTo(int capacity) {
        if (capacity >= used) {
            return false;
        }
        for (int slot = capacity; slot < used; slot++) {
            droppedGeneration = Math.max(droppedGeneration, generation(slot));
            retired -= mark(states, slot) == RETIRED ? 1 : 0;
        }
        used = capacity;
        if (owner.size == 0 && droppedGeneration > WORN) {
            renumber();
        }
        return true;
    }

    public void passScalars(Scalars scalars) {
        used = scalars.pass(used);
        retired = scalars.pass(retired);
        droppedGeneration = scalars.pass(droppedGeneration);
        origin = scalars.pass(origin);
        firstNumber = scalars.pass(firstNumber);
        mostUsed = scalars.pass(mostUsed);
    }

    public void copyFrom(SlotLedger that) {
        System.arraycopy(that.states, 0, states, 0, 2 * that.used);
        setCounts(that.used, that.retired, that.droppedGeneration, that.firstNumber, that.mostUsed);
        origin = that.origin;
    }

    /**
     * Begins the field that says which handles come next. The owner then writes a cell for each
     * free slot in the order of reuse, with the handle that it gave out last, and ends the node.
     */
    public void save(Encoder out) {
        out.field("handles").begin("slots");
        out.putInt("origin", origin).putInt("first slot", firstNumber);
        out.putInt("most slots", mostUsed).putInt("dropped generation", droppedGeneration);
        out.rows("retired", retired, 1).column("handle", CellType.LONG);
        for (int slot = 0; retired > 0 && slot < used; slot++) {
            if (mark(states, slot) == RETIRED) {
                out.cell(handleOf(states, firstNumber, slot));
            }
        }
        out.rows("free", freeCount(), 1).column("handle", CellType.LONG);
    }

    /**
     * Gives the owner room for the saved slots, and returns the handles of the free ones. The owner
     * then passes each of those and each live one to {@link #loadSlot}.
     */
    public SavedColumn load(SavedNode in, AbstractContainer<?> target, long live) {
        SavedNode saved = in.node("handles");
        SavedColumn spent = saved.rows("retired").column("handle", CellType.LONG);
        SavedColumn free = saved.rows("free").column("handle", CellType.LONG);
        Saving.makeRoom(in, target, owner, live + spent.count + free.count);
        origin = saved.getInt("origin", 0, Integer.MAX_VALUE);
        setCounts(
                owner.reserved,
                spent.count,
                saved.getInt("dropped generation", 0, Handles.LAST_GENERATION),
                saved.getInt("first slot", origin, Integer.MAX_VALUE),
                saved.getInt("most slots", owner.reserved, Integer.MAX_VALUE));
        for (int slot = 0; slot < used; slot++) {
            setMark(states, slot, UNSEEN);
        }
        for (int row = 0; row < spent.count; row++) {
            loadSlot(spent.longAt(row), RETIRED);
        }
        return free;
    }

    /** Marks the slot of a saved handle, and returns it. */
    public int loadSlot(long handle, int mark) {
        int slot = Handles.slot(handle) - firstNumber;
        int generation = Handles.generation(handle);
        Refusal.unless(
                slot >= 0
                        && slot < used
                        && mark(states, slot) == UNSEEN
                        && Handles.hasGeneration(handle, generation),
                "a handle is out of range, or shares its slot");
        states[2 * slot] = generation;
        setMark(states, slot, mark);
        return slot;
    }

    /** Exchanges all but the arrays and what sets each owner apart. */
    public void swap(SlotLedger that) {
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

    public void validate() {
        int size = owner.size;
        owner.require(size + retired <= used && used <= owner.reserved, "the slot counts disagree");
        int live = 0;
        int spent = 0;
        for (int slot = 0; slot < used; slot++) {
            if (mark(states, slot) == RETIRED) {
                owner.require(isSpent(states, slot), "a slot retired early");
                spent++;
            } else if (mark(states, slot) < size) {
                owner.require(generation(slot) > 0, "an entry has no generation");
                live++;
            }
        }
        owner.require(live == size && spent == retired, "a slot is lost");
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
        if (used == owner.refusesAbove() && retired > 0) {
            throw owner.full(
                    " is full: "
                            + retired
                            + " of its "
                            + used
                            + " slots ran out of generations and retired. clear() replaces them");
        }
        owner.grow(used + 1L);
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
