package dev.coffer.offheap.internal;

/**
 * What lives in a block and must learn when that dies: a container, or another allocator's chunk.
 */
public interface Tenant {
    /** Returns what a report calls the block. */
    String name();

    /**
     * Ends all use of the block, which is dead. It must not fail, nor take or free any block.
     *
     * @param reason a clause such as "LinearAllocator was reset". It is kept ready, so it is no
     *     garbage
     */
    void evict(String reason);
}
