package dev.coffer.offheap;

import static dev.coffer.testing.Steps.assertConstant;
import static dev.coffer.testing.Steps.assertLinear;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.StructLayout;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten times the blocks, chunks or elements take about ten times the steps. */
class OffHeapStepsTest {
    private static final int N = 300;

    @ParameterizedTest
    @EnumSource(
            names = {
                "GENERAL_SPILLING",
                "POOL_SPILLING",
                "LINEAR_SPILLING",
                "SMALL_BLOCK_ON_GENERAL",
                "POOL_ON_LINEAR",
                "FRAME_ON_PAGES",
                "PAGES"
            })
    void manyBlocksChunksAndTenants(Kind kind) {
        assertLinear(
                "spills, reports, frees and trims",
                N / 3,
                n ->
                        () -> {
                            try (Kind.Stack stack = kind.open()) {
                                Allocator allocator = stack.top();
                                long[] blocks = blocks(allocator, n, 1000);
                                times(n, index -> new OffHeapIntList(allocator).add(index));
                                stack.budget().survey();
                                stack.validate();
                                times(
                                        n,
                                        index -> {
                                            allocator.free(
                                                    blocks[
                                                            index % 2 == 0
                                                                    ? index / 2
                                                                    : n - 1 - index / 2]);
                                            allocator.trim();
                                        });
                            }
                        });
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "GENERAL",
                "SMALL_BLOCK_ON_GENERAL",
                "TRACKING",
                "LINEAR",
                "OFFSET",
                "COMPACTING"
            })
    void aResetDoesNotPayForBlocksLongGone(Kind kind) {
        assertLinear(
                "resets",
                N,
                n ->
                        () -> {
                            try (Kind.Stack stack = kind.open()) {
                                Allocator allocator = stack.top();
                                long[] blocks = blocks(allocator, n, 16);
                                times(n, index -> allocator.free(blocks[n - 1 - index]));
                                times(
                                        n,
                                        index -> {
                                            allocator.allocateBlock(16);
                                            allocator.reset();
                                        });
                            }
                        });
    }

    @Test
    void oneTrimOfManyChunks() {
        assertLinear(
                "trim",
                N,
                n -> {
                    var parent = new GeneralAllocator(Budget.root("test"), 1 << 20);
                    var heap = new GeneralAllocator(parent, 256, Overflow.SPILL);
                    long[] blocks = blocks(heap, n, 256);
                    times(n, index -> heap.free(blocks[n - 1 - index]));
                    return heap::trim;
                });
    }

    @Test
    void aLargeBlockPassesNoSmallChunks() {
        assertLinear(
                "rewinds",
                N,
                n ->
                        () -> {
                            try (var frame =
                                    new LinearAllocator(Budget.root("test"), 64, Overflow.SPILL)) {
                                blocks(frame, n, 64);
                                frame.reset();
                                times(n, index -> frame.rewind(frame.allocateBlock(1000)));
                            }
                        });
    }

    @Test
    void planningForOneMoreBlockAtATime() {
        assertLinear(
                "ensureBlocks",
                N,
                n -> () -> times(n, new OffsetAllocator(Budget.root("test"), 16)::ensureBlocks));
    }

    @Test
    void refusalsAndTheirWordsAmongGapsThatNearlyFit() {
        assertLinear(
                "refusals",
                N,
                n -> {
                    var offsets = new OffsetAllocator(Budget.root("test"), 2 * n * 1024L);
                    long[] blocks = blocks(offsets, 2 * n, 1024);
                    times(n, index -> offsets.free(blocks[2 * index]));
                    return () ->
                            times(
                                    n,
                                    index -> {
                                        assertRefused(offsets, 1025 + index % 16);
                                        assertThrows(
                                                AllocatorFullException.class,
                                                () ->
                                                        offsets.allocateBlock(
                                                                1024, 64, 16, Lifetime.TEMPORARY));
                                        offsets.free(offsets.allocateBlock(1024));
                                    });
                });
    }

    @Test
    void tightFitsBehindGapsThatNearlyFit() {
        assertLinear(
                "tight fits",
                N,
                n -> {
                    var offsets =
                            new OffsetAllocator(Budget.root("test"), n * (1040L + 1024 + 2 * 16));
                    long[] gaps = new long[2 * n];
                    times(
                            2 * n,
                            index -> {
                                gaps[index] = offsets.allocateBlock(index < n ? 1040 : 1024);
                                offsets.allocateBlock(16);
                            });
                    LongStream.of(gaps).forEach(offsets::free);
                    return () -> blocks(offsets, n, 1040);
                });
    }

    @Test
    void aSmallBlockAllocatorAtItsLimit() {
        assertLinear(
                "refusals",
                N,
                n -> {
                    Budget budget = Budget.root("test");
                    var small = new SmallBlockAllocator(budget);
                    long[] blocks = blocks(small, 2 * n, 16);
                    budget.setLimit(0);
                    return () ->
                            times(
                                    n,
                                    index -> {
                                        small.free(blocks[2 * index]);
                                        assertRefused(small, 500);
                                    });
                });
    }

    @Test
    void compactionStartsWhereSomethingChanged() {
        assertLinear(
                "compaction",
                N,
                n -> {
                    var assets = new CompactingAllocator(Budget.root("test"), 16L * n);
                    long[] blocks = blocks(assets, n, 16);
                    return () ->
                            times(
                                    n - 2,
                                    index -> {
                                        assets.lock(blocks[0]);
                                        assets.unlock(blocks[0]);
                                        assets.free(blocks[n - 2 - index]);
                                        assertRefused(assets, 16L * n);
                                        assets.compact(Long.MAX_VALUE);
                                    });
                });
    }

    @ParameterizedTest
    @MethodSource("dev.coffer.offheap.TwinSubject#names")
    void containersFillCopyCompareAndPrint(String name) {
        assertLinear(name, N / 3, n -> () -> use(TwinSubject.of(name), n));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bulkRemovalsThroughTheViewsOfAListAndADeque(boolean deque) {
        assertLinear(
                "bulk removals",
                N,
                n -> {
                    var frame = new LinearAllocator(Budget.root("test"), 1 << 20);
                    List<Integer> view =
                            deque
                                    ? new OffHeapIntDeque(frame).asList()
                                    : new OffHeapIntList(frame).asList();
                    List<Integer> thirds = new OffHeapIntList(frame).asList();
                    times(n, index -> thirds.add(3 * index));
                    return () -> {
                        view.addAll(0, IntStream.range(0, 3 * n).boxed().toList());
                        assertTrue(view.containsAll(thirds));
                        view.subList(0, n).removeAll(thirds);
                        view.retainAll(thirds);
                        view.removeIf(value -> value % 2 == 0);
                        assertEquals(n / 3, view.size());
                    };
                });
    }

    @Test
    void aViewAfterEachAppend() {
        assertLinear(
                "views",
                N,
                n ->
                        () -> {
                            try (var frame = new LinearAllocator(Budget.root("test"), 1 << 20)) {
                                OffHeapIntList list = new OffHeapIntList(frame);
                                times(
                                        n,
                                        index -> {
                                            list.add(index);
                                            list.buffer();
                                        });
                            }
                        });
    }

    @Test
    void aFieldOfALongSequence() {
        assertConstant(
                "a field",
                N,
                n -> {
                    StructLayout row =
                            MemoryLayout.structLayout(MemoryLayout.sequenceLayout(n, JAVA_INT));
                    return () ->
                            IntField.of(
                                    row,
                                    PathElement.groupElement(0),
                                    PathElement.sequenceElement(n - 1));
                });
    }

    private static <C extends Container<C>> void use(TwinSubject<C> subject, int n) {
        try (subject) {
            C container = subject.filled(subject.plain(), n);
            C copy = container.emptyCopy();
            copy.copyFrom(container);
            times(n, index -> copy.swap(container));
            assertEquals(container, copy);
            assertEquals(container.toString(), copy.toString());
            assertEquals(container.checksum(), copy.checksum());
            times(n, index -> copy.ensureCapacity(n + index));
            copy.validate();
        }
    }

    private static void assertRefused(Allocator allocator, long size) {
        assertThrows(BudgetExceededException.class, () -> allocator.allocateBlock(size));
    }

    private static long[] blocks(Allocator allocator, int count, long size) {
        return LongStream.generate(() -> allocator.allocateBlock(size)).limit(count).toArray();
    }

    private static void times(int count, IntConsumer action) {
        IntStream.range(0, count).forEach(action);
    }
}
