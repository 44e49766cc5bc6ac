package dev.coffer.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An allocator that keeps freed arrays and hands them out again. Choose it when containers grow and
 * release all the time: once the pool is warm, that makes no garbage.
 *
 * <p>Lengths are rounded up to one of four steps per doubling, so an array of more than 8 elements
 * wastes at most a fifth of itself. Freeing costs the array's length, as it is wiped at once. Idle
 * arrays stay charged to the budget until {@link #trim()}, which the pool calls by itself rather
 * than let them cause the refusal of its own request. Pools are thread-safe.
 */
public final class ArrayPool implements ArrayAllocator {
    private static final int SHORTEST = 8;
    private static final int STEP_BITS = 2;

    private final Budget budget;

    /** A list, since a trim follows an {@link OutOfMemoryError} and can make no iterator. */
    private final List<Shelves<?>> shelves = new ArrayList<>();

    /** Every array of this pool, and who has it. Arrays compare by identity. */
    private final Map<Object, Use> uses = new WeakHashMap<>();

    private final ArrayAllocator forContainers = new ForContainers();

    private long idleBytes;
    private long reuseCount;

    private enum Use {
        IDLE,
        BY_HAND,
        IN_CONTAINER
    }

    private final class ForContainers implements ArrayAllocator {
        @Override
        public <A> A allocate(ArrayType<A> type, int length) {
            return lend(type, length, Use.IN_CONTAINER);
        }

        @Override
        public <A> void free(ArrayType<A> type, A array) {
            takeBack(type, array, Use.IN_CONTAINER);
        }

        @Override
        public Budget budget() {
            return budget;
        }

        @Override
        public void trim() {
            ArrayPool.this.trim();
        }

        @Override
        public String toString() {
            return ArrayPool.this.toString();
        }
    }

    /** The idle arrays of one type, with a stack for each length. */
    private record Shelves<A>(ArrayType<A> type, List<List<A>> stacks) {
        List<A> forLength(int length) {
            int shift = stepShift(length);
            int index = (shift << STEP_BITS) + ((length - 1) >>> shift);
            while (stacks.size() <= index) {
                stacks.add(new ArrayList<>(0));
            }
            return stacks.get(index);
        }

        void freeAll(Budget budget) {
            for (int i = 0; i < stacks.size(); i++) {
                while (!stacks.get(i).isEmpty()) {
                    budget.free(type, pop(stacks.get(i)));
                }
            }
        }
    }

    /** Makes an empty pool that takes its arrays from a budget. */
    public ArrayPool(Budget budget) {
        this.budget = Objects.requireNonNull(budget, "budget");
        budget.addPool(this);
    }

    @Override
    public <A> A allocate(ArrayType<A> type, int length) {
        return lend(type, length, Use.BY_HAND);
    }

    /**
     * Wipes an array and keeps it for reuse.
     *
     * @throws IllegalArgumentException if it is idle, is a container's now, or came from elsewhere
     */
    @Override
    public <A> void free(ArrayType<A> type, A array) {
        takeBack(type, array, Use.BY_HAND);
    }

    @Override
    public ArrayAllocator forContainers() {
        return forContainers;
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public synchronized void trim() {
        for (int i = 0; i < shelves.size(); i++) {
            shelves.get(i).freeAll(budget);
        }
        idleBytes = 0;
    }

    /** Returns the bytes in arrays that wait for reuse. */
    public synchronized long idleBytes() {
        return idleBytes;
    }

    /** Returns how many requests were served with a recycled array. */
    public synchronized long reuseCount() {
        return reuseCount;
    }

    @Override
    public String toString() {
        return "pool of " + budget;
    }

    private <A> A lend(ArrayType<A> type, int length, Use use) {
        ArrayType.checkLength(length);
        int rounded = roundUp(length);
        A recycled = takeIdle(type, rounded, use);
        if (recycled != null) {
            return recycled;
        }
        // Outside this pool's lock, because the budget may call its owner's handler.
        A fresh = budget.allocateFor(this, type, rounded);
        try {
            synchronized (this) {
                uses.put(fresh, use);
            }
        } catch (OutOfMemoryError heapIsFull) {
            budget.free(type, fresh);
            throw heapIsFull;
        }
        return fresh;
    }

    private synchronized <A> void takeBack(ArrayType<A> type, A array, Use use) {
        int length = type.lengthOf(array);
        if (!uses.replace(array, use, Use.IDLE)) {
            throw new IllegalArgumentException(
                    "this "
                            + type
                            + " was freed before, or is not from the "
                            + this
                            + ": free each array once, where it came from");
        }
        type.clear(array);
        try {
            shelvesFor(type).forLength(length).add(array);
            idleBytes += type.bytesFor(length);
        } catch (OutOfMemoryError noRoomToListIt) {
            // A free must not fail: its caller is past the point of no return.
            budget.free(type, array);
        }
    }

    private synchronized <A> @Nullable A takeIdle(ArrayType<A> type, int length, Use use) {
        List<A> stack = shelvesFor(type).forLength(length);
        if (stack.isEmpty()) {
            return null;
        }
        A array = pop(stack);
        uses.put(array, use);
        idleBytes -= type.bytesFor(length);
        reuseCount++;
        return array;
    }

    private static <A> A pop(List<A> stack) {
        return stack.remove(stack.size() - 1);
    }

    @SuppressWarnings("unchecked") // Shelves are filed under their own type.
    private <A> Shelves<A> shelvesFor(ArrayType<A> type) {
        for (int i = 0; i < shelves.size(); i++) {
            if (shelves.get(i).type.equals(type)) {
                return (Shelves<A>) shelves.get(i);
            }
        }
        Shelves<A> added = new Shelves<>(type, new ArrayList<>());
        shelves.add(added);
        return added;
    }

    /** Returns log2 of the distance between the pooled lengths around this one. */
    private static int stepShift(int length) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(length - 1) - STEP_BITS;
    }

    private static int roundUp(int length) {
        if (length <= SHORTEST) {
            return SHORTEST;
        }
        long step = 1L << stepShift(length);
        return (int) Math.min((length + step - 1) & -step, ArrayType.MAX_LENGTH);
    }
}
