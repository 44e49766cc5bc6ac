package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.internal.Handles;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.testing.Garbage;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every allocator must do. {@link AllocatorTraceTest} checks where blocks go. */
class AllocatorContractTest {
    private static final Class<IllegalArgumentException> BAD = IllegalArgumentException.class;

    @Test
    void everyClassOfAllocatorIsCovered() {
        Set<Class<?>> covered = new HashSet<>();
        for (Kind kind : Kind.values()) {
            try (Kind.Stack stack = kind.open()) {
                covered.add(stack.top().getClass());
            }
        }
        assertEquals(finalSubclassesOf(Allocator.class).collect(Collectors.toSet()), covered);
    }

    @ParameterizedTest
    @EnumSource
    void aDoubleFreeAndAStrangerAreRefused(Kind kind) {
        try (Kind.Stack stack = kind.open();
                Kind.Stack other = kind.open()) {
            Allocator allocator = stack.top();
            long freed = allocator.allocateBlock(40);
            long stranger = other.top().allocateBlock(40);
            allocator.free(freed);
            long live = allocator.allocateBlock(40);
            assertDead(allocator, freed, NoSuchElementException.class, "freed already");
            assertDead(allocator, stranger, BAD, "another allocator's");
            assertDead(allocator, Handle.NONE, BAD, "Handle.NONE");
            assertDead(allocator, live | 1L << 32, BAD, "not a block");
            allocator.reset();
            assertDead(allocator, live, NoSuchElementException.class, "reset");
            allocator.allocateBlock(40);
            assertFalse(allocator.isLive(live));
            stack.validate();
        }
    }

