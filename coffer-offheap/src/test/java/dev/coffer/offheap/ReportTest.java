package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BlockMap.Stretch;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.BudgetListener;
import dev.coffer.memory.Holder;
import dev.coffer.memory.Overflow;
import dev.coffer.memory.Unreleased;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a budget's survey finds of allocators, and of the containers in them. */
class ReportTest {
    private final Budget budget = Budget.root("game");

    @ParameterizedTest
    @EnumSource
    void eachAllocatorIsFoundOnceWithAllItsBlocks(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            Allocator top = stack.top();
            top.setName("top");
            List<Long> blocks = churn(top, 150, () -> {});
            List<Holder> holders = stack.budget().survey().getFirst().holders();
            assertEquals(stack.layers().size(), holders.size());
            assertEquals(
                    stack.budget().bytes(), holders.stream().mapToLong(Holder::chargedBytes).sum());

            Holder holder =
                    holders.stream().filter(h -> h.name().equals("top")).findAny().orElseThrow();
            assertEquals(top.getClass().getSimpleName(), holder.type());
            assertEquals(top.usedBytes(), holder.usedBytes());
            BlockMap map = holder.blockMap();
            assertEquals(top.capacityBytes(), map.bytes());
            assertEquals(blocks.size(), map.blockCount());

            // Padding differs by allocator, but each block must have a stretch that can hold it.
            long[] drawn =
                    map.stretches().stream()
                            .mapToLong(Stretch::usedBytes)
                            .filter(used -> used > 0)
                            .sorted()
                            .toArray();
            long[] sizes = blocks.stream().mapToLong(top::sizeOf).sorted().toArray();
            assertEquals(sizes.length, drawn.length);
            for (int index = 0; index < sizes.length; index++) {
                assertTrue(drawn[index] >= sizes[index] && drawn[index] <= 2048);
            }
            if (top instanceof RangeAllocator ranges) {
                assertEquals(ranges.freeBytes(), map.freeBytes());
                assertEquals(ranges.largestFreeBlock(), map.largestGap());
            }
        }
    }

    @Test
    void aMapShowsEachBlockAtItsOffset() {
        try (OffsetAllocator offsets = new OffsetAllocator(budget, 1024)) {
            long first = offsets.allocateBlock(100);
            offsets.allocateBlock(32);
            offsets.allocateBlock(64, 16, 0, Lifetime.PERMANENT);
            offsets.free(first);
            assertEquals(
                    List.of(
                            new Stretch(0, 112, 0),
                            new Stretch(112, 32, 32),
                            new Stretch(144, 816, 0),
                            new Stretch(960, 64, 64)),
                    offsets.blockMap().stretches());
            offsets.reset();
        }
    }

    @Test
    void aSurveyDoesNotChangeWhereLaterBlocksGo() {
        assertEquals(offsetsAfterChurn(() -> {}), offsetsAfterChurn(budget::survey));
    }

    @Test
    @Tag("slow")
    void aMillionBlocksFoldIntoASmallMap() {
        try (PoolAllocator pool = new PoolAllocator(budget, 16, 1 << 20)) {
            long[] blocks = new long[1 << 20];
            for (int index = 0; index < blocks.length; index++) {
                blocks[index] = pool.allocateBlock();
            }
            for (int index = 0; index < blocks.length; index += 4) {
                pool.free(blocks[index]);
            }
            BlockMap map = pool.blockMap();
            assertEquals(1 << 18, map.gapCount());
            assertEquals(BlockMap.MAX_STRETCHES, map.stretches().size());
            assertTrue(
                    map.stretches().stream()
                            .allMatch(part -> 4 * part.usedBytes() == 3 * part.bytes()));
            pool.reset();
        }
    }

    @Test
    void offHeapContainersAreListedButChargedToTheirAllocator() {
        try (FrameAllocator frame = new FrameAllocator(budget, 4096)) {
            OffHeapIntList hits = OffHeapIntList.fixed(100, frame);
            hits.setName("hits");
            hits.resize(25, 0);
            frame.nextFrame();
            Holder.Occupancy occupancy = new Holder.Occupancy(25, 25, 100, 100, 0, false);
            assertEquals(
                    new Holder(
                            Holder.Kind.OFF_HEAP_CONTAINER,
                            "hits",
                            "OffHeapIntList",
                            0,
                            400,
                            100,
                            occupancy,
                            null),
                    budget.survey().getFirst().holders().getLast());
            assertTrue(
                    budget.report()
                            .endsWith("game/hits          25          25       100       0\n"),
                    budget::report);
            frame.nextFrame();
            assertFalse(budget.report().contains("hits"));
        }
        assertEquals(List.of(), budget.survey().getFirst().holders());
    }

    @Test
    void anAllocatorDroppedUnclosedIsNamedAndStaysCharged() {
        Reference<?> dropped = new WeakReference<>(namedFrameAllocator());
        long bytes = budget.bytes();
        for (int attempt = 0; attempt < 20 && !dropped.refersTo(null); attempt++) {
            System.gc();
        }
        assertEquals(0, budget.reclaimDropped());
        assertEquals(
                List.of(
                        new Unreleased(
                                Unreleased.State.UNCLOSED, "menu", "FrameAllocator", 1, bytes)),
                budget.survey().getFirst().unreleased());
    }

    @Test
    void listenersHearOfAFullAllocator() {
        List<Object> heard = new ArrayList<>();
        budget.addListener(
                new BudgetListener() {
                    @Override
                    public void onRefusal(
                            Budget asked, String owner, BudgetExceededException refusal) {
                        heard.addAll(List.of(owner, refusal));
                    }
                });
        try (Allocator menu = namedFrameAllocator()) {
            Throwable thrown =
                    assertThrows(AllocatorFullException.class, () -> menu.allocateBlock(5000));
            assertEquals(List.of("menu", thrown), heard);
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @Tag("slow")
    void anotherThreadMaySurveyMeanwhile() {
        CompletableFuture<Void> owner =
                CompletableFuture.runAsync(
                        () -> {
                            for (int round = 0; round < 300; round++) {
                                try (Allocator heap =
                                        new GeneralAllocator(budget, 20_000, Overflow.SPILL)) {
                                    OffHeapIntList list = new OffHeapIntList(heap);
                                    churn(heap, 1000, () -> list.add(1));
                                    heap.reset();
                                }
                            }
                        });
        while (!owner.isDone()) {
            for (Holder holder : budget.survey().getFirst().holders()) {
                BlockMap map = holder.blockMap();
                if (map != null) {
                    assertEquals(
                            map.bytes(), map.stretches().stream().mapToLong(Stretch::bytes).sum());
                }
            }
        }
        owner.join();
        assertEquals(0, budget.bytes());
    }

    private Allocator namedFrameAllocator() {
        Allocator allocator = new FrameAllocator(budget, 4096);
        allocator.setName("menu");
        return allocator;
    }

    private List<Long> offsetsAfterChurn(Runnable betweenSteps) {
        try (Allocator heap = new GeneralAllocator(budget, 1 << 20)) {
            List<Long> offsets =
                    churn(heap, 500, betweenSteps).stream().map(heap::offsetOf).toList();
            heap.reset();
            return offsets;
        }
    }

    /** Returns the blocks that are left live. */
    private static List<Long> churn(Allocator allocator, int steps, Runnable betweenSteps) {
        Random random = new Random(1);
        List<Long> blocks = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            blocks.add(allocator.allocateBlock(1 + random.nextInt(Kind.LARGEST)));
            if (step % 3 == 2) {
                allocator.free(blocks.remove(random.nextInt(blocks.size())));
            }
            betweenSteps.run();
        }
        return blocks;
    }
}
