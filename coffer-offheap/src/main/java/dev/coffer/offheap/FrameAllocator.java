package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import dev.coffer.offheap.internal.Tenant;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two {@link LinearAllocator}s that take turns, so that a block lives for its own frame and the
 * next. Choose it for data that one frame builds and the next, or the GPU, reads.
 */
public final class FrameAllocator extends AbstractAllocator {
    /** In the order of their making, so that a block keeps its place in a map. */
    private final List<RecordedAllocator> halves;

    private LinearAllocator current;
    private LinearAllocator previous;

    /**
     * Makes an allocator of so many bytes for each of two frames, taken now from the system. It
     * refuses when full.
     */
    public FrameAllocator(Budget budget, long bytesPerFrame) {
        this(budget, bytesPerFrame, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further chunks from the system. */
    public FrameAllocator(Budget budget, long bytesPerFrame, Overflow overflow) {
        this(Source.of(budget), bytesPerFrame, overflow);
    }

    /**
     * Makes an allocator of so many bytes for each of two frames, in two blocks of another. It
     * refuses when full.
     */
    public FrameAllocator(Allocator parent, long bytesPerFrame) {
        this(parent, bytesPerFrame, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further blocks of the other. */
    public FrameAllocator(Allocator parent, long bytesPerFrame, Overflow overflow) {
        this(Source.of(parent), bytesPerFrame, overflow);
    }

    private FrameAllocator(Source source, long bytesPerFrame, Overflow overflow) {
        super(source.budget(), null);
        current = new LinearAllocator(source, bytesPerFrame, overflow, account);
        LinearAllocator second = null;
        try {
            second = new LinearAllocator(source, bytesPerFrame, overflow, account);
            previous = second;
            halves = List.of(current, previous);
            setName(name());
        } catch (RuntimeException | OutOfMemoryError refused) {
            if (second != null) {
                second.close();
            }
            current.close();
            throw refused;
        }
    }

    /** Ends a frame. Its blocks stay, and those of the frame before are freed. */
    public void nextFrame() {
        LinearAllocator next = previous;
        next.reset();
        previous = current;
        current = next;
    }

    /** Makes records for so many blocks in each frame, so that allocating them makes no garbage. */
    public void ensureBlocks(int count) {
        current.ensureBlocks(count);
        previous.ensureBlocks(count);
    }

    @Override
    public long allocateBlock(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        return current.allocateBlock(size, alignment, alignmentOffset, lifetime);
    }

    @Override
    public void free(long block) {
        holderOf(block).free(block);
    }

    @Override
    public boolean isLive(long block) {
        return holderOf(block).isLive(block);
    }

    @Override
    public long sizeOf(long block) {
        return holderOf(block).sizeOf(block);
    }

    @Override
    public MemorySegment memoryOf(long block) {
        return holderOf(block).memoryOf(block);
    }

    @Override
    public long offsetOf(long block) {
        return holderOf(block).offsetOf(block);
    }

    @Override
    public long addressOf(long block) {
        return holderOf(block).addressOf(block);
    }

    @Override
    public int blockCount() {
        return current.blockCount() + previous.blockCount();
    }

    @Override
    public long usedBytes() {
        return current.usedBytes() + previous.usedBytes();
    }

    @Override
    public long capacityBytes() {
        return current.capacityBytes() + previous.capacityBytes();
    }

    @Override
    public void reset() {
        current.reset();
        previous.reset();
    }

    @Override
    public void trim() {
        current.trim();
        previous.trim();
    }

    @Override
    public void setName(String name) {
        super.setName(name);
        current.rename(name);
        previous.rename(name);
        // Both or neither: only numbers of one series are sure to lie far apart.
        if (current.records.isUnused() && previous.records.isUnused()) {
            halves.forEach(RecordedAllocator::renumber);
        }
    }

    @Override
    public void close() {
        try {
            previous.close();
        } finally {
            current.close();
        }
    }

    @Override
    void setTenant(long block, @Nullable Tenant tenant) {
        holderOf(block).setTenant(block, tenant);
    }

    @Override
    void vacate(long block) {
        holderOf(block).vacate(block);
    }

    @Override
    List<RecordedAllocator> parts() {
        return halves;
    }

    @Override
    LinearAllocator holderOf(long block) {
        return previous.records.hasIssued(block) ? previous : current;
    }
}
