package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Damage;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.vm.VM;

/** What allocators say of themselves, and what their records cost. */
class AllocatorBookkeepingTest {
    private static final int PADDING_BYTES = 32;

    private final Budget budget = Budget.root("test");

    @Test
    void theBudgetPaysForEveryArrayThatGrowsWithTheBlocks() {
        for (Kind kind : List.of(Kind.GENERAL, Kind.OFFSET, Kind.COMPACTING, Kind.TRACKING)) {
            try (Kind.Stack stack = kind.open()) {
                RecordedAllocator allocator = (RecordedAllocator) stack.top();
                int before = allocator.records.capacity();
                long charged = stack.budget().bytes();
                long held = arrayBytesOf(allocator);
                allocator.ensureBlocks(1024);
                long added = allocator.records.capacity() - before;
                long forChunks = kind == Kind.TRACKING ? added * Chunk.BYTES : 0;
                assertEquals(
                        arrayBytesOf(allocator) - held + forChunks,
                        stack.budget().bytes() - charged,
                        PADDING_BYTES,
                        kind.name());
            }
        }
    }

    @Test
    void blocksThatWerePlannedForNeedNoMoreRecordsEvenWithHolesBetween() {
        try (OffsetAllocator heap = new OffsetAllocator(budget, 1 << 16)) {
            heap.ensureBlocks(0);
            heap.ensureBlocks(100);
            budget.setLimit(budget.bytes());
            for (int count = 0; count < 100; count++) {
                heap.allocateBlock(16, 256);
            }
            assertEquals(100, heap.blockCount());
            heap.reset();
        }
    }

    @Test
    void recordsAreReusedWhenSpaceIsSplitJoinedAndTrimmed() {
        for (Kind kind : Kind.values()) {
            try (Kind.Stack stack = kind.open()) {
                Allocator allocator = stack.top();
                long settled = 0;
                for (int round = 0; round < 40; round++) {
                    long[] blocks = new long[12];
                    Arrays.setAll(blocks, index -> allocator.allocateBlock(1280));
                    allocator.free(blocks[1]);
                    allocator.free(allocator.allocateBlock(1280));
                    allocator.reset();
                    allocator.trim();
                    settled = round == 3 ? recordsOf(allocator) : settled;
                }
                assertEquals(settled, recordsOf(allocator), kind.name());
            }
        }
    }

    @Test
    void aFrameAllocatorCountsPlansNamesAndResetsBothFrames() {
        try (FrameAllocator frames = new FrameAllocator(budget, 1024, Overflow.SPILL)) {
            frames.ensureBlocks(50);
            long planned = budget.bytes();
            long older = frames.allocateBlock(16);
            IntStream.range(1, 50).forEach(count -> frames.allocateBlock(16));
            frames.nextFrame();
            IntStream.range(0, 50).forEach(count -> frames.allocateBlock(8));
            assertEquals(planned, budget.bytes());
            assertEquals(
                    "FrameAllocator of " + budget + ": 100 blocks, 1,200 of 2,048 bytes",
                    frames.toString());
            frames.allocateBlock(5000);
            frames.nextFrame();
            assertRefused(NoSuchElementException.class, "FrameAllocator", () -> frames.free(older));
            long newer = frames.allocateBlock(1);
            frames.setName("debris");
            frames.reset();
            frames.trim();
            assertEquals("debris of " + budget + ": 0 blocks, 0 of 2,048 bytes", frames.toString());
            frames.nextFrame();
            assertRefused(NoSuchElementException.class, "debris", () -> frames.free(newer));
        }
    }

    @Test
    void aFullAllocatorNamesTheLimitIfAnyAndGivesAdvice() {
        try (LinearAllocator frame = new LinearAllocator(budget, 64);
                PoolAllocator pool = new PoolAllocator(budget, 48, 1)) {
            assertEquals(48, pool.blockBytes());
            pool.allocateBlock();
            assertRefused(
                    AllocatorFullException.class, " bytes. Free something", pool::allocateBlock);
            pool.reset();
            budget.setLimit(50_000);
            assertRefused(
                    AllocatorFullException.class,
                    " bytes of 50,000. Reset it sooner",
                    () -> frame.allocateBlock(65));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 21})
    void aLeakListsTwentyBlocks(int count) {
        GeneralAllocator heap = new GeneralAllocator(budget, 4096);
        IntStream.range(0, count).forEach(leaked -> heap.allocate(8));
        String message = assertThrows(LeakException.class, heap::close).getMessage();
        assertEquals(20, message.lines().filter(line -> line.contains("from allocate()")).count());
        assertEquals(count > 20, message.endsWith("and more"));
    }

    @Test
    void sizesAreRefusedFromTheStatedLimitsOn() {
        assertEquals(1, Requests.checkedSize(1, "a size"));
        assertThrows(IllegalArgumentException.class, () -> new OffsetAllocator(budget, 1L << 46));
        assertRefused(
                IllegalArgumentException.class,
                "a pool cannot have",
                () -> new PoolAllocator(budget, 1L << 44, 4));
    }

    @Test
    void aCompactorTellsWhichBlocksAreLockedAndRefusesWorkOnceClosed() {
        CompactingAllocator heap = new CompactingAllocator(budget, 256);
        long low = heap.allocateBlock(16);
        long high = heap.allocateBlock(16);
        assertFalse(heap.isLocked(high));
        assertRefused(IllegalStateException.class, "lock it first", () -> heap.addressOf(high));
        heap.lock(low);
        assertTrue(heap.isLocked(low));
        long bottom = heap.addressOf(low);
        heap.unlock(low);
        heap.free(low);
        assertFalse(heap.compact(0));
        assertTrue(heap.compact(1000));
        heap.lock(high);
        assertEquals(bottom, heap.addressOf(high));
        heap.reset();
        heap.close();
        assertRefused(IllegalStateException.class, "was closed", () -> heap.compact(1));
        assertRefused(IllegalStateException.class, "was closed", heap::validate);
        assertRefused(IllegalStateException.class, "was closed", () -> heap.ensureBlocks(1));
    }

    @Test
    void aGeneralAllocatorKeepsAFewFreedBlocksForTheNextOfTheirSize() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 32 * 128)) {
            long[] blocks = LongStream.generate(() -> heap.allocateBlock(60)).limit(3).toArray();
            long[] offsets = Arrays.stream(blocks).map(heap::offsetOf).toArray();
            for (int round = 0; round < 300; round++) {
                // A thirty-second of the capacity is kept: two blocks, the later on top.
                Arrays.stream(blocks).forEach(heap::free);
                blocks[1] = heap.allocateBlock(50);
                blocks[0] = heap.allocateBlock(64);
                blocks[2] = heap.allocateBlock(60);
                assertArrayEquals(offsets, Arrays.stream(blocks).map(heap::offsetOf).toArray());
            }
            Arrays.stream(blocks).forEach(heap::free);
            assertEquals(32 * 128, heap.largestFreeBlock());
        }
    }

    private static long recordsOf(Allocator allocator) {
        return ((AbstractAllocator) allocator)
                .parts().stream().mapToLong(part -> part.records.top).sum();
    }

    /** Returns the bytes of the arrays in an allocator's own fields, its records and its ranges. */
    private static long arrayBytesOf(Object owner) {
        long bytes = 0;
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getType().isArray()) {
                    bytes += VM.current().sizeOf(Damage.get(owner, field.getName()));
                }
            }
        }
        if (owner instanceof RangeAllocator allocator) {
            bytes += arrayBytesOf(allocator.ranges);
        }
        return owner instanceof RecordedAllocator all ? bytes + arrayBytesOf(all.records) : bytes;
    }
}
