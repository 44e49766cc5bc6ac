package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.Overflow;
import java.util.Locale;
import java.util.Objects;

/**
 * What the allocators of any size share: two-level segregated fit (TLSF), with free neighbours
 * merged.
 *
 * <p>Allocating and freeing take constant time, apart from a growth of the records and a search
 * that runs only in place of a refusal or a spill. A block is rounded up to 16 bytes, and has no
 * header. Each block and each free range has a record of 68 bytes on the heap.
 */
public abstract sealed class RangeAllocator extends RecordedAllocator
        permits GeneralAllocator, OffsetAllocator, CompactingAllocator {
    final Ranges ranges = new Ranges(records);

    private final long chunkBytes;
    private final Overflow overflow;

    RangeAllocator(Source source, long bytes, Overflow overflow) {
        super(source);
        this.chunkBytes = Requests.checkedSize(bytes, "the capacity") & -Bins.GRANULE;
        this.overflow = Objects.requireNonNull(overflow, "overflow");
        if (chunkBytes == 0) {
            throw new IllegalArgumentException(
                    "the capacity must be at least " + Bins.GRANULE + " bytes, not " + bytes);
        }
    }

    /** Returns the bytes in no block and no block's padding. */
    public final long freeBytes() {
        settle();
        return ranges.freeBytes();
    }

    /** Returns the largest block with the default alignment that fits with no further chunk. */
    public final long largestFreeBlock() {
        settle();
        return ranges.largestFree();
    }

    /** Returns the share of the free bytes that lie outside the largest free block, from 0 to 1. */
    public final double fragmentation() {
        long largest = largestFreeBlock();
        return largest == 0 ? 0 : 1 - (double) largest / freeBytes();
    }

    @Override
    public final void trim() {
        settle();
        for (int number = chunks.limit() - 1; number > 0 && isOpen(); number--) {
            Chunk chunk = chunks.get(number);
            int whole = chunk.isHeld ? ranges.wholeOf(chunk) : NONE;
            if (whole != NONE) {
                try {
                    chunks.give(chunk);
                } finally {
                    if (!chunk.isHeld) {
                        ranges.remove(whole);
                    }
                }
            }
        }
    }

    /** Frees any ranges that a subclass is holding back. */
    void settle() {}

    final void takeFirstChunk() {
        start(() -> addChunk(chunkBytes, Lifetime.PERMANENT));
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        return records.has(RECORDS_PER_BLOCK)
                ? ranges.place(size, alignment, alignmentOffset, lifetime == Lifetime.PERMANENT)
                : NONE;
    }

    @Override
    final boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (overflow == Overflow.SPILL) {
            addChunk(
                    Math.max(chunkBytes, Ranges.neededFor(size, alignment, alignmentOffset)),
                    Lifetime.TEMPORARY);
        }
        return overflow == Overflow.SPILL;
    }

    @Override
    void release(int slot) {
        endBlock(slot);
        ranges.release(slot);
    }

    @Override
    void discard(int slot) {
        ranges.release(slot);
    }

    @Override
    void reclaimAll() {
        settle();
    }

    @Override
    void forgetSpace() {
        ranges.clear();
    }

    @Override
    String advice() {
        return String.format(
                Locale.ROOT,
                "Of %,d free bytes the largest run is %,d. Free something, or make it larger",
                freeBytes(),
                largestFreeBlock());
    }

    @Override
    final long spaceBytes(int slot) {
        return ranges.lengthOf(slot);
    }

    @Override
    final int recordsFor(int blocks) {
        return 2 * blocks + chunks.limit();
    }

    @Override
    int bytesPerRecord() {
        return Ranges.BYTES_PER_RECORD;
    }

    @Override
    int tableBytes() {
        return Bins.BYTES;
    }

    @Override
    void resizeRecords(int capacity) {
        ranges.resize(capacity);
    }

    @Override
    final void validateSpace() {
        settle();
        ranges.validate(this);
    }

    private void addChunk(long bytes, Lifetime lifetime) {
        ranges.add(takeChunk(bytes, CHUNK_ALIGNMENT, 0, lifetime));
    }
}
