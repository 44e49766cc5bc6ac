package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Gives out blocks that it may move, and so can close the gaps between them. Choose it for assets
 * that stream in and out for hours, in a space that must not fragment.
 *
 * <p>A block has a view or an address only while it is {@linkplain #lock locked}, and then stays
 * put. Once it is unlocked, treat its views as those of a freed block. {@link #compact} moves a
 * bounded number of bytes, so call it a little each frame. A request that does not fit compacts
 * fully first, which costs the bytes in use. Otherwise the costs are those of {@link
 * RangeAllocator}, with 20 more bytes in a record. The lifetime hint is ignored.
 */
public final class CompactingAllocator extends RangeAllocator {
    /**
     * What passing a range costs in a {@link #compact}, so that one which moves nothing is bounded
     * too.
     */
    private static final long BYTES_PER_STEP = 64;

    private int[] locks = {};
    private long[] alignments = {};
    private long[] alignmentOffsets = {};

    /** The next block that the current pass looks at, or NONE between passes. */
    private int resumeAt = NONE;

    /** The lowest block that may have become able to move since that pass began, or NONE. */
    private int nextPassAt = NONE;

    /** Makes an allocator of so many bytes, taken now from the system. */
    public CompactingAllocator(Budget budget, long bytes) {
        this(Source.of(budget), bytes);
    }

    /** Makes an allocator of so many bytes, in one block of another. */
    public CompactingAllocator(Allocator parent, long bytes) {
        this(Source.of(parent), bytes);
    }

    private CompactingAllocator(Source source, long bytes) {
        super(source, bytes, Overflow.REFUSE);
        takeFirstChunk();
    }

    /** Keeps a block where it is, and allows its views, until as many calls of {@link #unlock}. */
    public void lock(long block) {
        int slot = slotOf(block);
        locks[slot] = Math.incrementExact(locks[slot]);
    }

    /** Undoes one {@link #lock}, or throws if there is none. */
    public void unlock(long block) {
        int slot = slotOf(block);
        checkViewable(slot);
        if (--locks[slot] == 0 && ranges.isFree(ranges.below(slot))) {
            planPassFrom(slot);
        }
    }

    /** Returns whether a block is locked. */
    public boolean isLocked(long block) {
        return locks[slotOf(block)] > 0;
    }

    /**
     * Slides blocks that are not locked toward the bottom, going on from where the last call
     * stopped. It stops once it has moved so many bytes; the last block may take it past that.
     * Returns whether it is done, so that no block can move any further.
     */
    public boolean compact(long maxBytes) {
        checkOpen();
        if (maxBytes < 0) {
            throw new IllegalArgumentException(
                    "cannot move " + maxBytes + " bytes: pass zero or more");
        }
        for (long left = maxBytes; left > 0 && !isCompact(); left -= BYTES_PER_STEP) {
            if (resumeAt == NONE) {
                resumeAt = nextPassAt;
                nextPassAt = NONE;
            } else {
                left -= slide(resumeAt);
                resumeAt = blockAbove(resumeAt);
            }
        }
        return isCompact();
    }

    @Override
    public boolean isStable() {
        return false;
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        int slot = super.place(size, alignment, alignmentOffset, Lifetime.TEMPORARY);
        if (slot != NONE) {
            locks[slot] = 0;
            alignments[slot] = alignment;
            alignmentOffsets[slot] = alignmentOffset;
        }
        return slot;
    }

    @Override
    boolean tidy(long size) {
        if (size > capacityBytes() - usedBytes) {
            return false;
        }
        boolean wasCompact = isCompact();
        compact(Long.MAX_VALUE);
        return !wasCompact;
    }

    @Override
    void release(int slot) {
        if (locks[slot] > 0) {
            throw new IllegalStateException(
                    "this block of " + name() + " is locked: unlock it before it is freed");
        }
        int above = blockAbove(slot);
        resumeAt = slot == resumeAt ? above : resumeAt;
        nextPassAt = slot == nextPassAt ? NONE : nextPassAt;
        if (above != NONE) {
            planPassFrom(above);
        }
        super.release(slot);
    }

    @Override
    void reclaimAll() {
        resumeAt = NONE;
        nextPassAt = NONE;
    }

    @Override
    void checkViewable(int slot) {
        if (locks[slot] == 0) {
            throw new IllegalStateException(
                    "this block of " + name() + " is not locked, and so may move: lock it first");
        }
    }

    @Override
    int bytesPerRecord() {
        return super.bytesPerRecord() + Integer.BYTES + 2 * Long.BYTES;
    }

    @Override
    void resizeRecords(int capacity) {
        super.resizeRecords(capacity);
        locks = Arrays.copyOf(locks, capacity);
        alignments = Arrays.copyOf(alignments, capacity);
        alignmentOffsets = Arrays.copyOf(alignmentOffsets, capacity);
    }

    private boolean isCompact() {
        return resumeAt == NONE && nextPassAt == NONE;
    }

    private void planPassFrom(int slot) {
        if (nextPassAt == NONE || records.start(slot) < records.start(nextPassAt)) {
            nextPassAt = slot;
        }
    }

    /** Moves a block as far down as it can go, and returns the bytes moved. */
    private long slide(int slot) {
        int hole = ranges.below(slot);
        if (locks[slot] > 0 || !ranges.isFree(hole)) {
            return 0;
        }
        long from = records.address(slot);
        long to = Source.alignUp(records.start(hole), alignments[slot], alignmentOffsets[slot]);
        if (from - to < Bins.GRANULE) {
            return 0;
        }
        MemorySegment memory = chunkOf(slot).memory;
        MemorySegment.copy(
                memory, from - memory.address(), memory, to - memory.address(), records.size(slot));
        ranges.slideDown(slot, to);
        return records.size(slot);
    }

    private int blockAbove(int slot) {
        int above = ranges.above(slot);
        return ranges.isFree(above) ? ranges.above(above) : above;
    }
}