    @ParameterizedTest
    @EnumSource
    void anImpossibleRequestIsRefused(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            long[][] requests = {
                {-1, 8, 0},
                {Long.MAX_VALUE, 8, 0},
                {1L << 46, 8, 0},
                {8, 0, 0},
                {8, 3, 0},
                {8, -8, 0},
                {8, Long.MIN_VALUE, 0},
                {8, 1L << 31, 0},
                {8, 8, -1},
                {8, 8, Long.MAX_VALUE}
            };
            for (long[] request : requests) {
                assertRefused(
                        BAD,
                        "power of two",
                        () ->
                                stack.top()
                                        .allocateBlock(
                                                request[0],
                                                request[1],
                                                request[2],
                                                Lifetime.TEMPORARY));
            }
            stack.budget().setLimit(1 << 20);
            RuntimeException refusal =
                    assertThrows(RuntimeException.class, () -> stack.top().allocateBlock(1L << 45));
            assertTrue(
                    refusal instanceof BudgetExceededException || kind.name().startsWith("POOL"),
                    refusal.toString());
            assertEquals(0, stack.top().blockCount());
            stack.validate();
        }
    }

    @ParameterizedTest
    @EnumSource
    void exhaustionCallsTheOwnerAndThenNamesTheBudget(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            List<Long> blocks = fill(stack);
            int[] calls = {0};
            stack.budget().onExhausted((budget, missing) -> calls[0]++);
            long bytes = stack.budget().bytes();
            String message =
                    assertThrows(BudgetExceededException.class, () -> allocator.allocateBlock(1000))
                            .getMessage();
            assertTrue(
                    message.contains("game/sound")
                            && message.contains(String.format(Locale.ROOT, "%,d", bytes)),
                    message);
            assertTrue(calls[0] > 0 && blocks.stream().allMatch(allocator::isLive));
            stack.validate();

            stack.budget()
                    .onExhausted(
                            (budget, missing) -> {
                                for (int count = 0; count < 3; count++) {
                                    allocator.free(blocks.removeLast());
                                }
                            });
            assertTrue(allocator.isLive(allocator.allocateBlock(1000)));
            stack.validate();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHandlerMayDoAnythingToAnyLayer(Kind kind) {
        List<Consumer<Allocator>> deeds =
                List.of(
                        Allocator::reset,
                        Allocator::trim,
                        Allocator::close,
                        layer -> IntStream.range(0, 70).forEach(count -> layer.allocateBlock(100)));
        for (Consumer<Allocator> deed : deeds) {
            for (int layer = 0; layer < 3; layer++) {
                Kind.Stack stack = kind.open();
                Allocator target = stack.layers().get(layer % stack.layers().size());
                fill(stack);
                stack.budget()
                        .onExhausted(
                                (budget, missing) -> {
                                    budget.setLimit(Budget.UNLIMITED);
                                    deed.accept(target);
                                });
                try {
                    assertTrue(stack.top().isLive(stack.top().allocateBlock(1000)));
                    stack.validate();
                } catch (IllegalStateException refused) {
                    assertTrue(
                            String.valueOf(refused.getMessage())
                                    .matches("(?s).*(no room|refused|was closed|was reset).*"),
                            refused.toString());
                }
                stack.layers().reversed().forEach(AllocatorContractTest::closeDespiteLeaks);
                assertEquals(0, stack.budget().bytes());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void closingReportsLiveBlocksAndEndsAllUse(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            allocator.setName("voices");
            long block = allocator.allocateBlock(1234);
            MemorySegment view = allocator.isStable() ? allocator.segment(block) : null;
            if (kind.isLinear()) {
                allocator.close();
            } else {
                String report = assertThrows(LeakException.class, allocator::close).getMessage();
                assertTrue(
                        report.startsWith("voices")
                                && report.contains("\n")
                                && report.contains("1,234 bytes"),
                        report);
            }
            assertDead(allocator, block, IllegalStateException.class, "voices was closed");
            for (long size : new long[] {0, 8}) {
                assertRefused(
                        IllegalStateException.class,
                        "voices was closed",
                        () -> allocator.allocateBlock(size, 1));
            }
            assertRefused(IllegalStateException.class, "voices was closed", allocator::reset);
            allocator.trim();
            stack.layers().reversed().forEach(Allocator::close);
            if (view != null) {
                assertThrows(IllegalStateException.class, () -> view.get(ValueLayout.JAVA_BYTE, 0));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void servesSegmentsAndBuffersIfItsBlocksStayPut(Kind kind) throws InterruptedException {
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            if (!allocator.isStable()) {
                assertRefused(
                        UnsupportedOperationException.class,
                        "allocateBlock",
                        () -> allocator.allocate(8));
                assertRefused(BAD, "stay put", () -> new PoolAllocator(allocator, 8, 8));
                return;
            }
            MemorySegment text = allocator.allocateFrom("elf");
            assertEquals("elf", text.getString(0));
            allocator.free(text);
            MemorySegment again = allocator.allocate(4, 1);
            assertEquals(0, again.get(ValueLayout.JAVA_INT_UNALIGNED, 0));
            assertRefused(BAD, "freed before", () -> allocator.free(text));
            allocator.reset();
            assertRefused(BAD, "freed before", () -> allocator.free(again));

            long block = allocator.allocateBlock(12);
            ByteBuffer buffer = allocator.buffer(block);
            Thread.ofPlatform().start(() -> buffer.putInt(8, 42)).join();
            assertTrue(buffer.isDirect() && buffer.capacity() == 12);
            assertEquals(
                    42,
                    allocator
                            .memoryOf(block)
                            .get(ValueLayout.JAVA_INT, allocator.offsetOf(block) + 8));
            assertEquals(allocator.addressOf(block), allocator.segment(block).address());
        }
    }

    @ParameterizedTest
    @EnumSource
    void writingOverAllItsMemoryLeavesItsRecordsWhole(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            if (!allocator.isStable()
                    || stack.layers().stream().anyMatch(TrackingAllocator.class::isInstance)) {
                return;
            }
            long[] blocks =
                    IntStream.range(0, 40)
                            .mapToLong(size -> allocator.allocateBlock(size))
                            .toArray();
            IntStream.range(0, 20).forEach(index -> allocator.free(blocks[2 * index]));
            allocator.memoryOf(blocks[1]).fill((byte) -1);
            IntStream.range(0, 20).forEach(index -> allocator.free(blocks[2 * index + 1]));
            stack.validate();
            assertEquals(0, allocator.usedBytes());
        }
    }

    @ParameterizedTest
    @EnumSource
    void allocatingAndFreeingMakeNoGarbageOnceWarm(Kind kind) {
        if (kind.asksTheSystem()) {
            return;
        }
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            long[] blocks = new long[100];
            Runnable frame =
                    () -> {
                        for (int index = 0; index < blocks.length; index++) {
                            blocks[index] =
                                    allocator.allocateBlock(index * 14L, 32, 8, Lifetime.TEMPORARY);
                        }
                        for (int index = 0; index < blocks.length; index += 2) {
                            assertTrue(
                                    allocator.offsetOf(blocks[index])
                                                    + allocator.sizeOf(blocks[index])
                                            > 0);
                            allocator.free(blocks[index]);
                        }
                        allocator.reset();
                    };
            Garbage.assertNone(() -> frame);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecordRetiresAfterItsLastGeneration(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            if (!(stack.top() instanceof RecordedAllocator allocator)) {
                return;
            }
            Set<Long> seen = new HashSet<>();
            for (int round = 0; round < 40; round++) {
                long block = allocator.allocateBlock(64);
                assertTrue(Handles.generation(block) > 0 && seen.add(block));
                if (round % 3 == 0) {
                    allocator.reset();
                } else {
                    allocator.free(block);
                }
                if (Handles.generation(block) == 1) {
                    allocator.records.ageToLastButOne(block);
                }
                stack.validate();
            }
            assertTrue(
                    seen.stream()
                                    .filter(
                                            block ->
                                                    Handles.generation(block)
                                                            == Handles.LAST_GENERATION)
                                    .count()
                            > 5);
            assertTrue(seen.stream().noneMatch(allocator::isLive));
        }
    }

    /** Allocates until a refusal, under a limit for the kinds that could otherwise go on. */
    private static List<Long> fill(Kind.Stack stack) {
        stack.budget().setLimit(stack.budget().bytes() + 150_000);
        List<Long> blocks = new ArrayList<>();
        assertThrows(
                BudgetExceededException.class,
                () -> {
                    while (true) {
                        blocks.add(stack.top().allocateBlock(1000));
                    }
                });
        return blocks;
    }

    private static void closeDespiteLeaks(Allocator allocator) {
        try {
            allocator.close();
        } catch (LeakException expected) {
            assertTrue(expected.blockCount() > 0);
        }
    }

    private static void assertDead(
            Allocator allocator, long block, Class<? extends Exception> type, String cause) {
        assertFalse(allocator.isLive(block));
        List<LongConsumer> uses =
                List.of(
                        allocator::free,
                        allocator::sizeOf,
                        allocator::offsetOf,
                        allocator::segment);
        uses.forEach(use -> assertRefused(type, cause, () -> use.accept(block)));
    }

    private static Stream<Class<?>> finalSubclassesOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses())
                        .flatMap(AllocatorContractTest::finalSubclassesOf)
                : Stream.of(type);
    }
}
