package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;

/**
 * Manages the offsets of memory that it never touches, such as a GPU buffer or a file. It places
 * blocks as a {@link GeneralAllocator} does, and {@link #offsetOf} says where; it has no views. The
 * same calls give the same offsets on every machine. The budget is charged for the whole range,
 * which lies elsewhere.
 */
public final class OffsetAllocator extends RangeAllocator {
    /** A range that starts at zero and has no memory. */
    private record Elsewhere(Budget budget) implements Source {
        @Override
        public void fill(
                Chunk chunk, long size, long alignment, long alignmentOffset, Lifetime lifetime) {
            chunk.account().charge(size);
            chunk.size = size;
        }

        @Override
        public void empty(Chunk chunk) {
            chunk.account().credit(chunk.size);
        }
    }

    /** Makes an allocator of the offsets from zero to below a number of bytes. */
    public OffsetAllocator(Budget budget, long bytes) {
        super(new Elsewhere(budget), bytes, Overflow.REFUSE);
        takeFirstChunk();
    }

    @Override
    public boolean isStable() {
        return false;
    }

    @Override
    void checkViewable(int slot) {
        throw new UnsupportedOperationException(
                name() + " manages memory that lies elsewhere: use offsetOf");
    }
}
