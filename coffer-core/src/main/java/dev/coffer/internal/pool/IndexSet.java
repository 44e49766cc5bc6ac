package dev.coffer.internal.pool;

import dev.coffer.Cursor;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of small numbers, kept as {@link Permutations} describes.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class IndexSet<C extends IndexSet<C>> extends AbstractContainer<C> {
    protected int[] indexes = ArrayType.INT.empty();
    protected int listed;
    private int[] positions = ArrayType.INT.empty();

    protected IndexSet(ArrayAllocator allocator) {
        super(allocator);
    }

    protected static StorageLayout layoutOf(Class<?> type) {
        return Permutations.layout(ObjectSize.of(type), ArrayType.MAX_LENGTH);
    }

    /**
     * Returns the least that {@link #setCapacity} accepts, which covers the highest index in use.
     */
    @Override
    public final int leastCapacity() {
        return Permutations.range(indexes, size());
    }

    /** Returns whether an index is in use. It accepts any number. */
    public final boolean contains(int index) {
        if (index >= 0 && index < listed) {
            return positions[index] < size;
        }
        checkNotWithdrawn();
        return false;
    }

    /** Returns the cursor of an index, or {@link Cursor#END}. */
    public final long find(int index) {
        return contains(index) ? cursorAt(positions[index]) : Cursor.END;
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
     * Removes the index at a cursor, and returns the cursor to go on from. It invalidates all
     * others.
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
        for (int position = 0, count = size(); position < count; position++) {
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
        return Arrays.copyOf(indexes, size());
    }

    /** Returns whether the other is of this class, with the same indexes in use. */
    @Override
    @SuppressWarnings("EqualsGetClass") // The subclasses are final, and mean different things.
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof IndexSet<?> that)
                || getClass() != that.getClass()
                || size() != that.size()) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            if (!that.contains(indexes[position])) {
                return false;
            }
        }
        return true;
    }

    /** Returns the sum of the indexes, as a {@link Set} does. */
    @Override
    public final int hashCode() {
        checkNotWithdrawn();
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

    @Override
    protected final Object array(int part) {
        return part == 0 ? indexes : positions;
    }

    @Override
    protected final void setArray(int part, Object array) {
        if (part == 0) {
            indexes = (int[]) array;
        } else {
            positions = (int[]) array;
        }
    }

    @Override
    protected void clearElements() {}

    @Override
    protected void prepareCopy(C source) {
        reserveToMirror(source.listed, source.size());
    }

    @Override
    protected void copyElements(C source) {
        IndexSet<C> that = source;
        listed = that.listed;
        System.arraycopy(that.indexes, 0, indexes, 0, listed);
        System.arraycopy(that.positions, 0, positions, 0, listed);
    }

    @Override
    protected long addToChecksum(long checksum) {
        return Permutations.addToChecksum(checksum, indexes, size);
    }

    @Override
    protected void swapState(C other) {
        int mine = listed;
        listed = other.listed;
        other.listed = mine;
    }

    @Override
    protected final void arrange(int capacity) {
        listed = Permutations.cutTo(capacity, indexes, positions, size, listed);
    }

    @Override
    protected final void validateElements() {
        Permutations.validate(this, indexes, positions, size, listed);
    }

    /** Writes the indexes at the positions {@code [from..to)}. */
    protected final void saveIndexes(Encoder out, String name, int from, int to) {
        out.rows(name, to - from, 1).column("index", CellType.INT);
        for (int position = from; position < to; position++) {
            out.cell(indexes[position]);
        }
    }

    /** Lists every index up to this one, growing if need be. */
    protected final void listUpTo(int index) {
        if (index >= reserved) {
            grow(index + 1L);
        }
        for (; listed <= index; listed++) {
            Permutations.place(indexes, positions, listed, listed);
        }
    }

    /** Puts a free, listed index to use. */
    protected final void take(int index) {
        changed();
        Permutations.exchange(indexes, positions, index, size++);
    }

    /** Frees an index in use. The last one in use takes its position. */
    protected final void giveBack(int index) {
        beforeRemoval();
        Permutations.exchange(indexes, positions, index, --size);
    }
}
