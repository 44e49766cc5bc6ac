package dev.coffer.offheap;

import dev.coffer.memory.Budget;
import java.util.Objects;

/** Where an allocator's chunks come from. */
interface Source {
    Budget budget();

    /** Gets memory for a chunk and sets its fields, or throws with nothing charged. */
    void fill(Chunk chunk, long size, long alignment, long alignmentOffset, Lifetime lifetime);

    /** Takes a chunk's memory back. */
    void empty(Chunk chunk);

    /** Returns whether the views of a chunk throw once it has gone back. */
    default boolean endsViewsOf(Chunk chunk) {
        return chunk.arena != null;
    }

    /**
     * Returns the size for a chunk that replaces one which was outgrown, with room to grow where
     * taking a chunk is slow.
     */
    default long withHeadroom(long size) {
        return size;
    }

    /** Returns the source that makes each chunk a block of another allocator. */
    static Source of(Allocator parent) {
        return new Stacked(AbstractAllocator.stable(parent));
    }

    /** Returns the source that makes each chunk an arena of its own. */
    static Source of(Budget budget) {
        return new SystemPages(Objects.requireNonNull(budget, "budget"));
    }

    /** Returns such a source for chunks that need no more alignment than they ask for. */
    static Source ofBlocks(Budget budget) {
        return new SystemPages(Objects.requireNonNull(budget, "budget"), true);
    }

    /** Returns the first address from a start on whose byte at an offset is aligned. */
    static long alignUp(long start, long alignment, long alignmentOffset) {
        return start + (-(start + alignmentOffset) & (alignment - 1));
    }

    /**
     * Returns the most padding that a block needs, in space that starts at a multiple of {@code
     * known}.
     */
    static long mostPadding(long known, long alignment, long alignmentOffset) {
        return Math.max(alignment - known, 0)
                + (-alignmentOffset & (Math.min(alignment, known) - 1));
    }

    /** The parent has paid for its blocks, so nothing is charged again. */
    record Stacked(AbstractAllocator parent) implements Source {
        @Override
        public Budget budget() {
            return parent.budget();
        }

        @Override
        public void fill(
                Chunk chunk, long size, long alignment, long alignmentOffset, Lifetime lifetime) {
            long block = parent.allocateBlock(size, alignment, alignmentOffset, lifetime);
            parent.setTenant(block, chunk);
            chunk.receipt = block;
            chunk.memory = parent.memoryOf(block);
            chunk.address = parent.addressOf(block);
            chunk.size = size;
        }

        @Override
        public void empty(Chunk chunk) {
            parent.vacate(chunk.receipt);
        }

        @Override
        public boolean endsViewsOf(Chunk chunk) {
            return parent.holderOf(chunk.receipt).endsViewsOf(chunk.receipt);
        }
    }
}
