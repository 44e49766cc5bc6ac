package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.sequence.LongList;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Placement, on offsets alone where no bytes are needed. */
class RangeAllocatorTest {
    private final Budget budget = Budget.root("test");

    @Test
    void permanentBlocksGrowDownAndTemporaryOnesUp() {
        OffsetAllocator heap = new OffsetAllocator(budget, 1024);
        assertEquals(
                List.of(0L, 912L, 112L, 800L),
                Stream.of(
                                Lifetime.TEMPORARY,
                                Lifetime.PERMANENT,
                                Lifetime.TEMPORARY,
                                Lifetime.PERMANENT)
                        .map(lifetime -> heap.offsetOf(heap.allocateBlock(100, 16, 0, lifetime)))
                        .toList());
        assertRefused(
                UnsupportedOperationException.class,
                "offsetOf",
                () -> heap.segment(heap.allocateBlock(1)));
    }

    @Test
    void neighboursMergeAndTheLargestFreeBlockCanBeHad() {
        OffsetAllocator heap = new OffsetAllocator(budget, 4 * 10_000);
        long[] blocks =
                IntStream.range(0, 4).mapToLong(index -> heap.allocateBlock(10_000)).toArray();
        assertEquals(0, heap.fragmentation());
        heap.free(blocks[0]);
        heap.free(blocks[2]);
        assertEquals(
                List.of(20_000L, 10_000L, 0.5),
                List.of(heap.freeBytes(), heap.largestFreeBlock(), heap.fragmentation()));
        assertRefused(
                AllocatorFullException.class,
                "largest run is 10,000",
                () -> heap.allocateBlock(10_001));
        heap.free(blocks[1]);
        assertEquals(0, heap.offsetOf(heap.allocateBlock(heap.largestFreeBlock())));
        assertEquals(40_000, heap.usedBytes());
    }

    @Test
    void thePermanentHintLessensFragmentation() {
        for (int seed = 0; seed < 3; seed++) {
            double hinted = fragmentationOverALongRun(seed, Lifetime.PERMANENT);
            double unhinted = fragmentationOverALongRun(seed, Lifetime.TEMPORARY);
            assertTrue(hinted < 0.75 * unhinted, hinted + " against " + unhinted);
        }
    }

    @Test
    @Tag("slow")
    void holdingRangesBackDoesNotSplinterAHeap() {
        long merging = highestOffsetOverMillionsOfBlocks(new OffsetAllocator(budget, 64 << 20));
        long holdingBack =
                highestOffsetOverMillionsOfBlocks(new GeneralAllocator(budget, 64 << 20));
        assertTrue(holdingBack < 1.15 * merging, holdingBack + " against " + merging);
    }

    @Test
    void offsetsPastFourGibibytesWork() {
        OffsetAllocator heap = new OffsetAllocator(budget, 1L << 45);
        heap.allocateBlock(5L << 30);
        assertEquals(
                6L << 30,
                heap.offsetOf(heap.allocateBlock(1L << 44, 1L << 30, 0, Lifetime.TEMPORARY))
                        + (1L << 30));
        assertEquals(
                (1L << 45) - (3L << 30),
                heap.offsetOf(heap.allocateBlock(3L << 30, 16, 0, Lifetime.PERMANENT)));
        heap.validate();
    }

    @Test
    @Tag("slow")
    void realBlocksPastTwoGibibytesWork() {
        long size = (2L << 30) + 4096;
        try (GeneralAllocator heap = new GeneralAllocator(budget, size + 4096)) {
            long large = heap.allocateBlock(size);
            long after = heap.allocateBlock(8);
            heap.segment(large).set(ValueLayout.JAVA_LONG, size - 8, 42);
            assertEquals(
                    42, heap.memoryOf(after).get(ValueLayout.JAVA_LONG, heap.offsetOf(after) - 8));
            assertRefused(IllegalStateException.class, "use the segment", () -> heap.buffer(large));
            heap.reset();
        }
    }

