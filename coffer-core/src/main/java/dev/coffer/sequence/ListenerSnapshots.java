package dev.coffer.sequence;

import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.memory.Account;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.MemoryOwner;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lends out copies of a {@link ListenerList} in arrays of the elements' own type. A loop over one
 * casts nothing, so it is faster than a walk. It can use indexes, and sees no later change.
 *
 * <pre>{@code
 * try (Snapshot<Listener> snapshot = snapshots.open()) {
 *     Listener[] items = snapshot.array();
 *     for (int index = 0, count = snapshot.size(); index < count; index++) {
 *         items[index].hear(event);
 *     }
 * }
 * }</pre>
 *
 * <p>Keep this object beside its list. It has one array for each snapshot that was open at the same
 * time, at 4 bytes for each element of the list's capacity. They are charged to the budget that the
 * list had when this was made, until {@link #release}. They may keep a removed element reachable
 * until 32 more snapshots have been opened, not counting nested ones.
 *
 * <p>This only reads the list. Threads that share a list each need their own.
 *
 * @param <E> the type of the elements
 */
public final class ListenerSnapshots<E> implements MemoryOwner {
    /** The most snapshots that may be open at once. More mean that some are never closed. */
    public static final int MAX_OPEN = 256;

    /** To look for writes at every use would make a loop over four listeners a quarter slower. */
    private static final int USES_PER_AUDIT = 32;

    /** No list has this version, whose size would be negative. */
    private static final long NO_VERSION = -1;

    private static final int SNAPSHOT_BYTES = ObjectSize.of(Snapshot.class);

    private final ListenerList<E> list;
    private final IntFunction<E[]> newArray;
    private final @Nullable Account account;
    private @Nullable Snapshot<E> first;
    private long bytes;

    /** A budget's handler and {@link #newArray} are foreign code, and run while this is set. */
    private boolean isGrowing;

    /**
     * The elements that a list had at one moment. The object and its array are lent out again after
     * {@link #close}, so keep neither.
     *
     * @param <E> the type of the elements
     */
    public static final class Snapshot<E> implements AutoCloseable {
        /** Every slot from {@link #size} on is null. */
        private E[] array;

        private int size;
        private long version = NO_VERSION;
        private int usesUntilAudit = USES_PER_AUDIT;
        private boolean isOpen;
        private @Nullable Snapshot<E> next;

        private Snapshot(E[] array) {
            this.array = array;
        }

        /**
         * Returns the elements, followed by any number of nulls. Do not write to the array. That
         * cannot harm the list, but up to 31 later snapshots may show it before {@link
         * ListenerSnapshots#open} repairs it.
         */
        public E[] array() {
            checkOpen();
            return array;
        }

        /** Returns the number of elements, which may be below the length of the array. */
        public int size() {
            checkOpen();
            return size;
        }

        /** Gives the snapshot back. It throws if that has been done already. */
        @Override
        public void close() {
            checkOpen();
            isOpen = false;
        }

        private void checkOpen() {
            if (!isOpen) {
                throw new IllegalStateException(
                        "this snapshot has been closed: use it only inside its try block");
            }
        }

        private void empty() {
            Arrays.fill(array, null);
            size = 0;
            version = NO_VERSION;
        }
    }

    /**
     * Prepares to take snapshots of a list. For a fixed list it takes one array now.
     *
     * @param newArray makes a new array of a given length, as {@code Listener[]::new} does
     */
    public ListenerSnapshots(ListenerList<E> list, IntFunction<E[]> newArray) {
        this.list = Objects.requireNonNull(list, "list");
        this.newArray = Objects.requireNonNull(newArray, "newArray");
        Budget budget = list.allocator().budget();
        account = budget == null ? null : new Account(budget, this);
        if (account != null) {
            account.setName("snapshots of " + list.name());
        }
        if (list.isFixed()) {
            reserve(1);
        }
    }

    /**
     * Returns the list's elements as they are now. Close the result, by try-with-resources. This
     * takes amortised constant time if the list has not changed since the array's last use, and
     * otherwise a step for each element. It allocates only if the list has outgrown the array, or
     * more snapshots are open than ever before. If the budget refuses that, nothing is opened.
     *
     * @throws IllegalStateException if {@link #MAX_OPEN} are open, or if it finds that the array
     *     was written to. The array has then been repaired.
     */
    public Snapshot<E> open() {
        Snapshot<E> snapshot = first;
        while (snapshot != null && snapshot.isOpen) {
            snapshot = snapshot.next;
        }
        if (snapshot == null) {
            snapshot = append();
        }
        if (--snapshot.usesUntilAudit == 0) {
            audit(snapshot);
        }
        if (snapshot.version != list.currentVersion()) {
            update(snapshot);
        }
        snapshot.isOpen = true;
        return snapshot;
    }

    /**
     * Takes the arrays for so many open snapshots now, at the list's present capacity. If the
     * budget refuses one, those before it are kept.
     */
    public void reserve(int count) {
        if (count < 0 || count > MAX_OPEN) {
            throw new IllegalArgumentException(
                    "count must be from 0 to " + MAX_OPEN + ", not " + count);
        }
        Snapshot<E> snapshot = first;
        for (int done = 0; done < count; done++) {
            if (snapshot == null) {
                snapshot = append();
            } else if (snapshot.array.length < list.capacity()) {
                grow(snapshot);
            }
            snapshot = snapshot.next;
        }
    }

    /**
     * Drops all arrays, and credits the budget. A snapshot that is open stays whole until it is
     * closed, and {@link #open} starts afresh.
     */
    public void release() {
        checkNotGrowing();
        first = null;
        credit(bytes);
    }

    /** Returns the bytes that a budget is charged. */
    @Override
    public long capacityBytes() {
        return bytes;
    }

    /** Returns the same as {@link #capacityBytes}, since each array is kept for its next use. */
    @Override
    public long usedBytes() {
        return bytes;
    }

    /** A store costs more than a comparison, and most changes leave most slots as they were. */
    @SuppressWarnings("ReferenceEquality")
    private void update(Snapshot<E> snapshot) {
        checkNotGrowing();
        while (snapshot.array.length < list.size()) {
            grow(snapshot);
        }
        @Nullable Object[] from = list.elementArray();
        @Nullable Object[] to = snapshot.array;
        int size = list.size();
        for (int index = size; index < snapshot.size; index++) {
            to[index] = null;
        }
        snapshot.size = size;
        for (int index = firstDifference(from, to, size); index < size; index++) {
            if (to[index] != from[index]) {
                to[index] = from[index];
            }
        }
        snapshot.version = list.currentVersion();
    }

    /** Returns {@code size} if there is none. With no store in it, this loop is unrolled. */
    @SuppressWarnings("ReferenceEquality")
    private static int firstDifference(@Nullable Object[] one, @Nullable Object[] other, int size) {
        for (int index = 0; index < size; index++) {
            if (one[index] != other[index]) {
                return index;
            }
        }
        return size;
    }

    /** Looks for writes, and rids the deeper arrays, which may lie idle, of removed elements. */
    private void audit(Snapshot<E> snapshot) {
        snapshot.usesUntilAudit = USES_PER_AUDIT;
        long version = list.currentVersion();
        for (Snapshot<E> deeper = snapshot.next; deeper != null; deeper = deeper.next) {
            if (deeper.isOpen || deeper.version == version) {
                continue;
            }
            if (deeper.array.length < list.size()) {
                deeper.empty();
            } else {
                update(deeper);
            }
        }
        int size = snapshot.size;
        if (snapshot.version == version
                && firstDifference(list.elementArray(), snapshot.array, size) < size) {
            snapshot.empty();
            throw new IllegalStateException(
                    "the array of a snapshot of "
                            + list.name()
                            + " was written to: change the list instead");
        }
    }

    private Snapshot<E> append() {
        Snapshot<E> last = null;
        int count = 0;
        for (Snapshot<E> each = first; each != null; each = each.next) {
            last = each;
            count++;
        }
        if (count == MAX_OPEN) {
            throw new IllegalStateException(
                    list.name()
                            + " has "
                            + MAX_OPEN
                            + " open snapshots: close each one, by try-with-resources");
        }
        Snapshot<E> added = new Snapshot<>(take(SNAPSHOT_BYTES));
        if (last == null) {
            first = added;
        } else {
            last.next = added;
        }
        return added;
    }

    private void grow(Snapshot<E> snapshot) {
        E[] longer = take(0);
        System.arraycopy(snapshot.array, 0, longer, 0, snapshot.size);
        credit(ArrayType.OBJECT.bytesFor(snapshot.array.length));
        snapshot.array = longer;
    }

    /** Returns an array for the list's capacity, and charges it with some more bytes, or throws. */
    private E[] take(int extraBytes) {
        checkNotGrowing();
        int length = list.capacity();
        long cost = ArrayType.OBJECT.bytesFor(length) + extraBytes;
        long refund = 0;
        isGrowing = true;
        try {
            if (account != null) {
                account.charge(cost);
            }
            bytes += cost;
            refund = cost;
            E[] array = newArray.apply(length);
            if (array.length != length) {
                throw new IllegalArgumentException(
                        "newArray must make an array of the length that it is given");
            }
            refund = 0;
            return array;
        } finally {
            isGrowing = false;
            credit(refund);
        }
    }

    private void credit(long amount) {
        bytes -= amount;
        if (account != null && amount > 0) {
            account.credit(amount);
        }
    }

    private void checkNotGrowing() {
        if (isGrowing) {
            throw new ConcurrentModificationException(
                    "the snapshots of "
                            + list.name()
                            + " are taking an array: use them after that returns");
        }
    }
}
