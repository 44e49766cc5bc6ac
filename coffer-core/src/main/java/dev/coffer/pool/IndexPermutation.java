package dev.coffer.pool;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;

/**
 * What {@link SparseIntSet}, {@link IndexAllocator} and {@link ObjectPool} share: the indexes from
 * zero, arranged so that those in use come first.
 *
 * @param <C> the container's own class
 */
abstract class IndexPermutation<C extends IndexPermutation<C>> extends AbstractContainer<C> {
    static final int OWN_PARTS = 2;

    /**
     * Every index below {@link #listed}: first those in use, then the free ones, next to go first.
     */
    int[] indexes = ArrayType.INT.empty();

    int listed;

    /** The inverse of {@link #indexes}. */
    private int[] positions = ArrayType.INT.empty();

    IndexPermutation(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout indexLayout(int objectBytes, int maxCapacity) {
        return StorageLayout.of(objectBytes, maxCapacity)
                .plus(ArrayType.INT, capacity -> capacity)
                .plus(ArrayType.INT, capacity -> capacity);
    }

    /**
     * Returns the least that {@link #setCapacity} accepts, which covers the highest index in use.
     */
    @Override
    public int leastCapacity() {
        int least = 0;
        for (int position = 0; position < size; position++) {
            least = Math.max(least, indexes[position] + 1);
        }
        return least;
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? indexes : positions;
    }

    @Override
    protected void setArray(int part, Object array) {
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
        IndexPermutation<C> that = source;
        listed = that.listed;
        System.arraycopy(that.indexes, 0, indexes, 0, listed);
        System.arraycopy(that.positions, 0, positions, 0, listed);
    }

    @Override
    protected long addToChecksum(long checksum) {
        long sum = checksum;
        for (int position = 0; position < size; position++) {
            sum = Checksum.add(sum, indexes[position]);
        }
        return sum;
    }

    @Override
    protected void swapState(C other) {
        int mine = listed;
        listed = other.listed;
        other.listed = mine;
    }

    /** Drops the free indexes that a shrink cuts off. */
    @Override
    protected void arrange(int capacity) {
        if (capacity < listed) {
            int kept = size;
            for (int position = size; position < listed; position++) {
                if (indexes[position] < capacity) {
                    place(indexes[position], kept++);
                }
            }
            listed = kept;
        }
    }

    @Override
    protected void validateElements() {
        require(size <= listed && listed <= reserved, "the counts disagree");
        for (int position = 0; position < listed; position++) {
            int index = indexes[position];
            require(
                    index >= 0 && index < listed && positions[index] == position,
                    "an index is lost");
        }
    }

    final boolean inUse(int index) {
        return index >= 0 && index < listed && positions[index] < size;
    }

    /** Lists every index up to this one, growing if need be. */
    final void listUpTo(int index) {
        if (index >= reserved) {
            grow(index + 1L);
        }
        for (; listed <= index; listed++) {
            place(listed, listed);
        }
    }

    /** Puts a free, listed index to use. */
    final void take(int index) {
        changed();
        exchange(index, size++);
    }

    /** Frees an index in use. The last one in use takes its position. */
    final void giveBack(int index) {
        beforeRemoval();
        exchange(index, --size);
    }

    private void exchange(int index, int position) {
        place(indexes[position], positions[index]);
        place(index, position);
    }

    private void place(int index, int position) {
        indexes[position] = index;
        positions[index] = position;
    }
}
