package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import java.lang.foreign.Arena;
import java.util.Objects;

/**
 * Whole pages from shared arenas, so that any thread can use them, and no view outlives them
 * unnoticed.
 */
record SystemPages(Budget budget) implements SystemSource {
    /** The same on every machine, so that all refuse the same request. */
    static final long PAGE_BYTES = 4096;

    @Override
    @SuppressWarnings("MustBeClosedChecker") // The chunk keeps the arena, and empty() closes it.
    public boolean tryFill(Chunk chunk, long size, long alignment, long alignmentOffset) {
        long lead = -alignmentOffset & (alignment - 1);
        long bytes = Source.alignUp(Math.max(lead + size, 1), PAGE_BYTES, 0);
        chunk.account().charge(bytes);
        Arena arena = null;
        try {
            arena = Arena.ofShared();
            chunk.memory = arena.allocate(bytes, Math.max(alignment, PAGE_BYTES));
        } catch (OutOfMemoryError full) {
            chunk.account().credit(bytes);
            if (arena == null) {
                // It is the heap that is full, not the system.
                throw full;
            }
            arena.close();
            return false;
        }
        chunk.arena = arena;
        chunk.address = chunk.memory.address() + lead;
        chunk.size = size;
        return true;
    }

    @Override
    public void empty(Chunk chunk) {
        // This throws, and frees nothing, while a native call or a channel is using the memory.
        Objects.requireNonNull(chunk.arena).close();
        chunk.arena = null;
        chunk.account().credit(chunk.memory.byteSize());
    }
}
