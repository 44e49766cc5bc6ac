package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.testing.Garbage;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackingAllocatorTest {
    private final LinearAllocator frame = new LinearAllocator(Budget.root("test"), 1 << 16);
    private final TrackingAllocator tracking = new TrackingAllocator(frame);

    @AfterEach
    void close() {
        frame.close();
        tracking.close();
        assertEquals(0, frame.budget().bytes());
    }

    @Test
    void leaksAreReportedByNameOrderAndStack() {
        tracking.free(tracking.allocateBlock(1));
        tracking.setTag("meshes");
        tracking.allocateBlock(100);
        tracking.setTag(null);
        tracking.recordStacks(true);
        tracking.setTag(tracking.allocateBlock(200), "horse");
        assertEquals(
                List.of("meshes", "horse"),
                tracking.liveBlocks().stream().map(TrackingAllocator.Entry::name).toList());
        String report = assertThrows(LeakException.class, tracking::close).getMessage();
        assertTrue(
                report.contains(
                        "\n  meshes, 100 bytes, number 1\n  horse, 200 bytes, number 2\n    at "),
                report);
        assertTrue(
                report.lines().toList().get(3).contains("leaksAreReportedByNameOrderAndStack"),
                report);
    }

    @Test
    void newAndFreedBytesAreFilled() {
        long block = tracking.allocateBlock(13);
        MemorySegment view = tracking.segment(block);
        assertEquals(TrackingAllocator.FRESH, view.get(ValueLayout.JAVA_BYTE, 12));
        tracking.free(block);
        assertEquals(TrackingAllocator.FREED, view.get(ValueLayout.JAVA_BYTE, 12));
    }

    @ParameterizedTest
    @ValueSource(ints = {-16, -1, 13, 28})
    void aWriteIntoEitherFenceIsFoundByEveryCheck(int at) {
        String cause = at < 0 ? "before the start of horse" : "past the end of horse";
        tracking.setTag("horse");
        List<LongConsumer> ends =
                List.of(tracking::free, block -> tracking.reset(), block -> tracking.close());
        for (LongConsumer end : ends) {
            long block = tracking.allocateBlock(13);
            tracking.checkFences();
            tracking.memoryOf(block)
                    .set(ValueLayout.JAVA_BYTE, tracking.offsetOf(block) + at, (byte) 0);
            assertRefused(OverrunException.class, cause, tracking::checkFences);
            assertRefused(IllegalStateException.class, cause, () -> end.accept(block));
            assertEquals(0, tracking.blockCount() + frame.blockCount());
        }
    }

    @Test
    void blocksThatWerePlannedForMakeNoGarbage() {
        try (LinearAllocator frame = new LinearAllocator(Budget.root("frame"), 1 << 20)) {
            frame.ensureBlocks(500);
            Garbage.assertNone(
                    () -> {
                        frame.reset();
                        TrackingAllocator fresh = new TrackingAllocator(frame);
                        fresh.ensureBlocks(500);
                        return () -> {
                            while (fresh.blockCount() < 500) {
                                fresh.allocateBlock(8);
                            }
                        };
                    });
        }
    }

    @Test
    void itOutlivesAResetOfTheAllocatorBeneath() {
        for (int round = 0; round < 3; round++) {
            long block = tracking.allocateBlock(60_000);
            frame.reset();
            assertFalse(tracking.isLive(block));
            tracking.validate();
        }
    }
}