    @Test
    void compactionCanBeSpreadOverFrames() {
        try (CompactingAllocator assets = new CompactingAllocator(budget, 100 * 1024)) {
            long[] blocks =
                    IntStream.range(0, 100)
                            .mapToLong(index -> assets.allocateBlock(1024))
                            .toArray();
            IntStream.range(0, 50).forEach(index -> assets.free(blocks[2 * index]));
            int frames = 0;
            for (boolean done = false; !done; frames++) {
                long[] before = offsets(assets, blocks);
                done = assets.compact(4096);
                long[] after = offsets(assets, blocks);
                assertTrue(
                        IntStream.range(0, 50)
                                        .filter(index -> before[index] != after[index])
                                        .count()
                                <= 4);
            }
            assertEquals(13, frames);
            assertEquals(50 * 1024, assets.largestFreeBlock());
            assets.reset();
        }
    }

    @Test
    void aRequestThatDoesNotFitCompactsAroundLocks() {
        try (CompactingAllocator assets = new CompactingAllocator(budget, 4096)) {
            long[] blocks =
                    IntStream.range(0, 4).mapToLong(index -> assets.allocateBlock(1024)).toArray();
            assets.free(blocks[0]);
            assets.free(blocks[2]);
            assertRefused(
                    IllegalStateException.class, "lock it first", () -> assets.segment(blocks[1]));
            assertRefused(
                    IllegalStateException.class, "not locked", () -> assets.unlock(blocks[1]));
            assets.lock(blocks[1]);
            assets.segment(blocks[1]).set(ValueLayout.JAVA_INT, 1020, 42);
            assertRefused(IllegalStateException.class, "unlock it", () -> assets.free(blocks[1]));
            assertThrows(AllocatorFullException.class, () -> assets.allocateBlock(2048));
            assets.unlock(blocks[1]);
            assertEquals(2048, assets.offsetOf(assets.allocateBlock(2048)));
            assets.lock(blocks[1]);
            assertEquals(42, assets.segment(blocks[1]).get(ValueLayout.JAVA_INT, 1020));
            assets.reset();
        }
    }

    private static long highestOffsetOverMillionsOfBlocks(Allocator heap) {
        SplittableRandom random = new SplittableRandom(1);
        long[] blocks = LongStream.generate(() -> heap.allocateBlock(0)).limit(10_000).toArray();
        long highest = 0;
        for (int step = 0; step < 10_000_000; step++) {
            int victim = random.nextInt(step % 5 == 0 ? blocks.length : 500);
            int bits = step % 19 == 0 ? random.nextInt(12, 19) : random.nextInt(5, 13);
            heap.free(blocks[victim]);
            blocks[victim] = heap.allocateBlock(random.nextInt(1 << bits));
            highest = Math.max(highest, heap.offsetOf(blocks[victim]));
        }
        heap.reset();
        heap.close();
        return highest;
    }

    private static long[] offsets(Allocator allocator, long[] blocks) {
        return LongStream.of(blocks).filter(allocator::isLive).map(allocator::offsetOf).toArray();
    }

    /**
     * Plays levels in which temporaries swell and ebb while one block in 200 comes to stay. Returns
     * the mean fragmentation at the end of an ebb, when a level would be loaded.
     */
    private double fragmentationOverALongRun(int seed, Lifetime hintForThoseThatStay) {
        OffsetAllocator heap = new OffsetAllocator(budget, 16 << 20);
        Random random = new Random(seed);
        LongList temporaries = new LongList();
        double sum = 0;
        for (int step = 0; step < 200_000; step++) {
            long size = 16 + random.nextInt(32 << random.nextInt(11));
            if (random.nextInt(200) == 0) {
                heap.allocateBlock(size, 16, 0, hintForThoseThatStay);
            } else if (temporaries.size() < (step / 10_000 % 2 == 0 ? 2500 : 100)) {
                temporaries.add(heap.allocateBlock(size));
            } else {
                heap.free(temporaries.removeAtUnordered(random.nextInt(temporaries.size())));
            }
            sum += step % 20_000 == 19_999 ? heap.fragmentation() : 0;
        }
        heap.validate();
        return sum / 10;
    }
}
