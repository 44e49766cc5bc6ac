package dev.coffer.linked;

import dev.coffer.Checksum;
import dev.coffer.Handle;
import dev.coffer.internal.EntryText;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@link IntNodePool} and {@link ObjectNodePool} share: the nodes' links and handles.
 *
 * <p>All the state of the lists and trees lies here, so a copy of the pool is a copy of them all.
 * The size counts every node, and one more for each list. {@link #clear} ends every list and tree,
 * and like a walk of the whole pool costs the most nodes held since the last clear.
 *
 * <p>Some reads finish work that an {@code Unchecked} method put off. They do it under this pool's
 * monitor, so any number of threads may read a pool that none is changing.
 *
 * @param <C> the pool's own class
 */
public abstract class NodePool<C extends NodePool<C>> extends HandleContainer<C> {
    static final int NONE = -1;
    static final int VALUES = 5;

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

    /** Moves on with every change to any tree. Never copied. */
    int treeChanges;

    private int firstFree = NONE;

    /** So many free slots, from the first, may still be marked live and hold a value. */
    private int unswept;

    /** Set once a read has swept those. Only a write may then zero {@link #unswept}. */
    private volatile boolean swept;

    /** No slot from here on has been taken since the last clear, so they end the chain in order. */
    private int reach;

    private int lastLabel;

    /** The highest birth of a list. No copy lowers it, so no rollback makes a birth come again. */
    private int lastBirth;

    NodePool(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> values) {
        StorageLayout layout = handleLayout(176);
        for (int part = 1; part < VALUES; part++) {
            layout = layout.plus(ArrayType.INT, capacity -> capacity);
        }
        return layout.plus(values, capacity -> capacity);
    }

    /** Returns whether a handle names a node or a list's head. It accepts any number. */
    @Override
    public final boolean isLive(long handle) {
        sweep();
        return super.isLive(handle);
    }

    /** Returns whether a live handle names a list's head, which has no value. */
    public final boolean isHead(long handle) {
        return Marks.isHead(mark(slot(handle)));
    }

    /** Returns whether one more node would be refused. */
    public final boolean isFull() {
        return size == refusesAbove();
    }

    @Override
    public final int leastCapacity() {
        sweep();
        return super.leastCapacity();
    }

    /**
     * Finishes every {@code Unchecked} removal, at a cost of one step for each node that was
     * removed and has not been reused, and lets go of their values. Any checked use of a handle
     * does this first. Call it yourself to choose when it is paid.
     */
    public final void sweep() {
        if (unswept > 0 && !swept) {
            sweepOnce();
        }
    }

    /**
     * Passes the handle of every node and head to an action, which must not change any structure.
     */
    public final void forEach(LongConsumer action) {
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
        if (!(other instanceof NodePool<?> that)
                || getClass() != that.getClass()
                || size != that.size) {
            return false;
        }
        sweep();
        for (int slot = 0; slot < reach; slot++) {
            if (mark(slot) < 0 && !isMirroredIn(that, slot)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public final int hashCode() {
        sweep();
        int hash = 0;
        for (int slot = 0; slot < reach; slot++) {
            hash += hasValue(slot) ? hashOfValue(slot) : 0;
        }
        return hash;
    }

    /** Returns the values of all nodes as {@code [1, 2]}, in no structure's order. */
    @Override
    public final String toString() {
        sweep();
        EntryText text = new EntryText(this, false);
        for (int slot = 0; slot < reach; slot++) {
            if (hasValue(slot)) {
                text.add(boxed(slot), null);
            }
        }
        return text.toString();
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 1 -> next;
            case 2 -> previous;
            case 3 -> owner;
            case 4 -> below;
            default -> super.array(part);
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 1 -> next = (int[]) array;
            case 2 -> previous = (int[]) array;
            case 3 -> owner = (int[]) array;
            case 4 -> below = (int[]) array;
            default -> super.setArray(part, array);
        }
    }

    @Override
    protected final void clearElements() {
        epoch++;
        forgetUnswept();
        boolean anyRetired = size + freeSlotCount() < used;
        int touched = anyRetired ? used : reach;
        firstFree = touched < used ? touched : NONE;
        reach = 0;
        for (int slot = touched - 1; slot >= 0; slot--) {
            if (mark(slot) != RETIRED) {
                listFree(slot);
            }
        }
        super.clearElements();
    }

    @Override
    protected final void copyElements(C source) {
        NodePool<C> that = source;
        that.sweep();
        synchronized (that) {
            super.copyElements(source);
            for (int part = 1; part <= VALUES; part++) {
                System.arraycopy(that.array(part), 0, array(part), 0, used);
            }
        }
        firstFree = that.firstFree;
        reach = that.reach;
        lastLabel = that.lastLabel;
        lastBirth = Math.max(lastBirth, that.lastBirth);
    }

    /** Labels and the lists' change counts are left out, as they are of {@link #equals}. */
    @Override
    protected final long addToChecksum(long checksum) {
        sweep();
        long sum = checksum;
        for (int slot = 0; slot < reach; slot++) {
            int mark = mark(slot);
            if (mark < 0) {
                sum = Checksum.add(Checksum.add(sum, handleOf(slot)), handle(next[slot]));
                sum =
                        Checksum.add(
                                sum,
                                mark
                                        & (Marks.TREE_NODE
                                                | Marks.HEAD
                                                | Marks.DOUBLY
                                                | Marks.CIRCULAR));
                sum = Marks.isHead(mark) ? sum : addValue(sum, slot);
                sum = mark == Marks.TREE_NODE ? Checksum.add(sum, handle(owner[slot])) : sum;
            }
        }
        return sum;
    }

    @Override
    protected final void swapState(C other) {
        NodePool<C> that = other;
        sweep();
        that.sweep();
        forgetUnswept();
        that.forgetUnswept();
        super.swapState(other);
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
        epoch++;
        that.epoch++;
    }

    @Override
    protected final void forgetDroppedSlots() {
        // A shrink has swept, and a renumbering leaves no slot.
        forgetUnswept();
        reach = Math.min(reach, used);
        int kept = NONE;
        int slot = firstFree;
        firstFree = NONE;
        // Bounded, since a wrong Unchecked removal can close the chain into a loop.
        for (int left = reserved; slot != NONE && left > 0; left--, slot = next[slot]) {
            if (slot < used) {
                if (kept == NONE) {
                    firstFree = slot;
                } else {
                    next[kept] = slot;
                }
                kept = slot;
            }
        }
        if (kept != NONE) {
            next[kept] = NONE;
        }
    }

    @Override
    protected void validateElements() {
        sweep();
        super.validateElements();
        int free = 0;
        for (int slot = firstFree; slot != NONE; slot = next[slot]) {
            require(
                    mark(slot) == Marks.FREE && ++free <= freeSlotCount(),
                    "a node is listed as free");
        }
        require(free == freeSlotCount(), "a free slot is lost");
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

    abstract @Nullable Object boxed(int slot);

    abstract long addValue(long checksum, int slot);

    abstract int hashOfValue(int slot);

    /** The other pool is of the same class. */
    abstract boolean hasEqualValue(int slot, NodePool<?> other, int otherSlot);

    /** Returns what tells a list from one that got the same head after a rollback. */
    abstract int birthOf(int head);

    /** Keeps a birth where a head has no value. */
    abstract void setBirth(int head, int birth);

    /** Drops the reference in a slot. Primitives can stay. */
    void forget(int slot) {}

    /** Takes a slot for a new node, with its links unset. It may replace the arrays. */
    final int allocate(int mark) {
        checkWritable();
        int slot = popFree();
        if (slot == NONE) {
            if (size == 0) {
                replaceRetired();
            }
            slot = newSlot();
        }
        issue(slot);
        reach = Math.max(reach, slot + 1);
        setMark(slot, mark);
        size++;
        changed();
        return slot;
    }

    /** Frees a node that is in no structure any more. */
    final void free(int slot) {
        beforeRemoval();
        listFree(slot);
        unswept += unswept > 0 ? 1 : 0;
        size--;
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
        next[last] = firstFree;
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

    /** Like {@link #slot}, but takes a node that awaits a sweep for a live one. */
    final int unsweptSlot(long handle) {
        return slotOf(handle);
    }

    /**
     * Like {@link #unsweptSlot}, but returns NONE rather than throw. A head never awaits a sweep.
     */
    final int slotOrNone(long handle) {
        return liveSlot(handle);
    }

    /** Returns the slot of a live node that has a value, or throws. */
    final int valueSlot(long handle) {
        int slot = slot(handle);
        if (Marks.isHead(mark(slot))) {
            throw wrongRole(slot, "a node with a value");
        }
        return slot;
    }

    final long handle(int slot) {
        return slot == NONE ? Handle.NONE : handleOf(slot);
    }

    final int markOf(int slot) {
        return mark(slot);
    }

    final void remark(int slot, int mark) {
        setMark(slot, mark);
    }

    /** Starts an operation that changes links. */
    final void beforeWrite() {
        checkWritable();
    }

    /** Moves on whenever any of the pool's structures changes. */
    final int changes() {
        return stamp;
    }

    /** Ends the pool's own walks. */
    final void relinked() {
        changed();
    }

    final void check(boolean invariant, String otherwise) {
        require(invariant, otherwise);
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

    /** Lets a test reach the end of the labels. */
    final void skipLabelsTo(int label) {
        lastLabel = label;
    }

    private synchronized void sweepOnce() {
        if (swept) {
            return;
        }
        for (int slot = firstFree, left = unswept; left > 0; left--, slot = next[slot]) {
            require(slot != NONE, "an Unchecked removal was given a wrong count");
            setMark(slot, Marks.FREE);
            forget(slot);
        }
        swept = true;
    }

    private void forgetUnswept() {
        unswept = 0;
        swept = false;
    }

    private int popFree() {
        while (firstFree != NONE) {
            int slot = firstFree;
            firstFree = next[slot];
            if (unswept > 0) {
                forget(slot);
                if (--unswept == 0 || swept) {
                    forgetUnswept();
                }
            }
            if (!isSpent(slot)) {
                return slot;
            }
            retire(slot);
        }
        return NONE;
    }

    private void listFree(int slot) {
        setMark(slot, Marks.FREE);
        forget(slot);
        next[slot] = firstFree;
        firstFree = slot;
    }

    private void restartLabels() {
        lastLabel = 0;
        for (int slot = 0; slot < reach; slot++) {
            if (Marks.isHead(mark(slot))) {
                owner[slot] = ++lastLabel;
                setMark(slot, mark(slot) | Marks.UNLABELLED);
            } else if (mark(slot) == Marks.LIST_NODE) {
                owner[slot] = 0;
            }
        }
    }

    private boolean hasValue(int slot) {
        return mark(slot) < 0 && !Marks.isHead(mark(slot));
    }

    private boolean isMirroredIn(NodePool<?> that, int slot) {
        long handle = handleOf(slot);
        if (!that.isLive(handle)) {
            return false;
        }
        int theirs = that.slot(handle);
        if (handle(next[slot]) != that.handle(that.next[theirs])) {
            return false;
        }
        if (Marks.isHead(mark(slot))) {
            int kind = Marks.HEAD | Marks.DOUBLY | Marks.CIRCULAR;
            return (mark(slot) & kind) == (that.mark(theirs) & kind);
        }
        return mark(slot) == that.mark(theirs)
                && hasEqualValue(slot, that, theirs)
                && (mark(slot) == Marks.LIST_NODE
                        || handle(owner[slot]) == that.handle(that.owner[theirs]));
    }
}
