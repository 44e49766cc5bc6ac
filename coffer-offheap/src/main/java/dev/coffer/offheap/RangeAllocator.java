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
 * that runs only in place of a refusal or a spill. A block is rounded up to 16 bytes or to the end
 * of its chunk, and has no header. Each block and each free range has a record of 68 bytes on the
 * heap.
 */
public abstract sealed class RangeAllocator extends RecordedAllocator
        permits GeneralAllocator, OffsetAllocator, CompactingAllocator {
    /** How many free ranges the text of a refusal may look at in a zone. */
    private static final int LOOKS_FOR_ADVICE = 32;

    @SuppressWarnings("this-escape") // It is not called before the first chunk is taken.
    final Ranges ranges = new Ranges(records, this::noteEmpty);

    // The spilled chunks that have been empty since the last look, of the usual size and of any
    // larger. A chunk's note is the range that was all of it then.
    private final ChunkStack spares = new ChunkStack(chunks);
    private final ChunkStack largeSpares = new ChunkStack(chunks);

    private final long chunkBytes;
    private final Overflow overflow;

    RangeAllocator(Source source, long bytes, Overflow overflow) {
        super(source);
        this.chunkBytes = Requests.checkedSize(bytes, "the capacity");
        this.overflow = Objects.requireNonNull(overflow, "overflow");
        if (chunkBytes < Bins.GRANULE) {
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
        return ranges.largestFree(Integer.MAX_VALUE);
    }

    /** Returns the share of the free bytes that lie outside the largest free block, from 0 to 1. */
    public final double fragmentation() {
        long largest = largestFreeBlock();
        return largest == 0 ? 0 : 1 - (double) largest / freeBytes();
    }

    @Override
    final void trimChunks() {
        settle();
        giveEmpty(largeSpares);
        giveEmpty(spares);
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
            long needed = Ranges.neededFor(size, alignment, alignmentOffset);
            // A large chunk that is empty and could not hold this block has been outgrown.
            if (giveEmpty(largeSpares)) {
                needed = chunks.source.withHeadroom(needed);
            }
            addChunk(Math.max(chunkBytes, needed), Lifetime.TEMPORARY);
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
        spares.clear();
        largeSpares.clear();
    }

    @Override
    final void restartSpace() {
        forgetSpace();
        for (int number = chunks.limit() - 1; number >= 0; number--) {
            if (chunks.get(number).isHeld) {
                ranges.add(chunks.get(number));
            }
        }
    }

    @Override
    String advice() {
        long free = freeBytes();
        long largest = ranges.largestFree(LOOKS_FOR_ADVICE);
        return String.format(
                Locale.ROOT,
                "Of %,d free bytes the largest run is %s%,d. Free something, or make it larger",
                free,
                largest < 0 ? "about " : "",
                largest < 0 ? ~largest : largest);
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

    private void noteEmpty(int whole) {
        if (records.chunk(whole) > 0) {
            Chunk chunk = chunkOf(whole);
            chunk.note = whole;
            (chunk.size > chunkBytes ? largeSpares : spares).push(chunk);
        }
    }

    /** Gives back the chunks of a stack that are still empty, and returns whether there was any. */
    private boolean giveEmpty(ChunkStack stack) {
        boolean gave = false;
        while (!stack.isEmpty()) {
            Chunk chunk = stack.peek();
            if (!ranges.isAllOf(chunk.note, chunk)) {
                stack.pop();
                continue;
            }
            try {
                stack.giveTop();
                gave = true;
            } finally {
                if (!chunk.isHeld) {
                    ranges.remove(chunk.note);
                }
            }
        }
        return gave;
    }

    private void addChunk(long bytes, Lifetime lifetime) {
        ranges.add(takeChunk(bytes, CHUNK_ALIGNMENT, 0, lifetime));
    }
}
