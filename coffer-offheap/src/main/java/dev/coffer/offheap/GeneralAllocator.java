package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;

/**
 * Gives out blocks of any size, which may be freed in any order, as {@code malloc} does. Choose it
 * when nothing narrower fits, and beneath the others. {@link RangeAllocator} gives the costs.
 *
 * <p>{@linkplain Lifetime#PERMANENT Permanent} blocks are packed down from the top of a chunk and
 * temporary ones up from the bottom, so the long-lived leave no islands among the rest. Each kind
 * uses the other's gaps only when nothing else fits.
 *
 * <p>A temporary block of up to 32 KiB is rounded up by at most an eighth, if there is room. When
 * it is freed it waits for a like request before it merges, up to 256 of each size and a 32nd of
 * the first chunk in all. They merge at once when a request would not fit, and before any figure of
 * free space is given.
 */
public final class GeneralAllocator extends RangeAllocator {
    private final RecentRanges recent;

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
        recent = new RecentRanges(records, ranges, bytes / 32);
        takeFirstChunk();
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        boolean common =
                size <= RecentRanges.LARGEST
                        && alignment <= Bins.GRANULE
                        && alignmentOffset == 0
                        && lifetime == Lifetime.TEMPORARY;
        long length = common ? RecentRanges.rounded(size) : size;
        int slot = common ? recent.take(length) : Records.NONE;
        return slot != Records.NONE
                ? slot
                : carve(size, length, alignment, alignmentOffset, lifetime);
    }

    @Override
    void release(int slot) {
        endBlock(slot);
        if (!recent.keep(slot)) {
            ranges.release(slot);
        }
    }

    @Override
    void settle() {
        recent.merge();
    }

    @Override
    void forgetSpace() {
        recent.clear();
        super.forgetSpace();
    }

    @Override
    int tableBytes() {
        return super.tableBytes() + RecentRanges.BYTES;
    }

    /** Neither rounding nor a range that is held back may cause a refusal. */
    private int carve(
            long size, long rounded, long alignment, long alignmentOffset, Lifetime lifetime) {
        int slot = super.place(rounded, alignment, alignmentOffset, lifetime);
        if (slot == Records.NONE) {
            recent.merge();
            slot = super.place(size, alignment, alignmentOffset, lifetime);
        }
        return slot;
    }
}
