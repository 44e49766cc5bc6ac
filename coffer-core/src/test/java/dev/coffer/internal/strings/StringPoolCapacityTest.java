package dev.coffer.internal.strings;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Holder;
import dev.coffer.memory.Overflow;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The edges of a pool's two capacities, the steps that they grow by, and what is counted. */
class StringPoolCapacityTest {
    private static final int BLOCK = BlockStorage.BLOCK_BYTES;

    @Test
    void theLargestCapacitiesArePricedAndOneMoreIsRefused() {
        int strings = StringTable.MAX_STRINGS;
        int bytes = BlockStorage.MAX_CAPACITY;
        assertTrue(StringPool.bytesFor(strings, bytes) > 4L * strings + bytes);
        assertEquals(0, StringPool.bytesFor(0, 0));
        int[][] impossible = {{strings + 1, 0}, {0, bytes + 1}, {-1, 0}, {0, -1}};
        for (int[] asked : impossible) {
            List<Executable> requests =
                    List.of(
                            () -> StringPool.bytesFor(asked[0], asked[1]),
                            () -> StringPool.fixed(asked[0], asked[1]),
                            () -> new StringPool().ensureCapacity(asked[0], asked[1]),
                            () -> new StringPool().setCapacity(asked[0], asked[1]));
            for (Executable request : requests) {
                assertRefused(IllegalArgumentException.class, " bytes, not ", request);
                assertRefused(IllegalArgumentException.class, "must be from 0", request);
            }
        }
    }

    @Test
    void theBytesDoubleUpToOneBlockAndThenGrowByWholeBlocks() {
        int[][] steps = {
            {1, 64},
            {64, 64},
            {65, 128},
            {BLOCK, BLOCK},
            {BLOCK + 1, 2 * BLOCK},
            {2 * BLOCK + 1, 3 * BLOCK}
        };
        for (int[] step : steps) {
            StringPool pool = new StringPool();
            pool.ensureCapacity(1, step[0]);
            assertEquals(step[1], pool.byteCapacity());
        }
    }

    @Test
    void aLargePoolGrowsInSmallerSteps() {
        int[][] steps = {{1, 8}, {8, 16}, {4096, 8192}, {6000, 8000}, {60_000, 75_000}};
        for (int[] step : steps) {
            StringPool pool = new StringPool();
            pool.setCapacity(step[0], 0);
            pool.ensureCapacity(step[0] + 1, 0);
            assertEquals(step[1], pool.capacity());
        }
    }

    @Test
    void askingForWhatIsThereTakesNothing() {
        Budget budget = Budget.root("test");
        StringPool pool = new StringPool(budget);
        pool.setCapacity(3, 10);
        long allocations = budget.allocationCount();
        pool.ensureCapacity(3, 10);
        pool.intern("0123456789");
        assertEquals(allocations, budget.allocationCount());
        assertEquals(10, pool.byteCapacity());
    }

    @Test
    void aReleasedFixedPoolTakesEverythingAgainOnlyWhenItNeedsAny() {
        StringPool pool = StringPool.fixed(5, 100);
        pool.release();
        pool.ensureCapacity(0, 0);
        assertEquals(0, pool.storageBytes());
        pool.intern("");
        assertEquals(StringPool.bytesFor(5, 100), pool.storageBytes());
        pool.release();
        pool.intern("x".repeat(100));
        assertEquals(100, pool.byteCapacity());
        assertEquals(0, pool.spillCount());
    }

    @Test
    void onlyAFixedPoolCountsSpills() {
        StringPool growable = StringSamples.fill(new StringPool(), 0, 100);
        assertFalse(growable.isFixed());
        assertEquals(0, growable.spillCount());
        StringPool fixed = StringPool.fixed(1, 4, ArrayAllocator.plain(), Overflow.SPILL);
        assertTrue(fixed.isFixed());
        fixed.intern("12345");
        assertEquals(1, fixed.spillCount());
        fixed.intern("6");
        fixed.intern("7");
        assertEquals(2, fixed.spillCount());
    }

