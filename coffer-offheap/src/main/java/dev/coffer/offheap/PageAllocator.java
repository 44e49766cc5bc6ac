package dev.coffer.offheap;

import dev.coffer.memory.Budget;

/**
 * Takes each block from the system in whole pages of 4,096 bytes, zeroed, and gives it straight
 * back when it is freed. Choose it for large buffers, and beneath other allocators; one that is
 * given only a budget takes its chunks the same way.
 *
 * <p>Each block is an {@link java.lang.foreign.Arena} of its own, so its views throw once it is
 * freed. That makes a few objects of garbage, and a free briefly stops every thread: it is no
 * allocator for a frame loop. A block that a native call or a channel is using at that moment
 * cannot be freed, and stays live.
 */
public final class PageAllocator extends ChunkPerBlockAllocator {
    /** Makes an allocator that holds nothing yet. */
    public PageAllocator(Budget budget) {
        super(Source.of(budget), 0);
    }
}
