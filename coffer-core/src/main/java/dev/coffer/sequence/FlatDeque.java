package dev.coffer.sequence;

import dev.coffer.internal.ExternalArray;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the deques of every element type share, such as {@link IntDeque} and {@link ObjectDeque}.
 *
 * @param <C> the deque's own class
 */
public abstract class FlatDeque<C extends FlatDeque<C>> extends IndexedSequence<C> {
    private static final int OBJECT_BYTES = 72;

    /** The slot of the first element. */
    protected int head;

    /** The number of slots that the elements wrap round. The array may be longer. */
    int ring;

    private boolean circular;

    protected FlatDeque(ArrayAllocator allocator) {
        super(allocator);
    }

    protected static StorageLayout layoutOf(ArrayType<?> type) {
        return StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                .plus(type, capacity -> capacity);
    }

    /** Returns whether adding at one end of this deque, when it is full, drops the other end. */
    public final boolean isCircular() {
        return circular;
    }

    /** Returns whether one more element would be refused, or would overwrite another. */
    public final boolean isFull() {
        return size == refusesAbove();
    }

    /** Removes the elements {@code [from..to)}, moving those on the shorter side. */
    @Override
    public final void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        int count = to - from;
        if (count == 0) {
            return;
        }
        beforeRemoval();
        if (from < size - to) {
            moveBack(0, count, from);
            forgetElements(0, count);
            head = slot(count);
        } else {
            moveForward(to, from, size - to);
            forgetElements(size - count, size);
        }
        size -= count;
    }

    @Override
    protected final void clearElements() {
        forgetElements(0, size);
        head = 0;
    }

    @Override
    protected final void copyElements(C source) {
        source.copyOut(0, source.size, array(0), 0);
    }

    @Override
    protected final void swapState(C other) {
        FlatDeque<C> that = other;
        if (circular != that.circular) {
            throw new IllegalArgumentException(
                    "swap needs two circular deques or two that are not: use copyFrom");
        }
        int myHead = head;
        head = that.head;
        that.head = myHead;
        int myRing = ring;
        ring = that.ring;
        that.ring = myRing;
    }

    @Override
    protected final int room() {
        return ring;
    }

    @Override
    protected final void arrange(int capacity) {
        int run = runFrom(head, size);
        // A run that wraps must end where the new ring does. One that does not need only fit.
        int newHead = run < size ? capacity - run : head >= capacity - size ? 0 : head;
        if (newHead != head) {
            ExternalArray.copy(array(0), head, array(0), newHead, run);
            if (newHead > head) {
                forget(head, Math.min(head + run, newHead));
            } else {
                forget(Math.max(head, newHead + run), head + run);
            }
        }
        head = newHead;
        ring = capacity;
    }

    @Override
    protected final void forgetArrangement() {
        head = 0;
        ring = 0;
    }

    @Override
    protected void validateElements() {
        require(head == 0 || (head > 0 && head < ring), "the head is outside the ring");
    }

    protected abstract void addFirstBoxed(@Nullable Object value);

    protected abstract void addLastBoxed(@Nullable Object value);

    /** Drops the references in slots that are no longer in use. Primitives can stay. */
    void forget(int fromSlot, int toSlot) {}

    /** Returns a live view, whose type must be that of the boxed elements. */
    protected final <E> Deque<E> dequeView() {
        return new DequeView<>(this);
    }

    @Override
    protected final boolean evictsWhenFull() {
        return circular;
    }

    /** Turns a new deque into a circular one, and takes its storage. */
    protected final void fixCircular(int capacity) {
        if (capacity == 0) {
            throw new IllegalArgumentException("a circular deque needs a capacity of at least 1");
        }
        circular = true;
        fix(capacity, Overflow.REFUSE);
    }

    /**
     * Returns the slot for an index from 0 to {@link #ring}. It has no branch, which random indexes
     * would mispredict, and no sum that could overflow.
     */
    protected final int slot(int index) {
        int pastEnd = index + (head - ring);
        return pastEnd + (ring & (pastEnd >> 31));
    }

    /** Returns how many of {@code count} elements from a slot on lie before the ring wraps. */
    protected final int runFrom(int slot, int count) {
        return Math.min(count, ring - slot);
    }

    /** Returns whether an offer must be turned down. */
    protected final boolean refusesOffer() {
        checkWritable();
        return isFull() && !circular;
    }

    /** Adds a slot at the front and returns it. It may replace the array. */
    protected final int openFirst() {
        int count = size;
        if (count >= threshold() && mustOverwrite()) {
            closeLast();
            count--;
        }
        size = count + 1;
        head = (head == 0 ? ring : head) - 1;
        return head;
    }

    /** Adds a slot at the back and returns it. It may replace the array. */
    protected final int openLast() {
        int index = size;
        if (index >= threshold() && mustOverwrite()) {
            int dropped = closeFirst();
            size = index;
            return dropped;
        }
        size = index + 1;
        return backSlot(index);
    }

    /** Removes the first slot and returns it, with its element still there. */
    protected final int closeFirst() {
        beforeClosing();
        int slot = head;
        // Lowering the size before moving the head halves the time of a sliding window on ARM.
        size--;
        head = slot + 1 == ring ? 0 : slot + 1;
        return slot;
    }

    /** Removes the last slot and returns it, with its element still there. */
    protected final int closeLast() {
        beforeClosing();
        return backSlot(--size);
    }

    @Override
    protected final void openGap(int index, int count) {
        prepareGap(index, count);
        if (index < size - index) {
            head = slot(ring - count);
            moveForward(count, 0, index);
        } else {
            moveBack(index, index + count, size - index);
        }
        size += count;
    }

    /** Appends a range of an array that the caller has checked. */
    protected final void appendRange(Object values, int from, int to) {
        int count = to - from;
        if (circular) {
            count = Math.min(count, refusesAbove());
            int kept = Math.min(size, refusesAbove() - count);
            makeRoomFor(kept + count - size);
            removeRange(0, size - kept);
        }
        insertRange(size, values, to - count, to);
    }

    /** Inserts a range of an array that the caller has checked. */
    protected final void insertRange(int index, Object values, int from, int to) {
        int count = to - from;
        openGap(index, count);
        int slot = slot(index);
        int run = runFrom(slot, count);
        ExternalArray.copy(values, from, array(0), slot, run);
        if (run < count) {
            ExternalArray.copy(values, from + run, array(0), 0, count - run);
        }
    }

    /** Copies the elements {@code [from..to)} into an array. The caller has checked both ranges. */
    protected final void copyOut(int from, int to, Object destination, int destinationIndex) {
        checkReadable();
        int count = to - from;
        int slot = slot(from);
        int run = runFrom(slot, count);
        ExternalArray.copy(array(0), slot, destination, destinationIndex, run);
        if (run < count) {
            ExternalArray.copy(array(0), 0, destination, destinationIndex + run, count - run);
        }
    }

    /** The lock covers a filter too, so the common path need not ask about that. */
    private void beforeClosing() {
        if (size == 0) {
            checkNotEmpty();
        }
        beforeRemoval();
    }

    /** As {@link #slot}, for the back of the deque, where a branch is predictable and faster. */
    private int backSlot(int index) {
        int unwrapped = head + index;
        return Integer.compareUnsigned(unwrapped, ring) < 0 ? unwrapped : unwrapped - ring;
    }

    /** Makes room for one more element, unless it has to take the place of another. */
    private boolean mustOverwrite() {
        checkWritable();
        if (circular && isFull()) {
            return true;
        }
        makeRoomFor(1);
        setThreshold(ring);
        return false;
    }

    /** Moves elements to lower indexes, first ones first, in runs that do not wrap. */
    private void moveForward(int from, int to, int count) {
        for (int moved = 0; moved < count; ) {
            int source = slot(from + moved);
            int target = slot(to + moved);
            int run = runFrom(Math.max(source, target), count - moved);
            ExternalArray.copy(array(0), source, array(0), target, run);
            moved += run;
        }
    }

    /** Moves elements to higher indexes, last ones first, in runs that do not wrap. */
    private void moveBack(int from, int to, int count) {
        for (int left = count; left > 0; ) {
            int sourceEnd = slot(from + left - 1) + 1;
            int targetEnd = slot(to + left - 1) + 1;
            int run = Math.min(left, Math.min(sourceEnd, targetEnd));
            ExternalArray.copy(array(0), sourceEnd - run, array(0), targetEnd - run, run);
            left -= run;
        }
    }

    private void forgetElements(int from, int to) {
        int slot = slot(from);
        int run = runFrom(slot, to - from);
        forget(slot, slot + run);
        forget(0, to - from - run);
    }
}
