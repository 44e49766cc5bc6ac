package dev.coffer.offheap;

import dev.coffer.memory.Account;
import dev.coffer.offheap.internal.Tenant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** One stretch of memory that an allocator holds. The object is reused for later ones. */
final class Chunk implements Tenant {
    /** What a budget is charged for one, where each block has its own. */
    static final int BYTES = 64;

    final int number;

    /** A view that covers the chunk, and perhaps more. */
    MemorySegment memory = MemorySegment.NULL;

    long address;
    long size;

    /**
     * What its source needs to take it back: the parent's block, or the bytes that were charged.
     */
    long receipt;

    /** The arena that this is all of, if it comes from the system. */
    @Nullable Arena arena;

    boolean isHeld;

    /** Whether it is in a {@link ChunkStack}. */
    boolean isStacked;

    /** The owner's to use: the slot of a chunk's one block, say. */
    int note;

    /** While it is not held, the next such chunk; else the next in its {@link ChunkStack}. */
    int next;

    private final RecordedAllocator owner;

    Chunk(RecordedAllocator owner, int number) {
        this.owner = owner;
        this.number = number;
    }

    /** Returns who pays for this, if it comes from the system. */
    Account account() {
        return owner.account;
    }

    long end() {
        return address + size;
    }

    @Override
    public String name() {
        return owner.nameOf(this);
    }

    @Override
    public void evict(String reason) {
        owner.chunks.forget(this);
        owner.lost(this, reason);
    }
}
