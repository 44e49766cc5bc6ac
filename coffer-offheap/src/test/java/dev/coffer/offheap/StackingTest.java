package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Linear and pooled allocators, and what one allocator's end does to those above it. */
class StackingTest {
    private final Budget budget = Budget.root("test");

    @Test
    void marksNestAndGoStale() {
        try (LinearAllocator frame = new LinearAllocator(budget, 1024)) {
            long kept = frame.allocateBlock(100);
            long outer = frame.mark();
            long inner = frame.allocateBlock(200);
            long innerMark = frame.mark();
            frame.rewind(outer);
            assertEquals(
                    List.of(true, false, 924L),
                    List.of(frame.isLive(kept), frame.isLive(inner), frame.remainingBytes()));
            assertRefused(NoSuchElementException.class, "rewound", () -> frame.rewind(innerMark));
        }
    }

    @Test
    void aFramesBlocksLiveThroughTheNext() {
        try (FrameAllocator frames = new FrameAllocator(budget, 1024)) {
            long first = frames.allocateBlock(1024);
            frames.segment(first).fill((byte) 7);
            frames.nextFrame();
            long second = frames.allocateBlock(1024);
            frames.segment(second).fill((byte) 8);
            assertEquals(7, frames.segment(first).get(ValueLayout.JAVA_BYTE, 1023));
            frames.nextFrame();
            assertRefused(NoSuchElementException.class, "reset", () -> frames.segment(first));
            frames.free(second);
        }
    }

    @Test
    void aPoolHoldsExactlyItsCountAndTakesAllAtOnce() {
        try (PoolAllocator pool = new PoolAllocator(budget, 24, 100)) {
            long requests = budget.allocationCount();
            long[] blocks = LongStream.generate(pool::allocateBlock).limit(100).toArray();
            assertEquals(requests, budget.allocationCount());
            assertThrows(AllocatorFullException.class, pool::allocateBlock);
            long address = pool.addressOf(blocks[40]);
            pool.free(blocks[40]);
            assertEquals(address, pool.addressOf(pool.allocateBlock(24)));
            assertRefused(
                    IllegalArgumentException.class, "blocks of 24", () -> pool.allocateBlock(25));
            assertRefused(
                    IllegalArgumentException.class,
                    "aligned to 8",
                    () -> pool.allocateBlock(24, 16));
            pool.reset();
        }
    }

    @Test
    void smallBlocksOfOneSizeMakeWayForAnother() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 64 << 10);
                SmallBlockAllocator small = new SmallBlockAllocator(heap)) {
            for (int size : new int[] {16, 256, 257, 1024, 1025}) {
                long[] blocks =
                        LongStream.generate(() -> small.allocateBlock(size))
                                .limit(48_000 / size)
                                .toArray();
                LongStream.of(blocks).forEach(small::free);
            }
            small.trim();
            assertEquals(0, heap.blockCount());
        }
    }

    @Test
    void aResetEndsTheAllocatorsAboveIt() {
        try (LinearAllocator level = new LinearAllocator(budget, 1 << 20)) {
            level.setName("level");
            long before = budget.bytes();
            GeneralAllocator heap = new GeneralAllocator(level, 1 << 16);
            PoolAllocator pool = new PoolAllocator(heap, 64, 10);
            long block = pool.allocateBlock();
            level.reset();
            assertRefused(
                    IllegalStateException.class, "level was reset", () -> pool.segment(block));
            assertRefused(IllegalStateException.class, "level was reset", pool::allocateBlock);
            assertRefused(
                    IllegalStateException.class, "level was reset", () -> heap.allocateBlock(1));
            assertEquals(before, budget.bytes());
            pool.close();
            heap.close();
        }
    }

    @Test
    void anAllocatorThatWasLeftOpenIsNamedAndCannotBeFreedFromUnderIt() {
        GeneralAllocator heap = new GeneralAllocator(budget, 1 << 16);
        TrackingAllocator tracking = new TrackingAllocator(heap);
        PoolAllocator pool = new PoolAllocator(tracking, 64, 10);
        pool.setName("bullets");
        assertRefused(
                IllegalArgumentException.class,
                "bullets",
                () -> tracking.free(tracking.liveBlocks().getFirst().block()));
        assertRefused(LeakException.class, "a chunk of bullets, 640 bytes", heap::close);
        assertRefused(IllegalStateException.class, "was closed", pool::allocateBlock);
        tracking.close();
        assertEquals(0, budget.bytes());
    }

    @Test
    void aConstructorThatIsRefusedLeavesNothingCharged() {
        List<Consumer<Budget>> constructors =
                List.of(
                        limited -> new GeneralAllocator(limited, 100_000),
                        limited -> new PoolAllocator(limited, 100, 1000),
                        limited -> new FrameAllocator(limited, 50_000),
                        limited -> new OffsetAllocator(limited, 100_000));
        for (Consumer<Budget> constructor : constructors) {
            for (long limit : new long[] {0, 1000, 60_000}) {
                Budget limited = Budget.root("limited", limit);
                assertThrows(BudgetExceededException.class, () -> constructor.accept(limited));
                assertEquals(0, limited.bytes());
            }
        }
    }

    @Test
    void aFullAllocatorAsksTheNearestOwnerAbove() {
        try (LinearAllocator frame = new LinearAllocator(budget.child("frame"), 64)) {
            budget.onExhausted(
                    (asked, missing) -> {
                        assertThrows(
                                AllocatorFullException.class, () -> frame.allocateBlock(missing));
                        frame.reset();
                    });
            frame.allocateBlock(64);
            assertTrue(frame.isLive(frame.allocateBlock(64)));
        }
    }

    @Test
    void aBlockThatAChannelIsUsingStaysLive() throws Exception {
        Pipe pipe = Pipe.open();
        try (PageAllocator pages = new PageAllocator(budget);
                Pipe.SinkChannel sink = pipe.sink();
                Pipe.SourceChannel source = pipe.source()) {
            long block = pages.allocateBlock(1 << 20);
            ByteBuffer buffer = pages.buffer(block);
            FutureTask<Integer> write = new FutureTask<>(() -> sink.write(buffer));
            Thread.ofPlatform().daemon().start(write);
            // The write is larger than the pipe, so once a byte has come it is under way and cannot
            // end.
            ByteBuffer drain = ByteBuffer.allocate(1 << 20);
            source.read(drain.limit(1));
            assertThrows(IllegalStateException.class, () -> pages.free(block));
            pages.validate();
            for (drain.limit(1 << 20); drain.hasRemaining(); ) {
                source.read(drain);
            }
            assertEquals(1 << 20, write.get());
            pages.free(block);
        }
        assertEquals(0, budget.bytes());
    }
}
