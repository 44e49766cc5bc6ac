package dev.coffer.ordered;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What all heaps share: a tree in an array, where no element precedes its parent.
 *
 * <p>Each operation makes all its comparisons before its first write. So a comparator that throws
 * changes nothing, and one that reads the heap sees it whole. One that changes the heap gets a
 * {@link java.util.ConcurrentModificationException}.
 *
 * @param <C> the heap's own class
 */
public abstract class FlatHeap<C extends FlatHeap<C>> extends Container<C> {
    /**
     * Four children halve the depth of a binary tree for the same comparisons, and lie together.
     */
    static final int ARITY = 4;

    private static final int ARITY_SHIFT = 2;

    FlatHeap(ArrayAllocator allocator) {
        super(allocator);
    }

    @Override
    protected void prepareCopy(C source) {
        checkSameOrder(source);
        super.prepareCopy(source);
    }

    @Override
    protected void swapState(C other) {
        checkSameOrder(other);
    }

    /** Returns the comparator, or null for natural order. */
    abstract @Nullable Object comparator();

    /**
     * Removes the element at a position, and returns where the last element went to make up for it.
     */
    abstract int removePosition(int position);

    final boolean hasSameOrder(FlatHeap<?> other) {
        return Objects.equals(comparator(), other.comparator());
    }

    final void checkNotEmpty() {
        if (size == 0) {
            throw new NoSuchElementException(name() + " is empty");
        }
    }

    /** Returns a position's parent, or -1 for the root and for -1 itself. */
    static int parent(int position) {
        return (position - 1) >> ARITY_SHIFT;
    }

    static int firstChild(int position) {
        return (position << ARITY_SHIFT) + 1;
    }

    /** Returns -1 if {@code a < b}, else zero, without a branch. */
    static int lessMask(int a, int b) {
        return (int) (((long) a - b) >> 63);
    }

    /** The sign of the difference is the answer, unless the subtraction overflows. */
    static int lessMask(long a, long b) {
        long difference = a - b;
        return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >> 63);
    }

    final void checkSameOrder(C other) {
        if (!hasSameOrder(other)) {
            throw new IllegalArgumentException(
                    "the heaps have different comparators: add the elements one by one instead");
        }
    }
}
