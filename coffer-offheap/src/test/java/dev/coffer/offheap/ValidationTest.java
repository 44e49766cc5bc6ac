package dev.coffer.offheap;

import static dev.coffer.testing.Damage.assertFound;

import dev.coffer.memory.Budget;
import dev.coffer.testing.Damage;
import org.junit.jupiter.api.Test;

/** Shows that each structure's {@code validate} can fail, by one kind of damage each. */
class ValidationTest {
    private final Budget budget = Budget.root("test");

    /** It has no memory, so the damaged allocator need not be closed. */
    @Test
    void findsARangeAllocatorsLostBytes() {
        OffsetAllocator ranges = new OffsetAllocator(budget, 1024);
        ranges.allocateBlock(64);
        assertFound(
                ranges, OffsetAllocator::validate, it -> Damage.set(it, "ranges.freeBytes", 0L));
    }

    @Test
    void findsAPoolsFreeCellsInARing() {
        try (PoolAllocator pool = new PoolAllocator(budget, 16, 4)) {
            long block = pool.allocateBlock();
            int slot = pool.slotOf(block);
            pool.free(block);
            assertFound(pool, PoolAllocator::validate, it -> it.records.setNext(slot, slot));
        }
    }
}
