package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.util.Objects;

/**
 * Gives out blocks of one size. Choose it for many things of one kind that come and go in any
 * order: it is nearly as fast as a linear allocator, and cannot fragment.
 *
 * <p>Allocating and freeing take constant time, and the block freed last goes out first. A smaller
 * request takes a whole cell. Cells are aligned to the largest power of two that divides their
 * size, up to 4,096; a request that needs more alignment must fit with its padding. A record takes
 * 44 bytes of heap for each cell, and those of the first chunk are made at once.
 */
public final class PoolAllocator extends CellAllocator {
    private final long cellBytes;
    private final long cellAlignment;
    private final long chunkBytes;
    private final Overflow overflow;

    /**
     * Makes an allocator of so many cells of a size, taken now from the system. It refuses when
     * full.
     */
    public PoolAllocator(Budget budget, long blockBytes, int count) {
        this(budget, blockBytes, count, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further chunks from the system. */
    public PoolAllocator(Budget budget, long blockBytes, int count, Overflow overflow) {
        this(Source.of(budget), blockBytes, count, overflow);
    }

    /**
     * Makes an allocator of so many cells of a size, in one block of another. It refuses when full.
     */
    public PoolAllocator(Allocator parent, long blockBytes, int count) {
        this(parent, blockBytes, count, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further blocks of the other. */
    public PoolAllocator(Allocator parent, long blockBytes, int count, Overflow overflow) {
        this(Source.of(parent), blockBytes, count, overflow);
    }

    private PoolAllocator(Source source, long blockBytes, int count, Overflow overflow) {
        super(source, 1);
        this.cellBytes = Requests.checkedSize(blockBytes, "a block");
        this.cellAlignment = Math.min(Long.lowestOneBit(blockBytes), SystemPages.PAGE_BYTES);
        if (count < 1 || blockBytes >= Requests.MAX_SIZE / count) {
            throw new IllegalArgumentException(
                    "a pool cannot have " + count + " blocks of " + blockBytes + " bytes");
        }
        this.chunkBytes = blockBytes * count;
        this.overflow = Objects.requireNonNull(overflow, "overflow");
        start(
                () -> {
                    ensureBlocks(count);
                    addChunk(0, chunkBytes, cellAlignment, Lifetime.PERMANENT);
                });
    }

    /** Returns a whole cell. */
    public long allocateBlock() {
        return allocateBlock(cellBytes, 1);
    }

    /**
     * Returns a new block with the default alignment, or with that of the cells if theirs is less.
     */
    @Override
    public long allocateBlock(long size) {
        return allocateBlock(size, Math.min(DEFAULT_ALIGNMENT, cellAlignment));
    }

    /** Returns the size of a cell. */
    public long blockBytes() {
        return cellBytes;
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (size + Source.mostPadding(cellAlignment, alignment, alignmentOffset) > cellBytes) {
            throw new IllegalArgumentException(
                    name()
                            + " has blocks of "
                            + cellBytes
                            + " bytes aligned to "
                            + cellAlignment
                            + ", which cannot hold "
                            + size
                            + " aligned to "
                            + alignment
                            + " at "
                            + alignmentOffset
                            + ": make a pool of larger blocks, or use a GeneralAllocator");
        }
        return placeIn(0, alignment, alignmentOffset);
    }

    @Override
    boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (overflow == Overflow.SPILL) {
            addChunk(0, chunkBytes, cellAlignment, Lifetime.TEMPORARY);
        }
        return overflow == Overflow.SPILL;
    }

    /** One chunk cannot be trimmed, and more would only be taken again. */
    @Override
    boolean tidy(long size) {
        return false;
    }

    @Override
    void discard(int slot) {
        listFree(0, slot);
    }

    @Override
    long cellBytes(int sizeClass) {
        return cellBytes;
    }

    @Override
    boolean keeps(int chunk) {
        return chunk == 0;
    }
}
