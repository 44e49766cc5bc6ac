package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What only the off-heap containers have: their allocators, views and sizes. */
class TwinUseTest {
    private final Budget render = Budget.root("render");

    @Test
    void aListThrowsOnceItsFrameIsReset() {
        try (var frame = new LinearAllocator(render, 8 << 20)) {
            var indices = new OffHeapIntList(frame);
            indices.add(7);
            frame.reset();
            assertEquals(
                    "OffHeapIntList has lost its memory, because LinearAllocator was reset:"
                            + " release() it to start afresh",
                    assertThrows(IllegalStateException.class, () -> indices.get(0)).getMessage());
        }
    }

    @Test
    void viewsShowExactlyTheElementsAndWriteThrough() {
        try (var frame = new LinearAllocator(render, 1 << 12)) {
            var heights = new OffHeapFloatList(frame);
            assertEquals(0, heights.buffer().remaining());
            frame.allocateBlock(3, 1);
            heights.addAll(new float[] {1, 2, 3});
            MemorySegment segment = heights.segment();
            assertArrayEquals(new float[] {1, 2, 3}, segment.toArray(ValueLayout.JAVA_FLOAT));
            assertEquals(0, segment.address() % Float.BYTES);

            ByteBuffer buffer = heights.buffer();
            assertTrue(buffer.isDirect());
            assertEquals(ByteOrder.nativeOrder(), buffer.order());
            assertEquals(3 * Float.BYTES, buffer.remaining());
            buffer.putFloat(Float.BYTES, 9);
            assertEquals(9, heights.get(1));
        }
    }

    @Test
    void everyStableAllocatorHoldsAGrowingMap() {
        try (var pages = new PageAllocator(render)) {
            List<Allocator> allocators =
                    List.of(
                            new GeneralAllocator(pages, 1 << 8, Overflow.SPILL),
                            new PoolAllocator(pages, OffHeapIntIntMap.bytesFor(40), 2),
                            new SmallBlockAllocator(pages),
                            new LinearAllocator(pages, 1 << 8, Overflow.SPILL),
                            new FrameAllocator(pages, 1 << 12),
                            new TrackingAllocator(pages),
                            pages);
            for (Allocator allocator : allocators) {
                var squares = new OffHeapIntIntMap(allocator);
                for (int root = 0; root < 40; root++) {
                    squares.put(root, root * root);
                }
                squares.validate();
                assertEquals(39 * 39, squares.get(39));
                squares.release();
                allocator.close();
            }
        }
        assertEquals(0, render.bytes());
    }

    @Test
    void theWrongKindOfAllocatorIsRefusedAtOnce() {
        try (var frame = new LinearAllocator(render, 64);
                var offsets = new OffsetAllocator(render, 64);
                var moving = new CompactingAllocator(render, 64)) {
            var offHeap = new OffHeapIntSet(frame);
            assertRefused("stay put", () -> new OffHeapIntList(offsets));
            assertRefused("stay put", () -> OffHeapLongDeque.circular(2, moving));
            assertRefused("stay put", () -> offHeap.setAllocator(moving));
            assertRefused("needs an off-heap Allocator", () -> offHeap.setAllocator(render));
            assertRefused(
                    "needs an off-heap Allocator", () -> offHeap.emptyCopy(ArrayAllocator.plain()));
            // So new IntList(frame) does not compile.
            assertFalse(ArrayAllocator.class.isAssignableFrom(Allocator.class));
            assertEquals(frame, offHeap.allocator());
        }
    }

    @Test
    void aLeakIsReportedByTheContainersName() {
        var level = new GeneralAllocator(render, 1 << 12);
        var bullets = OffHeapLongSet.fixed(10, level);
        bullets.setName("bullets");
        assertTrue(
                assertThrows(LeakException.class, level::close).getMessage().contains("bullets"));
    }

    @Test
    void aDamagedFenceIsReportedAndLeavesTheListWhole() {
        try (var frame = new LinearAllocator(render, 1 << 12);
                var tracker = new TrackingAllocator(frame)) {
            var list = new OffHeapByteList(tracker);
            list.addCopies(0, 8, (byte) 1);
            long block = tracker.liveBlocks().getFirst().block();
            tracker.memoryOf(block)
                    .set(ValueLayout.JAVA_BYTE, tracker.offsetOf(block) + 8, (byte) 0);
            assertThrows(OverrunException.class, () -> list.add((byte) 1));
            list.add((byte) 2);
            list.validate();
            assertEquals(10, list.sum());
            list.release();
        }
    }

    @Test
    void oneHistoryRollsBackBothKindsOfContainer() {
        try (var level = new GeneralAllocator(render, 1 << 16)) {
            History history = new History(2, render);
            IntList scores = history.track(IntList.of(1));
            var cells = new OffHeapLongLongMap(level);
            history.track(cells, () -> cells.emptyCopy(level));
            cells.put(1, 10);
            history.save(0);
            scores.add(2);
            cells.put(2, 20);
            history.restore(0);
            assertEquals("[1] {1=10}", scores + " " + cells);
            history.release();
            cells.release();
        }
    }

    @Test
    void aContainerMayChangeThreads() {
        try (var frame = new LinearAllocator(render, 1 << 16)) {
            var events = new OffHeapIntDeque(frame);
            events.addLast(1);
            CompletableFuture.runAsync(
                            () -> events.addAll(new int[100]), task -> new Thread(task).start())
                    .join();
            assertEquals(1, events.removeFirst());
            assertEquals(100, events.size());
        }
    }

    @Test
    @Tag("slow")
    void aListMayHoldMoreThanTwoGibibytes() {
        int count = (1 << 28) + 1000;
        try (var pages = new PageAllocator(render)) {
            var list = OffHeapLongList.fixed(count + 1, pages);
            list.resize(count, 5);
            list.set(count - 1, 6);
            list.add(count - 2, 7);
            long[] tail = new long[4];
            list.copyTo(count - 3, count + 1, tail, 0);
            assertArrayEquals(new long[] {5, 7, 5, 6}, tail);
            assertEquals((count + 1L) * Long.BYTES, list.storageBytes());
            assertEquals(6, list.segment().getAtIndex(ValueLayout.JAVA_LONG, count));
            assertThrows(IllegalStateException.class, list::buffer);
            list.release();
        }
    }

    private static void assertRefused(String reason, Executable use) {
        String message = assertThrows(IllegalArgumentException.class, use).getMessage();
        assertTrue(message.contains(reason), message);
    }
}
