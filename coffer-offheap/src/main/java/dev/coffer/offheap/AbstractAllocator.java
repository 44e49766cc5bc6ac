package dev.coffer.offheap;

import dev.coffer.memory.Account;
import dev.coffer.memory.BlockMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.offheap.internal.Tenant;
import java.lang.foreign.MemorySegment;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What all allocators share: a name, an account, and the segments that they have served. */
abstract sealed class AbstractAllocator implements Allocator
        permits RecordedAllocator, FrameAllocator {
    /** Pays for the records, and for the chunks unless they lie in another allocator. */
    final Account account;

    final Tenancies tenancies = new Tenancies(this);

    /**
     * Made on first use. Segments that are equal may stand for different blocks, one of them dead.
     */
    private @Nullable Map<MemorySegment, Served> served;

    private String name = "";

    /** A block that went out as a segment. */
    private final class Served implements Tenant {
        private final MemorySegment segment;
        private final long block;

        Served(MemorySegment segment, long block) {
            this.segment = segment;
            this.block = block;
        }

        @Override
        public String name() {
            return "a segment from allocate()";
        }

        @Override
        public void evict(String reason) {
            served().remove(segment);
        }
    }

    /** A part of another allocator shares that one's account, so that reports show them as one. */
    @SuppressWarnings("this-escape") // Only into a weak reference that no budget knows of yet.
    AbstractAllocator(Budget budget, @Nullable Account shared) {
        this.account = shared == null ? new Account(budget, this) : shared;
    }

    @Override
    public MemorySegment allocate(long size, long alignment) {
        if (!isStable()) {
            throw new UnsupportedOperationException(
                    name()
                            + " has no blocks that can be read and stay put, so it cannot serve"
                            + " segments: use allocateBlock");
        }
        long block = allocateBlock(size, alignment);
        try {
            MemorySegment segment = segment(block).fill((byte) 0);
            Served tenant = new Served(segment, block);
            served().put(segment, tenant);
            setTenant(block, tenant);
            return segment;
        } catch (OutOfMemoryError heapIsFull) {
            abandon(block);
            throw heapIsFull;
        }
    }

    @Override
    public void free(MemorySegment segment) {
        Served tenant = served().get(segment);
        if (tenant == null) {
            throw new IllegalArgumentException(
                    "this segment was freed before, or is not one that "
                            + name()
                            + " served: free each once, and pass the segment itself rather than a"
                            + " slice");
        }
        try {
            vacate(tenant.block);
        } finally {
            if (!isLive(tenant.block)) {
                served().remove(segment);
            }
        }
    }

    @Override
    public boolean isStable() {
        return true;
    }

    @Override
    public Budget budget() {
        return account.budget();
    }

    @Override
    public BlockMap blockMap() {
        return Contents.blockMap(parts());
    }

    @Override
    public List<Container<?>> containers() {
        return Contents.containers(parts());
    }

    @Override
    public String name() {
        return name.isEmpty() ? getClass().getSimpleName() : name;
    }

    @Override
    public void setName(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a name must not be blank");
        }
        this.name = name;
        account.setName(name);
    }

    /**
     * Returns a summary, as {@code PoolAllocator of budget game/bullets: 2 blocks, 128 of 4,096
     * bytes}.
     */
    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s of %s: %,d blocks, %,d of %,d bytes",
                name(),
                budget(),
                blockCount(),
                usedBytes(),
                capacityBytes());
    }

    /**
     * Names who lives in a block, or null for nobody. From then on only {@link #vacate} frees it.
     */
    abstract void setTenant(long block, @Nullable Tenant tenant);

    /** Returns the allocators whose records describe this one's blocks. */
    abstract List<RecordedAllocator> parts();

    /** Returns the one of the {@link #parts} that would have the record of a block. */
    abstract RecordedAllocator holderOf(long block);

    /** Frees a block for its tenant, who is not told. */
    abstract void vacate(long block);

    /**
     * Frees a block whose owner cannot try again. If its chunk cannot go back now this throws, but
     * the block ends all the same, and a trim, reset or close gives the chunk back.
     */
    final void abandon(long block) {
        try {
            free(block);
        } finally {
            // A frame allocator's free gives no chunk back, so it is never refused.
            if (this instanceof RecordedAllocator recorded && isLive(block)) {
                int slot = recorded.slotOf(block);
                recorded.endBlock(slot);
                recorded.discard(slot);
            }
        }
    }

    /** Returns an allocator after checking that something can be built on its blocks. */
    static AbstractAllocator stable(Allocator allocator) {
        if (!allocator.isStable()) {
            throw new IllegalArgumentException(
                    allocator.name()
                            + " has no blocks that can be read and stay put, so nothing can be"
                            + " built on it: use a GeneralAllocator, or another that isStable()");
        }
        return (AbstractAllocator) allocator;
    }

    @SuppressWarnings("IdentityHashMapUsage")
    private Map<MemorySegment, Served> served() {
        if (served == null) {
            served = new IdentityHashMap<>();
        }
        return served;
    }
}
