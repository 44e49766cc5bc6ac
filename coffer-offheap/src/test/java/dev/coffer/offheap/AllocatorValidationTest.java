package dev.coffer.offheap;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.memory.Budget;
import dev.coffer.testing.Damage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code validate} names each kind of damage to an allocator's records. */
class AllocatorValidationTest {
    private static final int PREVIOUS = 0;
    private static final int BELOW = 1;
    private static final int STATE = 3;

    /** It has no memory, so a damaged one need not be closed. */
    private final OffsetAllocator heap = new OffsetAllocator(Budget.root("test"), 1024);

    private final int first = heap.slotOf(heap.allocateBlock(64));
    private final long middle = heap.allocateBlock(64);
    private final int last = heap.slotOf(heap.allocateBlock(64));
    private final int hole = heap.slotOf(middle);
    private final int[] links = Damage.get(heap, "ranges.links");

    @BeforeEach
    void freeTheMiddleBlock() {
        heap.free(middle);
        heap.validate();
    }

    @Test
    void findsABlockThatEndsBeyondItsChunk() {
        heap.records.setAddress(last, heap.chunkOf(last).end() - 32);
        assertReported("outside its chunk", heap::validate);
    }

    @Test
    void findsABlockThatEndsBeyondItsRange() {
        heap.records.setAddress(first, heap.records.address(first) + 16);
        assertReported("outside its range", heap::validate);
    }

    @Test
    void findsWrongCounts() {
        heap.usedBytes++;
        assertReported("the counts disagree", heap::validate);
    }

    @Test
    void findsLostBytes() {
        Damage.set(heap, "ranges.freeBytes", 0L);
        assertReported("some bytes are lost", heap::validate);
    }

    @Test
    void findsABrokenBin() {
        links[4 * hole + PREVIOUS] = first;
        assertReported("links are broken", heap::validate);
    }

    @Test
    void findsFreeNeighbours() {
        links[4 * first + STATE] = 0;
        assertReported("have not merged", heap::validate);
    }

    @Test
    void findsARangeInTheWrongBin() {
        links[4 * hole + STATE]++;
        assertReported("wrong bin", heap::validate);
    }

    @Test
    void findsAHoleThatDoesNotMeetItsNeighbour() {
        links[4 * last + BELOW] = first;
        assertReported("do not meet", heap::validate);
    }

    @Test
    void findsABlockThatDoesNotStartItsChunk() {
        heap.records.setStart(first, heap.records.start(first) - 16);
        assertReported("do not meet", heap::validate);
    }

    @Test
    void findsFreeCellsThatFormARing() {
        try (PoolAllocator pool = new PoolAllocator(Budget.root("test"), 16, 4)) {
            long block = pool.allocateBlock();
            int slot = pool.slotOf(block);
            pool.free(block);
            pool.records.setNext(slot, slot);
            assertReported("wrongly listed as free", pool::validate);
        }
    }
}
