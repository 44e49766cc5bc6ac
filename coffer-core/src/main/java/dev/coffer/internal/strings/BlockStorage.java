package dev.coffer.internal.strings;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row of byte blocks, all of one size but the last, which ends at the capacity.
 *
 * <p>The capacity changes in two steps, so that a pool can resize its table in between and get all
 * of both or none: {@link #stage} takes the new arrays, and {@link #settle} keeps or returns them.
 */
public abstract class BlockStorage {
    /** Small enough that a half-empty last block adds about a byte to each of 12,000 strings. */
    static final int BLOCK_BYTES = 1 << 14;

    /** Leaves room to round a position up to a block, or to add two words, without overflow. */
    static final int MAX_CAPACITY = Integer.MAX_VALUE - 2 * BLOCK_BYTES + 1;

    private static final int BLOCK_SHIFT = Integer.numberOfTrailingZeros(BLOCK_BYTES);
    private static final int LEAST_GROWTH = 64;

    private @Nullable Object[] spine = ArrayType.OBJECT.empty();
    private int capacity;

    /**
     * What the spine and the blocks take. Only their lengths tell, as an allocator may pad them.
     */
    private long bytes;

    /** What has been taken, less what has been given back, since the last {@link #settle}. */
    private long stagedBytes;

    /** Lists the staged blocks after the present ones. It is {@link #spine} if that will do. */
    private @Nullable Object[] stagedSpine = spine;

    /** Replaces the last block that both capacities have, if its length changes. */
    private byte @Nullable [] stagedEdge;

    private int stagedCapacity;

    static long bytesFor(int capacity) {
        if (capacity == 0) {
            return 0;
        }
        int last = count(capacity) - 1;
        return ArrayType.OBJECT.bytesFor(spineLength(capacity))
                + last * ArrayType.BYTE.bytesFor(BLOCK_BYTES)
                + ArrayType.BYTE.bytesFor(blockLength(last, capacity));
    }

    /** Returns the capacity to grow to. A lone block doubles; after that, blocks are whole. */
    static int roundUp(int needed) {
        return needed > BLOCK_BYTES
                ? count(needed) * BLOCK_BYTES
                : Math.max(Integer.highestOneBit(2 * needed - 1), LEAST_GROWTH);
    }

    static int offset(int position) {
        return position & (BLOCK_BYTES - 1);
    }

    public final int capacity() {
        return capacity;
    }

    /** Returns the block for a position below the capacity. An allocator may have padded it. */
    @SuppressWarnings("NullAway") // Every block below the capacity exists.
    final byte[] blockAt(int position) {
        return (byte[]) spine[position >>> BLOCK_SHIFT];
    }

    public final long storageBytes() {
        return bytes;
    }

    /** Takes the arrays that a capacity needs. Call {@link #settle} next, even if this throws. */
    final void stage(ArrayAllocator allocator, int wanted) {
        stagedCapacity = wanted;
        if (spineLength(wanted) != spineLength(capacity)) {
            stagedSpine =
                    wanted == 0
                            ? ArrayType.OBJECT.empty()
                            : take(allocator, ArrayType.OBJECT, spineLength(wanted));
        }
        int edge = count(Math.min(capacity, wanted)) - 1;
        if (edge >= 0 && blockLength(edge, wanted) != blockLength(edge, capacity)) {
            stagedEdge = take(allocator, ArrayType.BYTE, blockLength(edge, wanted));
        }
        for (int block = count(capacity); block < count(wanted); block++) {
            stagedSpine[block] = take(allocator, ArrayType.BYTE, blockLength(block, wanted));
        }
    }

    /** Moves into the staged arrays, or gives them back. It cannot fail. */
    final void settle(ArrayAllocator allocator, boolean keep) {
        int shared = count(Math.min(capacity, stagedCapacity));
        if (keep) {
            byte[] edge = stagedEdge;
            if (edge != null) {
                byte[] old = (byte[]) Objects.requireNonNull(spine[shared - 1]);
                System.arraycopy(old, 0, edge, 0, Math.min(old.length, edge.length));
                spine[shared - 1] = edge;
                stagedEdge = old;
            }
            // From here on, what is staged is what the old capacity alone needed.
            @Nullable Object[] oldSpine = spine;
            spine = stagedSpine;
            stagedSpine = oldSpine;
            int oldCapacity = capacity;
            capacity = stagedCapacity;
            stagedCapacity = oldCapacity;
        }
        discardStaged(allocator, shared, keep);
        bytes += stagedBytes;
        stagedBytes = 0;
    }

    final void swap(BlockStorage other) {
        @Nullable Object[] mySpine = spine;
        int myCapacity = capacity;
        adopt(other.spine, other.capacity);
        other.adopt(mySpine, myCapacity);
        long myBytes = bytes;
        bytes = other.bytes;
        other.bytes = myBytes;
    }

    private void adopt(@Nullable Object[] blocks, int blockBytes) {
        spine = blocks;
        stagedSpine = blocks;
        capacity = blockBytes;
        stagedCapacity = blockBytes;
    }

    @SuppressWarnings("ReferenceEquality")
    private void discardStaged(ArrayAllocator allocator, int shared, boolean holdsShared) {
        int end = Math.min(count(stagedCapacity), stagedSpine.length);
        for (int block = shared; block < end; block++) {
            if (stagedSpine[block] instanceof byte[] spare) {
                give(allocator, ArrayType.BYTE, spare);
                stagedSpine[block] = null;
            }
        }
        if (stagedEdge != null) {
            give(allocator, ArrayType.BYTE, stagedEdge);
            stagedEdge = null;
        }
        if (stagedSpine != spine && stagedSpine.length > 0) {
            if (holdsShared) {
                System.arraycopy(stagedSpine, 0, spine, 0, shared);
            }
            give(allocator, ArrayType.OBJECT, stagedSpine);
        }
        adopt(spine, capacity);
    }

    private <A> A take(ArrayAllocator allocator, ArrayType<A> type, int length) {
        A array = allocator.forContainers().allocate(type, length);
        if (type.lengthOf(array) < length) {
            allocator.forContainers().free(type, array);
            throw new IllegalStateException(
                    allocator
                            + " gave an array shorter than "
                            + length
                            + ": an allocator must give at least the length asked for");
        }
        stagedBytes += type.bytesFor(type.lengthOf(array));
        return array;
    }

    private <A> void give(ArrayAllocator allocator, ArrayType<A> type, A array) {
        stagedBytes -= type.bytesFor(type.lengthOf(array));
        allocator.forContainers().free(type, array);
    }

    private static int count(int capacity) {
        return (capacity + BLOCK_BYTES - 1) >>> BLOCK_SHIFT;
    }

    private static int spineLength(int capacity) {
        return capacity == 0 ? 0 : Integer.highestOneBit(2 * count(capacity) - 1);
    }

    private static int blockLength(int block, int capacity) {
        return Math.min(capacity - block * BLOCK_BYTES, BLOCK_BYTES);
    }
}
