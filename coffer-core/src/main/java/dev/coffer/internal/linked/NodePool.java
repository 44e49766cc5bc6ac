package dev.coffer.internal.linked;

import dev.coffer.Handle;
import dev.coffer.internal.Handles;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.SlotLedger;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The links and handles of a pool's nodes, whatever their values. All the state of the lists and
 * trees lies here. {@link Marks} says what a slot's mark means.
 *
 * <p>A node that awaits a {@link #sweep} still has a live mark, so {@link #liveSlot} and {@link
 * #slotOf} take it for a live one. A head never awaits a sweep.
 *
 * @param <C> the pool's own class
 * @hidden
 */
public abstract class NodePool<C extends NodePool<C>> extends AbstractContainer<C>
        implements HandleContainer<C> {
    /** The part of the layout that is the subclass's. */
    protected static final int VALUES = 5;

    static final int NONE = -1;

    final SlotLedger ledger;

    // The ledger's, kept here so that a step along a list follows no pointer.
    int used;
    private int firstNumber;
    int[] states = ArrayType.INT.empty();

    /** A list is a ring through its head. Siblings and free slots are chains that end in NONE. */
    int[] next = ArrayType.INT.empty();

    /**
     * Unset in the nodes of a singly linked list. A head and a first child have their last here.
     */
    int[] previous = ArrayType.INT.empty();

    /**
     * A tree node's parent, or a list's label: a node that has its list's label is in that list.
     */
    int[] owner = ArrayType.INT.empty();

    /** A tree node's first child, or a head's number of nodes. */
    int[] below = ArrayType.INT.empty();

    /** Moves on when all structures are replaced at once. Never copied. */
    int epoch;

    /** Moves on whenever a list may have ended, so that a list object can trust its last check. */
    long headLosses;

    /** Moves on with every change to any tree. Never copied. */
    int treeChanges;

    int firstFree = NONE;

    /** So many free slots, from the first, may still be marked live and hold a value. */
    int unswept;

    /** Set once a read has swept those. Only a write may then zero {@link #unswept}. */
    volatile boolean swept;

    /** No slot from here on has been taken since the last clear, so they end the chain in order. */
    int reach;

    int lastLabel;

    /** The highest birth of a list. No copy lowers it, so no rollback makes a birth come again. */
    int lastBirth;

    @SuppressWarnings("this-escape") // The ledger reads only what the root has set.
    protected NodePool(ArrayAllocator allocator) {
        super(allocator);
        ledger = new SlotLedger(this);
        readLedger();
    }

    protected static StorageLayout layoutOf(int objectBytes, ArrayType<?> values) {
        StorageLayout layout = SlotLedger.layout(objectBytes);
        for (int part = 1; part < VALUES; part++) {
            layout = layout.plus(ArrayType.INT, capacity -> capacity);
        }
        return layout.plus(values, capacity -> capacity);
    }

    /** Returns whether a handle names a node or a list's head. It accepts any number. */
    @Override
    public final boolean isLive(long handle) {
        sweep();
        if (liveSlot(handle) >= 0) {
            return true;
        }
        checkNotWithdrawn();
        return false;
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

    /** Returns whether a live handle names a list's head, which has no value. */
    public final boolean isHead(long handle) {
        return Marks.isHead(mark(slot(handle)));
    }

    /** Returns whether one more node would be refused. */
    public final boolean isFull() {
        return size() == refusesAbove();
    }

    @Override
    public final int leastCapacity() {
        checkNotWithdrawn();
        sweep();
        return ledger.leastCapacity();
    }

    /**
     * Finishes every {@code Unchecked} removal, at a cost of one step for each node that was
     * removed and has not been reused, and lets go of their values. Any checked use of a handle
     * does this first. Call it yourself to choose when it is paid.
     */
    public final void sweep() {
        if (unswept > 0 && !swept) {
            FreeSlots.sweepOnce(this);
        }
    }

    /**
     * Passes the handle of every node and head to an action, which must not change any structure.
     */
    public final void forEach(LongConsumer action) {
        checkNotWithdrawn();
        Objects.requireNonNull(action);
        sweep();
        int seen = stamp;
        for (int slot = 0; slot < reach; slot++) {
            if (mark(slot) < 0) {
                action.accept(handleOf(slot));
                checkStamp(seen);
            }
        }
    }

    /**
     * Returns whether the other is a pool of this class whose handles name equal values and links.
     */
    @Override
    @SuppressWarnings("EqualsGetClass") // The subclasses are final, and hold different types.
    public final boolean equals(@Nullable Object other) {
        return other instanceof NodePool<?> that
                && getClass() == that.getClass()
                && size() == that.size()
                && NodeContents.areEqual(this, that);
    }

    @Override
    public final int hashCode() {
        checkNotWithdrawn();
        return NodeContents.hash(this);
    }

    /** Returns the values of all nodes as {@code [1, 2]}, in no structure's order. */
    @Override
    public final String toString() {
        checkNotWithdrawn();
        return NodeContents.text(this);
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 1 -> next;
            case 2 -> previous;
            case 3 -> owner;
            case 4 -> below;
            default -> states;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 1 -> next = (int[]) array;
            case 2 -> previous = (int[]) array;
            case 3 -> owner = (int[]) array;
            case 4 -> below = (int[]) array;
            default -> states = ledger.useStates(array);
        }
    }

    @Override
    protected final void clearElements() {
        newEpoch();
        forgetUnswept();
        int touched = ledger.hasRetired() ? used : reach;
        firstFree = touched < used ? touched : NONE;
        reach = 0;
        for (int slot = touched - 1; slot >= 0; slot--) {
            if (mark(slot) != SlotLedger.RETIRED) {
                FreeSlots.add(this, slot);
            }
        }
        if (ledger.replaceRetired()) {
            FreeSlots.forgetDropped(this);
        }
    }

    @Override
    protected final void prepareCopy(C source) {
        NodePool<C> that = source;
        reserveToMirror(that.used, that.size);
    }

    @Override
    protected final void copyElements(C source) {
        NodePool<C> that = source;
        that.sweep();
        synchronized (that) {
            ledger.copyFrom(that.ledger);
            readLedger();
            for (int part = 1; part <= VALUES; part++) {
                System.arraycopy(that.array(part), 0, array(part), 0, used);
            }
        }
        firstFree = that.firstFree;
        reach = that.reach;
        lastLabel = that.lastLabel;
        lastBirth = Math.max(lastBirth, that.lastBirth);
    }

    @Override
    protected final boolean isGated() {
        return threshold() < 0;
    }

    @Override
    protected final Logging logging() {
        return NodeLogging.BY_SLOT;
    }

    @Override
    protected final long sumOf(int lane, int from, int to) {
        return NodeContents.sumOf(this, from, to);
    }

    /** The pool is swept whenever this runs. */
    @Override
    protected final void passScalars(Scalars scalars) {
        ledger.passScalars(scalars);
        readLedger();
        firstFree = scalars.pass(firstFree);
        reach = scalars.pass(reach);
        lastLabel = scalars.pass(lastLabel);
        lastBirth = Math.max(lastBirth, scalars.pass(lastBirth));
        if (scalars.isRestoring()) {
            forgetUnswept();
            headLosses++;
        }
    }

    @Override
    protected final void swapState(C other) {
        NodePool<C> that = other;
        sweep();
        that.sweep();
        forgetUnswept();
        that.forgetUnswept();
        ledger.swap(that.ledger);
        readLedger();
        that.readLedger();
        int myReach = reach;
        reach = that.reach;
        that.reach = myReach;
        lastBirth = Math.max(lastBirth, that.lastBirth);
        that.lastBirth = lastBirth;
        int myFirstFree = firstFree;
        firstFree = that.firstFree;
        that.firstFree = myFirstFree;
        int myLastLabel = lastLabel;
        lastLabel = that.lastLabel;
        that.lastLabel = myLastLabel;
        newEpoch();
        that.newEpoch();
    }

    @Override
    protected final void arrange(int capacity) {
        if (ledger.cutTo(capacity)) {
            FreeSlots.forgetDropped(this);
        }
    }

    @Override
    protected final void identityChanged() {
        ledger.setApartBy(ledger.identity());
        readLedger();
    }

    @Override
    protected final void validateElements() {
        sweep();
        ledger.validate();
        int free = 0;
        for (int slot = firstFree; slot != NONE; slot = next[slot]) {
            require(
                    mark(slot) == Marks.FREE && ++free <= ledger.freeCount(),
                    "a node is listed as free");
        }
        require(free == ledger.freeCount(), "a free slot is lost");
        int reached = 0;
        for (int slot = 0; slot < reach; slot++) {
            if (Marks.isHead(mark(slot))) {
                reached += 1 + Rings.validate(this, slot);
            } else if (mark(slot) == Marks.TREE_NODE && owner[slot] == NONE) {
                reached += Trees.validate(this, slot);
            }
        }
        require(reached == size, "a node is in no list, or is its own ancestor");
    }

    protected abstract @Nullable Object boxed(int slot);

    protected abstract long addValue(long checksum, int slot);

    protected abstract int hashOfValue(int slot);

    /** The other pool is of the same class. */
    protected abstract boolean hasEqualValue(int slot, NodePool<?> other, int otherSlot);

    /** Returns what tells a list from one that got the same head after a rollback. */
    protected abstract int birthOf(int head);

    /** Keeps a birth where a head has no value. */
    protected abstract void setBirth(int head, int birth);

    /** Drops the reference in a slot. Primitives can stay. */
    protected void forget(int slot) {}

    /** Takes a slot for a new node, with its links unset. It may replace the arrays. */
    final int allocate(int mark) {
        checkWritable();
        int slot = firstFree;
        if (slot == NONE || unswept > 0 || SlotLedger.isSpent(states, slot)) {
            slot = FreeSlots.find(this);
        } else {
            firstFree = next[slot];
        }
        touched(0, 2 * slot);
        SlotLedger.issue(states, firstNumber, slot);
        if (slot >= reach) {
            reach = slot + 1;
        }
        setMark(slot, mark);
        size++;
        changed();
        return slot;
    }

    /** Frees a node that is in no structure any more. */
    final void free(int slot) {
        beforeRemoval();
        FreeSlots.add(this, slot);
        if (unswept > 0) {
            unswept++;
        }
        size--;
    }

    /** Frees so many nodes of a list, from this one on. The caller mends the links. */
    final void freeRun(int first, int count) {
        beforeRemoval();
        int freed = 0;
        int top = firstFree;
        for (int slot = first; freed < count && mark(slot) == Marks.LIST_NODE; freed++) {
            int following = next[slot];
            setMark(slot, Marks.FREE);
            forget(slot);
            setNext(slot, top);
            top = slot;
            slot = following;
        }
        firstFree = top;
        unswept += unswept > 0 ? freed : 0;
        size -= freed;
        require(freed == count, Rings.BROKEN);
    }

    /** Frees a chain of nodes in constant time, and leaves the rest to {@link #sweep}. */
    final void discard(int first, int last, int count) {
        beforeRemoval();
        if (unswept > 0 && swept) {
            forgetUnswept();
        }
        // With its ends marked now, even an Unchecked method refuses the same range again.
        setMark(first, Marks.FREE);
        setMark(last, Marks.FREE);
        setNext(last, firstFree);
        firstFree = first;
        unswept += count;
        size -= count;
    }

    final int newBirth() {
        return ++lastBirth;
    }

    /** Returns a label that no node has. */
    final int newLabel() {
        if (lastLabel == Integer.MAX_VALUE) {
            restartLabels();
        }
        return ++lastLabel;
    }

    /** Returns the slot of a live handle, or throws. */
    final int slot(long handle) {
        sweep();
        return slotOf(handle);
    }

    /** Returns the slot of a live node that has a value, or throws. */
    protected final int valueSlot(long handle) {
        int slot = slot(handle);
        if (Marks.isHead(mark(slot))) {
            throw wrongRole(slot, "a node with a value");
        }
        return slot;
    }

    final long handle(int slot) {
        return slot == NONE ? Handle.NONE : handleOf(slot);
    }

    final int mark(int slot) {
        return SlotLedger.mark(states, slot);
    }

    /** Returns the slot of a live handle, or -1 for any other number. */
    final int liveSlot(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        return slot >= 0 && slot < used && SlotLedger.holds(states, slot, handle, size) ? slot : -1;
    }

    /** Returns the slot of a live handle, or throws with the reason why it has none. */
    final int slotOf(long handle) {
        int slot = Handles.slot(handle) - firstNumber;
        if (slot < 0 || slot >= used || !SlotLedger.holds(states, slot, handle, size)) {
            throw ledger.rejection(handle);
        }
        return slot;
    }

    /** Returns the slot of a node that is plainly in a list, or -1 if that takes more checks. */
    final int labelledSlot(int head, long node) {
        int slot = Handles.slot(node) - firstNumber;
        boolean plain =
                unswept == 0
                        && slot >= 0
                        && slot < used
                        // No other mark is as low as a list node's.
                        && SlotLedger.holds(states, slot, node, Marks.LIST_NODE + 1)
                        && owner[slot] == owner[head];
        return plain ? slot : -1;
    }

    /** Returns the handle that a slot gave out last. */
    protected final long handleOf(int slot) {
        return SlotLedger.handleOf(states, firstNumber, slot);
    }

    final void setMark(int slot, int mark) {
        touched(0, 2 * slot + 1);
        SlotLedger.setMark(states, slot, mark);
    }

    final void setNext(int slot, int value) {
        next[touched(1, slot)] = value;
    }

    final void setPrevious(int slot, int value) {
        previous[touched(2, slot)] = value;
    }

    final void setOwner(int slot, int value) {
        owner[touched(3, slot)] = value;
    }

    final void setBelow(int slot, int value) {
        below[touched(4, slot)] = value;
    }

    /** Follows a ledger that was loaded. Any slot may have been taken since the last clear. */
    final void adoptLoadedSlots(int live) {
        readLedger();
        reach = used;
        size = live;
    }

    /** Ends the pool's own walks. */
    final void relinked() {
        changed();
    }

    final IllegalArgumentException wrongRole(int slot, String needed) {
        return new IllegalArgumentException(
                "this needs "
                        + needed
                        + ", but the handle names "
                        + Marks.describe(mark(slot))
                        + " in "
                        + name());
    }

    final void forgetUnswept() {
        unswept = 0;
        swept = false;
    }

    final void newEpoch() {
        epoch++;
        headLosses++;
    }

    private void restartLabels() {
        lastLabel = 0;
        for (int slot = 0; slot < reach; slot++) {
            if (Marks.isHead(mark(slot))) {
                setOwner(slot, ++lastLabel);
                setMark(slot, mark(slot) | Marks.UNLABELLED);
            } else if (mark(slot) == Marks.LIST_NODE) {
                setOwner(slot, 0);
            }
        }
    }

    final void readLedger() {
        used = ledger.used();
        firstNumber = ledger.firstNumber();
    }
}