    @Test
    void aFixedPoolRefusesMoreBytesByEveryRoute() {
        StringPool pool = StringPool.fixed(4, 10);
        String cause = "fixed at 10 bytes and needs room for 11";
        assertRefused(ContainerFullException.class, cause, () -> pool.setCapacity(4, 11));
        assertRefused(ContainerFullException.class, cause, () -> pool.ensureCapacity(4, 11));
        pool.intern("12345");
        assertRefused(ContainerFullException.class, cause, () -> pool.intern("678901"));
    }

    @Test
    void theHighWaterMarksOutliveAClearACopyAndASwap() {
        List<BiConsumer<StringPool, StringPool>> replacements =
                List.of(
                        (pool, empty) -> pool.clear(),
                        StringPool::copyFrom,
                        StringPool::swap,
                        (pool, empty) -> empty.swap(pool));
        for (BiConsumer<StringPool, StringPool> replace : replacements) {
            StringPool pool = new StringPool();
            pool.intern("elf");
            pool.intern("é");
            assertFalse(pool.isEmpty());
            replace.accept(pool, new StringPool());
            assertTrue(pool.isEmpty());
            assertEquals(2, pool.highWaterMark());
            assertEquals(5, pool.byteHighWaterMark());
        }
    }

    @Test
    void theAllocatorChangesOnlyWhileThereIsNoStorage() {
        Budget budget = Budget.root("test");
        StringPool pool = new StringPool();
        pool.setName("names");
        pool.setCapacity(0, 1);
        assertRefused(
                IllegalStateException.class,
                "names holds storage",
                () -> pool.setAllocator(budget));
        pool.release();
        pool.setAllocator(budget);
        pool.intern("elf");
        assertSame(budget, pool.allocator());
        assertEquals(pool.storageBytes(), budget.bytes());
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyCopyHasTheSameIndexAndTheGivenAllocator(StringPoolIndex index) {
        Budget budget = Budget.root("test");
        StringPool copy = new StringPool(ArrayAllocator.plain(), index).emptyCopy(budget);
        assertEquals(index, copy.index());
        assertEquals("StringPool", copy.name());
        assertSame(budget, copy.allocator());
    }

    @Test
    void aSurveyCountsTheBlocksAndTheTextInThem() {
        Budget budget = Budget.root("test");
        StringPool pool = StringPool.fixed(4, 5000, budget, Overflow.REFUSE);
        pool.intern("x".repeat(3000));
        Holder holder = budget.survey().get(0).holders().get(0);
        assertEquals(pool.storageBytes(), holder.reservedBytes());
        assertTrue(holder.usedBytes() >= 3000 && holder.usedBytes() < 3500, holder.toString());
    }

    @Test
    void aPoolIsBusyOnlyDuringItsGrowth() {
        Budget budget = Budget.root("test", 0);
        StringPool pool = new StringPool(budget);
        List<Boolean> seen = new ArrayList<>();
        budget.onExhausted(
                (exhausted, missing) -> {
                    seen.add(pool.isBusy());
                    exhausted.setLimit(10_000);
                });
        pool.intern("elf");
        seen.add(pool.isBusy());
        assertEquals(List.of(true, false), seen);
    }

    @Test
    void aBlockThatIsTooShortIsNamedAndGivenBack() {
        Budget budget = Budget.root("test");
        ArrayAllocator stingy =
                new ArrayAllocator() {
                    @Override
                    public <A> A allocate(ArrayType<A> type, int length) {
                        return budget.allocate(type, length == 64 ? 63 : length);
                    }

                    @Override
                    public <A> void free(ArrayType<A> type, A array) {
                        budget.free(type, array);
                    }

                    @Override
                    public Budget budget() {
                        return budget;
                    }
                };
        StringPool pool = new StringPool(stingy);
        assertRefused(IllegalStateException.class, "shorter than 64", () -> pool.intern("elf"));
        assertEquals(0, budget.bytes());
    }
}
