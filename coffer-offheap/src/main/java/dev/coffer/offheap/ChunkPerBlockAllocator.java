package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import org.jspecify.annotations.Nullable;

/** An allocator that passes each request on to its source. A chunk's note is its block's slot. */
abstract sealed class ChunkPerBlockAllocator extends RecordedAllocator
        permits PageAllocator, GuardedAllocator, TrackingAllocator {
    /** The bytes that a chunk has on each side of its block. */
    private final long margin;

    /** The chunk that {@link #expand} has just taken. */
    private @Nullable Chunk pending;

    ChunkPerBlockAllocator(Source source, long margin) {
        super(source);
        this.margin = margin;
    }

    /** Gives back what a reset could not, because a native call or a channel was using it. */
    @Override
    void trimChunks() {
        chunks.giveDiscarded();
    }

    @Override
    final boolean endsViewsOf(long block) {
        return chunks.source.endsViewsOf(chunkOf(slotOf(block)));
    }

    /** Runs when a block has its place, just before its handle is issued. */
    void placed(int slot, Chunk chunk) {}

    @Override
    final int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        Chunk chunk = pending;
        if (chunk == null) {
            return NONE;
        }
        pending = null;
        chunk.note = recordWhole(chunk, margin);
        placed(chunk.note, chunk);
        return chunk.note;
    }

    @Override
    final boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        pending = takeChunk(size + 2 * margin, alignment, alignmentOffset + margin, lifetime);
        return true;
    }

    @Override
    void release(int slot) {
        releaseWhole(slot);
    }

    @Override
    void discard(int slot) {
        discardWhole(slot);
    }

    @Override
    void reclaimAll() {
        chunks.giveDiscarded();
    }

    /**
     * Only that block dies, so this can serve on above a linear allocator that is reset every
     * frame.
     */
    @Override
    final void lost(Chunk chunk, String reason) {
        if (isOpen() && chunk.note != NONE) {
            evict(chunk.note, reason);
            records.give(chunk.note);
        }
    }

    @Override
    final String nameOf(Chunk chunk) {
        return isOpen() && chunk.note != NONE
                ? describe(chunk.note) + " in " + name()
                : super.nameOf(chunk);
    }

    @Override
    final void forgetSpace() {}

    @Override
    final long spaceBytes(int slot) {
        return chunkOf(slot).size;
    }

    @Override
    int bytesPerRecord() {
        return Chunk.BYTES;
    }

    @Override
    void resizeRecords(int capacity) {
        chunks.reserve(capacity);
    }
}
