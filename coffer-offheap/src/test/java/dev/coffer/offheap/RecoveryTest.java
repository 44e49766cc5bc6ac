package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is left when a source refuses to give a chunk, or to take one back. */
class RecoveryTest {
    /** More than a pipe holds. */
    private static final int LARGE = 2 << 20;

    private final Budget budget = Budget.root("test");

    @AfterEach
    void allBytesAreBack() {
        assertEquals(0, budget.bytes());
    }

    @Test
    void aTrackedBlockThatCannotBeFreedKeepsItsBytesAndFences() throws Exception {
        try (PageAllocator pages = new PageAllocator(budget);
                TrackingAllocator tracking = new TrackingAllocator(pages)) {
            long block = tracking.allocateBlock(LARGE);
            tracking.segment(block).fill((byte) 7);
            refusedWhileInUse(tracking.buffer(block), () -> tracking.free(block));
            assertEquals(7, tracking.segment(block).get(JAVA_BYTE, LARGE - 1));
            tracking.free(block);
        }
    }

    @Test
    void aChunkThatATrimCannotGiveBackServesOn() throws Exception {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 1024, Overflow.SPILL)) {
            long block = heap.allocateBlock(LARGE);
            ByteBuffer buffer = heap.buffer(block);
            heap.free(block);
            refusedWhileInUse(buffer, heap::trim);
            heap.validate();
            assertEquals(LARGE, heap.largestFreeBlock());
            heap.trim();
            assertEquals(1024, heap.capacityBytes());
        }
    }

    @Test
    void aTrimGivesBackWhatAResetCouldNot() throws Exception {
        try (PageAllocator pages = new PageAllocator(budget)) {
            refusedWhileInUse(pages.buffer(pages.allocateBlock(LARGE)), pages::reset);
            long kept = pages.allocateBlock(10);
            pages.trim();
            assertEquals(10, pages.capacityBytes());
            pages.free(kept);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PAGES", "SMALL_BLOCK", "GUARDED"})
    void aContainersOldBlockThatIsInUseWaitsForATrim(Kind kind) throws Exception {
        try (Kind.Stack stack = kind.open();
                TrackingAllocator tracking = new TrackingAllocator(stack.top())) {
            for (Allocator allocator : List.of(stack.top(), tracking)) {
                OffHeapByteList list = new OffHeapByteList(allocator);
                list.resize(LARGE, (byte) 7);
                refusedWhileInUse(list.buffer(), () -> list.setCapacity(2 * LARGE));
                assertEquals(List.of(1, LARGE), List.of(allocator.blockCount(), list.size()));
                assertEquals(7, list.getLast());
                refusedWhileInUse(list.buffer(), list::release);
                assertEquals(0, allocator.blockCount());
                allocator.trim();
                assertEquals(0, stack.top().capacityBytes());
            }
        }
    }

    @Test
    void aViewThatIsInUseWhenItsListEndsWaitsForATrimOrAClose() throws Exception {
        LinearAllocator frame = new LinearAllocator(budget, LARGE);
        long idle = budget.bytes();
        OffHeapByteList list = new OffHeapByteList(frame);
        list.resize(LARGE, (byte) 7);
        refusedWhileInUse(
                list.buffer(),
                () -> {
                    frame.reset();
                    assertEquals(idle + LARGE, budget.bytes());
                    list.size();
                });
        frame.trim();
        assertEquals(idle, budget.bytes());

        list.release();
        list.resize(LARGE, (byte) 7);
        refusedWhileInUse(list.buffer(), frame::close);
        frame.close();
    }

    @Test
    void anOverrunDoesNotStrandAPoolsOtherChunks() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 1 << 16);
                TrackingAllocator tracking = new TrackingAllocator(heap);
                PoolAllocator pool = new PoolAllocator(tracking, 64, 1, Overflow.SPILL)) {
            long[] blocks = LongStream.generate(pool::allocateBlock).limit(4).toArray();
            overrun(pool, blocks[3]);
            pool.reset();
            assertThrows(OverrunException.class, pool::trim);
            assertEquals(64, pool.capacityBytes());
        }
    }

    @Test
    void aCloseReportsBothAnOverrunBeneathAndItsOwnLeaks() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 1 << 16);
                TrackingAllocator tracking = new TrackingAllocator(heap)) {
            PoolAllocator pool = new PoolAllocator(tracking, 64, 1);
            overrun(pool, pool.allocateBlock());
            OverrunException overrun = assertThrows(OverrunException.class, pool::close);
            assertEquals(1, overrun.getSuppressed().length);
            assertInstanceOf(LeakException.class, overrun.getSuppressed()[0]);
        }
    }

    @Test
    void aCloseFindsAnOverrunAmongManyLeaksAndFillsThem() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 1 << 16)) {
            TrackingAllocator tracking = new TrackingAllocator(heap);
            long[] blocks =
                    LongStream.generate(() -> tracking.allocateBlock(8)).limit(50).toArray();
            overrun(tracking, blocks[40]);
            ByteBuffer view = tracking.buffer(blocks[0]);
            assertRefused(LeakException.class, "past the end", tracking::close);
            assertEquals(TrackingAllocator.FREED, view.get(0));
        }
    }

    @Test
    void roomThatAHandlerMakesIsUsedThoughItAllocatesToo() {
        try (GeneralAllocator heap = new GeneralAllocator(budget, 4096, Overflow.SPILL)) {
            long texture = heap.allocateBlock(4096);
            budget.setLimit(budget.bytes());
            budget.onExhausted(
                    (asked, missing) -> {
                        heap.free(texture);
                        heap.allocateBlock(1024);
                    });
            assertTrue(heap.isLive(heap.allocateBlock(2048)));
            heap.reset();
        }
    }

    @Test
    void theOwnerIsAskedWhenTheSystemRefuses() {
        AtomicBoolean systemIsFull = new AtomicBoolean(true);
        SystemSource scarce =
                new SystemSource() {
                    private final SystemPages pages = new SystemPages(budget);

                    @Override
                    public Budget budget() {
                        return budget;
                    }

                    @Override
                    public boolean tryFill(Chunk chunk, long size, long alignment, long offset) {
                        return !systemIsFull.get() && pages.tryFill(chunk, size, alignment, offset);
                    }

                    @Override
                    public void empty(Chunk chunk) {
                        pages.empty(chunk);
                    }
                };
        assertRefused(
                AllocatorFullException.class,
                "The system",
                () -> new LinearAllocator(scarce, 64, Overflow.REFUSE));
        budget.onExhausted((asked, missing) -> systemIsFull.set(false));
        try (LinearAllocator frame = new LinearAllocator(scarce, 64, Overflow.REFUSE)) {
            assertEquals(64, frame.remainingBytes());
        }
    }

    @Test
    void aRewindNamesItsAllocator() {
        try (LinearAllocator level = new LinearAllocator(budget, 1024)) {
            level.setName("level");
            long mark = level.mark();
            try (PoolAllocator pool = new PoolAllocator(level, 16, 1)) {
                level.rewind(mark);
                assertRefused(
                        IllegalStateException.class, "level was rewound", pool::allocateBlock);
            }
        }
    }

    private static void overrun(Allocator allocator, long block) {
        allocator
                .memoryOf(block)
                .set(JAVA_BYTE, allocator.offsetOf(block) + allocator.sizeOf(block), (byte) 0);
    }

    /** Demands that an action throws while a channel is writing a buffer. */
    private static void refusedWhileInUse(ByteBuffer buffer, Runnable action) throws Exception {
        Pipe pipe = Pipe.open();
        try (Pipe.SinkChannel sink = pipe.sink();
                Pipe.SourceChannel source = pipe.source()) {
            FutureTask<Integer> write = new FutureTask<>(() -> sink.write(buffer));
            Thread.ofPlatform().daemon().start(write);
            // Once a byte has come the write is under way, and it cannot end.
            ByteBuffer drain = ByteBuffer.allocate(LARGE);
            source.read(drain.limit(1));
            assertThrows(IllegalStateException.class, action::run);
            for (drain.limit(LARGE); drain.hasRemaining(); ) {
                source.read(drain);
            }
            assertEquals(LARGE, write.get());
        }
    }
}
