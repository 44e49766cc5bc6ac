package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import java.lang.foreign.Arena;
import java.util.Objects;

/**
 * Whole pages from shared arenas, so that any thread can use them, and no view outlives them
 * unnoticed.
 *
 * @param holdsOneBlock whether a chunk may be all of one block, and so lie wherever that may. One
 *     that is carved up starts at a page, so that aligned blocks fit it alike on every run
 */
record SystemPages(Budget budget, boolean holdsOneBlock) implements SystemSource {
    /** The same on every machine, so that all refuse the same request. */
    static final long PAGE_BYTES = 4096;

    /** From this size on, the page that aligning may waste is too small a share to matter. */
    private static final long LARGE_BYTES = 16 * PAGE_BYTES;

    SystemPages(Budget budget) {
        this(budget, false);
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // The chunk keeps the arena, and empty() closes it.
    public boolean tryFill(Chunk chunk, long size, long alignment, long alignmentOffset) {
        long lead = -alignmentOffset & (alignment - 1);
        long bytes = Source.alignUp(Math.max(lead + size, 1), PAGE_BYTES, 0);
        boolean startsAtPage =
                !holdsOneBlock
                        || bytes >= LARGE_BYTES
                        || alignment >= RecordedAllocator.CHUNK_ALIGNMENT;
        // The JDK aligns by asking the C library for more. That adds up over small blocks and small
        // spills, but not for the one chunk that an allocator starts with.
        boolean paysForPadding =
                startsAtPage && bytes < LARGE_BYTES && (holdsOneBlock || chunk.number > 0);
        long charged = paysForPadding ? bytes + PAGE_BYTES : bytes;
        chunk.account().charge(charged);
        Arena arena = null;
        try {
            arena = Arena.ofShared();
            chunk.memory =
                    arena.allocate(
                            bytes,
                            Math.max(
                                    alignment,
                                    startsAtPage ? PAGE_BYTES : Allocator.DEFAULT_ALIGNMENT));
        } catch (OutOfMemoryError full) {
            chunk.account().credit(charged);
            if (arena == null) {
                // It is the heap that is full, not the system.
                throw full;
            }
            arena.close();
            return false;
        }
        chunk.arena = arena;
        chunk.receipt = charged;
        chunk.address = chunk.memory.address() + lead;
        chunk.size = size;
        return true;
    }

    @Override
    public void empty(Chunk chunk) {
        // This throws, and frees nothing, while a native call or a channel is using the memory.
        Objects.requireNonNull(chunk.arena).close();
        chunk.arena = null;
        chunk.account().credit(chunk.receipt);
    }

    @Override
    public long withHeadroom(long size) {
        long ample = Source.alignUp(size + size / 4, PAGE_BYTES, 0);
        return ample + PAGE_BYTES <= budget.availableBytes() ? ample : size;
    }
}
