package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;

/**
 * Gives out blocks of any size, which may be freed in any order, as {@code malloc} does. Choose it when nothing
 * narrower fits, and beneath the others. {@link RangeAllocator} gives the costs.
 *
 * <p>{@linkplain Lifetime#PERMANENT Permanent} blocks are packed down from the top of a chunk and temporary ones
 * up from the bottom, so the long-lived leave no islands among the rest. Each kind uses the other's gaps only when
 * nothing else fits.
 */
public final class GeneralAllocator extends RangeAllocator {
    /** Makes an allocator of so many bytes, taken now from the system. It refuses when full. */
    public GeneralAllocator(Budget budget, long bytes) {
        this(budget, bytes, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further chunks from the system. */
    public GeneralAllocator(Budget budget, long bytes, Overflow overflow) {
        this(Source.of(budget), bytes, overflow);
    }

    /** Makes an allocator of so many bytes, in one block of another. It refuses when full. */
    public GeneralAllocator(Allocator parent, long bytes) {
        this(parent, bytes, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further blocks of the other. */
    public GeneralAllocator(Allocator parent, long bytes, Overflow overflow) {
        this(Source.of(parent), bytes, overflow);
    }

    private GeneralAllocator(Source source, long bytes, Overflow overflow) {
        super(source, bytes, overflow);
        takeFirstChunk();
    }
}
