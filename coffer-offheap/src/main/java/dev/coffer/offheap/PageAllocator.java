package dev.coffer.offheap;

import dev.coffer.memory.Budget;

/**
 * Takes each block from the system in whole pages of 4,096 bytes, zeroed. Choose it for large
 * buffers, and beneath other allocators. A block of 64 KiB or more starts at a page. A smaller one
 * does if it asks for an alignment of 64 or more, and is then charged a page more.
 *
 * <p>Each block is an {@link java.lang.foreign.Arena} of its own, so its views throw once it is
 * freed. That makes a few objects of garbage, and a free briefly stops every thread: it is no
 * allocator for a frame loop. A block that a native call or a channel is using at that moment
 * cannot be freed, and stays live.
 *
 * <p>A freed block goes to the C library, which may keep it. So whenever this has shrunk by half
 * and by 8 MiB, or by 1 MiB at a {@link #trim}, it has the JVM make that library return its free
 * pages. The first time in a process, that starts the JVM's management server.
 */
public final class PageAllocator extends ChunkPerBlockAllocator {
    private static final long RETURNED_UNASKED = 8 << 20;
    private static final long RETURNED_BY_TRIM = 1 << 20;

    /** The bytes in blocks that the C library may keep once they are freed. */
    private long heldBytes;

    /** The most of those since the library last returned its free pages. */
    private long peakBytes;

    /** Makes an allocator that holds nothing yet. */
    public PageAllocator(Budget budget) {
        super(Source.ofBlocks(budget), 0);
    }

    @Override
    void took(Chunk chunk) {
        heldBytes += keptBytes(chunk);
        peakBytes = Math.max(peakBytes, heldBytes);
    }

    @Override
    void gaveBack(Chunk chunk) {
        heldBytes -= keptBytes(chunk);
        returnPagesIfShrunkBy(Math.max(RETURNED_UNASKED, heldBytes));
    }

    @Override
    void trimChunks() {
        super.trimChunks();
        returnPagesIfShrunkBy(RETURNED_BY_TRIM);
    }

    private void returnPagesIfShrunkBy(long bytes) {
        if (peakBytes - heldBytes >= bytes) {
            peakBytes = heldBytes;
            NativeHeap.trim();
        }
    }

    private static long keptBytes(Chunk chunk) {
        long bytes = chunk.memory.byteSize();
        return bytes < NativeHeap.ALWAYS_RETURNED_BYTES ? bytes : 0;
    }
}
