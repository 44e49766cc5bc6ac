package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Allocators give all the room that they have, and keep little that they do not need. */
class AllocatorSpaceTest {
    private final Budget budget = Budget.root("test");

    @ParameterizedTest
    @ValueSource(longs = {16, 17, 1000, 4097, 33_001})
    void anAllocatorOfSoManyBytesGivesABlockOfThemAndNoMore(long bytes) {
        for (Allocator allocator :
                List.of(
                        new OffsetAllocator(budget, bytes),
                        new GeneralAllocator(budget, bytes),
                        new CompactingAllocator(budget, bytes),
                        new LinearAllocator(budget, bytes),
                        new PoolAllocator(budget, bytes, 1))) {
            try (allocator) {
                for (Lifetime lifetime : Lifetime.values()) {
                    long block = allocator.allocateBlock(bytes, 1, 0, lifetime);
                    assertEquals(0, allocator.offsetOf(block));
                    long refusals = budget.refusalCount();
                    assertThrows(AllocatorFullException.class, () -> allocator.allocateBlock(1, 1));
                    assertEquals(refusals + 1, budget.refusalCount());
                    allocator.free(block);
                }
                allocator.free(allocator.allocateBlock(bytes));
            }
        }
    }

    @Test
    void aLongSearchDoesNotResumeAtAGapThatCompactionHasClosed() {
        try (var assets = new CompactingAllocator(budget, 4096)) {
            List<Long> blocks = new ArrayList<>();
            while (assets.freeBytes() > 0) {
                blocks.add(assets.allocateBlock(16));
            }
            // Only one gap is aligned, and the search passes most of the others to reach it.
            for (int index = 1; index < blocks.size(); index += index == 9 || index == 16 ? 7 : 2) {
                assets.free(blocks.get(index));
            }
            assets.free(assets.allocateBlock(16, 256));
            assets.compact(Long.MAX_VALUE);
            assets.allocateBlock(1024);
            assets.allocateBlock(assets.freeBytes());
            assertThrows(AllocatorFullException.class, () -> assets.allocateBlock(16));
            assets.validate();
            assets.reset();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRequestIsRefusedOnlyIfNoGapHoldsIt(int seed) {
        Random random = new Random(seed);
        long capacity = 200_003;
        TreeMap<Long, Long> blocksByOffset = new TreeMap<>();
        try (var offsets = new OffsetAllocator(budget, capacity)) {
            for (int step = 0; step < 12_000; step++) {
                Long victim = blocksByOffset.ceilingKey(random.nextLong(capacity));
                if (step > 2000 && victim != null && random.nextInt(5) < 2) {
                    offsets.free(blocksByOffset.remove(victim));
                    continue;
                }
                long size = 1 + random.nextInt(100);
                long alignment = 1L << random.nextInt(10);
                long skew = random.nextInt(4) == 0 ? 8 : 0;
                try {
                    long block =
                            offsets.allocateBlock(
                                    size, alignment, skew, Lifetime.values()[random.nextInt(2)]);
                    assertEquals(0, (offsets.offsetOf(block) + skew) % alignment);
                    assertTrue(offsets.offsetOf(block) + size <= capacity);
                    blocksByOffset.put(offsets.offsetOf(block), block);
                } catch (AllocatorFullException full) {
                    long gap = 0;
                    for (long block : blocksByOffset.values()) {
                        long offset = offsets.offsetOf(block);
                        assertTrue(Source.alignUp(gap, alignment, skew) + size > (offset & -16));
                        gap = Source.alignUp(offset + offsets.sizeOf(block), 16, 0);
                    }
                    assertTrue(Source.alignUp(gap, alignment, skew) + size > capacity);
                }
            }
            offsets.validate();
            offsets.reset();
        }
    }

    @Test
    void aBlockThatGrowsEveryFrameLeavesNoChunksBehindAndSeldomTakesOne() {
        List<Function<Budget, Allocator>> spillers =
                List.of(
                        owner -> new LinearAllocator(owner, 4096, Overflow.SPILL),
                        owner -> new FrameAllocator(owner, 4096, Overflow.SPILL),
                        owner -> new GeneralAllocator(owner, 4096, Overflow.SPILL));
        for (Function<Budget, Allocator> spiller : spillers) {
            Budget owner = Budget.root("render");
            try (Allocator allocator = spiller.apply(owner)) {
                for (long size = 10_000; size < 100_000; size += 100) {
                    allocator.allocateBlock(3000);
                    allocator.allocateBlock(size);
                    allocator.allocateBlock(3000);
                    assertTrue(allocator.capacityBytes() < 5 * size, allocator.toString());
                    allocator.reset();
                }
                assertTrue(owner.allocationCount() < 40, allocator.name());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "LINEAR_SPILLING",
                "GENERAL_SPILLING",
                "SMALL_BLOCK_ON_GENERAL",
                "POOL_SPILLING",
                "POOL_ON_LINEAR",
                "TRACKING"
            })
    void blocksKeepTheirBytesThroughSpillsTrimsAndResets(Kind kind) {
        Random random = new Random(7);
        List<Long> blocks = new ArrayList<>();
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            for (int round = 0; round < 60; round++) {
                for (int count = random.nextInt(round % 3 == 0 ? 200 : 10); count > 0; count--) {
                    long block = allocator.allocateBlock(1 + random.nextInt(1100));
                    allocator.segment(block).fill((byte) block);
                    blocks.add(block);
                }
                for (int left = random.nextInt(6); blocks.size() > left; ) {
                    long block = blocks.remove(random.nextInt(blocks.size()));
                    assertEquals((byte) block, allocator.buffer(block).get());
                    allocator.free(block);
                    if (random.nextInt(40) == 0) {
                        allocator.trim();
                    }
                }
                if (random.nextBoolean()) {
                    allocator.reset();
                    blocks.forEach(block -> assertFalse(allocator.isLive(block)));
                    blocks.clear();
                }
                stack.validate();
            }
            allocator.reset();
            allocator.trim();
            try (Kind.Stack fresh = kind.open()) {
                assertEquals(fresh.top().capacityBytes(), allocator.capacityBytes());
            }
        }
    }

    @Test
    void aSmallPageBlockPaysForItsAlignment() {
        try (var pages = new PageAllocator(budget)) {
            pages.ensureBlocks(3);
            long idle = budget.bytes();
            pages.allocateBlock(4096);
            assertEquals(idle + 4096, budget.bytes());
            assertEquals(0, pages.addressOf(pages.allocateBlock(4096, 64)) % 4096);
            assertEquals(idle + 3 * 4096, budget.bytes());
            assertEquals(0, pages.addressOf(pages.allocateBlock(16 * 4096)) % 4096);
            assertEquals(idle + 19 * 4096, budget.bytes());
            pages.reset();
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void peersNumberTheirHandlesAlikeWhateverElseTheyMake() {
        Numbering server = new Numbering();
        Numbering client = new Numbering();
        client.firstNumber("LinearAllocator", "vertices", "game/render");
        int first = server.firstNumber("PoolAllocator", "bullets", "game");
        assertEquals(first, client.firstNumber("PoolAllocator", "bullets", "game"));
        assertNotEquals(first, server.firstNumber("PoolAllocator", "bullets", "game"));
        assertNotEquals(first, new Numbering().firstNumber("PoolAllocator", "sparks", "game"));
        assertNotEquals(first, new Numbering().firstNumber("PoolAllocator", "bullets", "menu"));
        assertNotEquals(first, new Numbering().firstNumber("LinearAllocator", "bullets", "game"));
    }

    @Test
    void aMarkServesOnceAndOnlyItsOwnAllocatorWhateverItsName() {
        try (var one = new LinearAllocator(budget, 64);
                var other = new LinearAllocator(budget, 64)) {
            one.setName("frame");
            other.setName("frame");
            long mark = one.mark();
            other.mark();
            assertThrows(IllegalArgumentException.class, () -> other.rewind(mark));
            one.setName("renamed");
            one.rewind(mark);
            one.mark();
            assertThrows(NoSuchElementException.class, () -> one.rewind(mark));
        }
    }
}
