package dev.coffer.pool;

import dev.coffer.Cursor;
import dev.coffer.memory.ArrayAllocator;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The searches and walks of {@link SparseIntSet} and {@link IndexAllocator}. A walk costs the size.
 * It goes in the order of arrival, except that a removal moves the last index into the gap.
 *
 * @param <C> the container's own class
 */
public abstract class IndexSet<C extends IndexSet<C>> extends IndexPermutation<C> {
    IndexSet(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns whether an index is in use. It accepts any number. */
    public final boolean contains(int index) {
        return inUse(index);
    }

    /** Returns the cursor of the first index, or {@link Cursor#END}. */
    public final long firstCursor() {
        return cursorIfPresent(0);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorIfPresent(indexAt(cursor) + 1);
    }

    /** Returns the index at a cursor. */
    public final int keyAt(long cursor) {
        return indexes[indexAt(cursor)];
    }

    /**
     * Removes the index at a cursor, and returns the cursor to go on from. All others become void.
     */
    public final long removeAt(long cursor) {
        int position = indexAt(cursor);
        giveBack(indexes[position]);
        return cursorIfPresent(position);
    }

    /** Passes each index to an action, which must not add or remove any. */
    public final void forEach(IntConsumer action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0, count = size; position < count; position++) {
            action.accept(indexes[position]);
            checkStamp(seen);
        }
    }

    /** Removes each index that passes a test, and returns whether there was any. */
    public final boolean removeIf(IntPredicate test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int position = 0; position < size; ) {
            int seen = stamp;
            boolean passes = test.test(indexes[position]);
            checkStamp(seen);
            if (passes) {
                giveBack(indexes[position]);
            } else {
                position++;
            }
        }
        return size < before;
    }

    /** Returns the indexes in a new array, in the order of a walk. */
    public final int[] toArray() {
        return Arrays.copyOf(indexes, size);
    }

    /** Returns whether the other is of this class, with the same indexes in use. */
    @Override
    @SuppressWarnings("EqualsGetClass") // The subclasses are final, and mean different things.
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof IndexSet<?> that)
                || getClass() != that.getClass()
                || size != that.size) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            if (!that.inUse(indexes[position])) {
                return false;
            }
        }
        return true;
    }

    /** Returns the sum of the indexes, as a {@link Set} does. */
    @Override
    public final int hashCode() {
        int hash = 0;
        for (int position = 0; position < size; position++) {
            hash += indexes[position];
        }
        return hash;
    }

    @Override
    public final String toString() {
        return Arrays.toString(toArray());
    }
}
