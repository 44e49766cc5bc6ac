package dev.coffer.internal.storage;

import dev.coffer.internal.Handles;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;

/**
 * A container of handles whose entries lie packed at the positions from zero, and may move among
 * them. A slot's mark is its position.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class DenseHandleContainer<C extends DenseHandleContainer<C>>
        extends AbstractContainer<C> implements HandleContainer<C> {
    /** The number of the first part of the layout that is the subclass's. */
    protected static final int OWN_PARTS = 2;

    private final SlotLedger ledger;

    // The ledger's, kept here so that a look-up follows no pointer.
    protected int used;
    private int firstNumber;
    private int[] states = ArrayType.INT.empty();

    /**
     * By position: the entries' slots below {@code size}, then the free ones up to {@link #listed}.
     * So lowering the size frees slots, with no list to link them into.
     */
    private int[] slots = ArrayType.INT.empty();

    /** The number of slots that are live or free. The threshold is this, or zero. */
    private int listed;

    /** Starts a growable container with no storage. */
    @SuppressWarnings("this-escape") // The ledger reads only what the root has set.
    protected DenseHandleContainer(ArrayAllocator allocator) {
        super(allocator);
        ledger = new SlotLedger(this);
        readLedger();
    }

    /** Starts a layout with the parts below {@link #OWN_PARTS}. */
    protected static StorageLayout denseLayout(int objectBytes) {
        return SlotLedger.layout(objectBytes).plus(ArrayType.INT, capacity -> capacity);
    }

    @Override
    public final boolean isLive(long handle) {
        return liveSlot(handle) >= 0;
    }

    @Override
    public final void seedHandles(long seed) {
        ledger.seed(seed);
        readLedger();
    }

    @Override
    public final void placedAt(int level, int place) {
        ledger.placeAt(level, place);
    }

    @Override
    public final int leastCapacity() {
        checkNotWithdrawn();
        return ledger.leastCapacity();
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? states : slots;
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == 0) {
            states = ledger.useStates(array);
        } else {
            slots = (int[]) array;
        }
    }

    @Override
    protected void clearElements() {
        if (ledger.replaceRetired()) {
            forgetDroppedSlots();
        }
    }

    @Override
    protected void prepareCopy(C source) {
        reserveToMirror(source.used, source.size);
    }

    @Override
    protected void copyElements(C source) {
        DenseHandleContainer<C> that = source;
        ledger.copyFrom(that.ledger);
        readLedger();
        System.arraycopy(that.slots, 0, slots, 0, that.listed);
        listed = that.listed;
        setThreshold(0);
    }

    @Override
    protected final boolean isGated() {
        return threshold() < 0;
    }

    @Override
    protected Logging logging() {
        return DenseLogging.BY_ARRAY;
    }

    @Override
    protected void passScalars(Scalars scalars) {
        ledger.passScalars(scalars);
        readLedger();
        listed = scalars.pass(listed);
    }

    /** Sums lane 0, which has each live slot's handle and position. A subclass sums its own. */
    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int turn = 0, turns = lane == 0 ? slotTurns(from, to) : 0; turn < turns; turn++) {
            int slot = slotInTurn(from, to, turn);
            sum += slot < 0 ? 0 : Logging.term(mark(slot), handleOf(slot));
        }
        return sum;
    }

    /** Returns how many turns of {@link #slotInTurn} find the live slots in a range. */
    protected final int slotTurns(int from, int to) {
        return to == Logging.ALL ? size : Math.min(to, used) - from;
    }

    /**
     * Returns a live slot, or -1. All slots are found by position, so that free ones cost nothing.
     */
    protected final int slotInTurn(int from, int to, int turn) {
        if (to == Logging.ALL) {
            return slots[turn];
        }
        return mark(from + turn) < size ? from + turn : -1;
    }

    @Override
    protected void swapState(C other) {
        DenseHandleContainer<C> that = other;
        ledger.swap(that.ledger);
        readLedger();
        that.readLedger();
        int mine = listed;
        listed = that.listed;
        that.listed = mine;
    }

    @Override
    protected void arrange(int capacity) {
        if (ledger.cutTo(capacity)) {
            forgetDroppedSlots();
        }
    }

    @Override
    protected void validateElements() {
        ledger.validate();
        require(listed == size + ledger.freeCount(), "a free slot is lost");
        for (int position = 0; position < listed; position++) {
            int slot = slots[position];
            require(
                    slot >= 0 && slot < used && mark(slot) == position,
                    "a slot and its position disagree");
        }
    }

    /** A subclass calls this too when its {@linkplain #addTraits traits} change. */
    @Override
    protected final void identityChanged() {
        ledger.setApartBy(addTraits(ledger.identity()));
        readLedger();
    }

    /** Returns a checksum with whatever else sets this container's handles apart in it. */
    protected long addTraits(long checksum) {
        return checksum;
    }

    /** Writes the field that says which handles come next. */
    protected final void saveSlots(Encoder out) {
        ledger.save(out);
        for (int position = size; position < listed; position++) {
            out.cell(handleOf(slots[position]));
        }
        out.end();
    }

    /** Takes the storage, the size and all slots from a save. The caller fills the positions. */
    protected final void loadSlots(SavedNode in, SavedColumn handles, C target) {
        SavedColumn free = ledger.load(in, target, handles.count);
        readLedger();
        size = handles.count;
        for (listed = 0; listed < size + free.count; listed++) {
            long handle = listed < size ? handles.longAt(listed) : free.longAt(listed - size);
            slots[listed] = ledger.loadSlot(handle, listed);
        }
    }

    /** Returns a slot's position. */
    protected final int mark(int slot) {
        return SlotLedger.mark(states, slot);
    }

    /** Returns the slot of a live handle, or -1 for any other number. */
    protected final int liveSlot(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        if (slot >= 0 && slot < used && SlotLedger.holds(states, slot, handle, size)) {
            return slot;
        }
        checkNotWithdrawn();
        return -1;
    }

    /** Returns the slot of a live handle, or throws with the reason why it has none. */
    protected final int slotOf(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        if (slot < 0 || slot >= used || !SlotLedger.holds(states, slot, handle, size)) {
            throw ledger.rejection(handle);
        }
        return slot;
    }

    /** Returns the handle that a slot gave out last. */
    protected final long handleOf(int slot) {
        return SlotLedger.handleOf(states, firstNumber, slot);
    }

    /** Starts the next generation of a {@linkplain #freeSlot free slot}, and returns its handle. */
    protected final long issue(int slot) {
        touched(0, 2 * slot);
        return SlotLedger.issue(states, firstNumber, slot);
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
        slots[touched(1, position)] = slot;
        touched(0, 2 * slot + 1);
        SlotLedger.setMark(states, slot, position);
    }

    /** Starts an insert, and returns the slot that is listed at the position {@code size}. */
    protected final int freeSlot() {
        if (size < threshold()) {
            int slot = slots[size];
            if (!SlotLedger.isSpent(states, slot)) {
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

    /** Does {@link SlotLedger#forgetStanding}. */
    final boolean forgetStanding() {
        return ledger.forgetStanding();
    }

    private int listFreeSlot() {
        checkWritable();
        setThreshold(0);
        while (size < listed && SlotLedger.isSpent(states, slots[size])) {
            int spent = slots[size];
            link(slots[touched(1, --listed)], size);
            ledger.retire(spent);
        }
        if (size == 0 && ledger.replaceRetired()) {
            forgetDroppedSlots();
        }
        if (size == listed) {
            int slot = ledger.newSlot();
            used = slot + 1;
            link(slot, listed++);
        }
        setThreshold(listed);
        return slots[size];
    }

    /** Takes the slots that the ledger has dropped, none of them live, off the list. */
    private void forgetDroppedSlots() {
        readLedger();
        int kept = 0;
        for (int position = 0; position < listed; position++) {
            if (slots[position] < used) {
                link(slots[position], kept++);
            }
        }
        listed = kept;
        setThreshold(0);
    }

    private void readLedger() {
        used = ledger.used();
        firstNumber = ledger.firstNumber();
    }
}
