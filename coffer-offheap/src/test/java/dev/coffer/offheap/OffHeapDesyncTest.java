package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.Budget;
import dev.coffer.table.DesyncException;
import dev.coffer.table.History;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import org.junit.jupiter.api.Test;

/** Reports of differences, and self-tests, on off-heap containers. */
class OffHeapDesyncTest {
    private static final StructLayout UNIT =
            MemoryLayout.structLayout(ValueLayout.JAVA_LONG.withName("key"));
    private static final LongField KEY = LongField.of(UNIT, "key");

    @Test
    void aReportSeesInsideEachKind() {
        try (var level = new GeneralAllocator(Budget.root("game"), 1 << 20)) {
            History history = new History(2);
            var health = new OffHeapLongIntMap(level);
            var path = new OffHeapIntList(level);
            var units = new StructList(UNIT, level);
            history.track(health, () -> health.emptyCopy(level));
            history.track(path, () -> path.emptyCopy(level));
            history.track(units, () -> units.emptyCopy(level));
            for (int key = 0; key < 3000; key++) {
                health.put(key, 30);
                path.add(key);
            }
            units.append();
            history.save(1);

            units.set(0, KEY, 8);
            assertEquals(
                    "part 2 (StructList), index 0, key: 0 in frame 1, and 8 now",
                    String.valueOf(history.describeDifference(1)));
            path.set(9, -1);
            assertEquals(
                    "part 1 (OffHeapIntList), index 9: 9 in frame 1, and -1 now",
                    String.valueOf(history.describeDifference(1)));
            health.put(7, 18);
            assertEquals(
                    "part 0 (OffHeapLongIntMap), key 7: 30 in frame 1, and 18 now",
                    String.valueOf(history.describeDifference(1)));
            level.reset();
        }
    }

    /** Closing the allocator throws if the self-test has kept any block. */
    @Test
    void aSelfTestAtDepthOneGivesItsBlocksBack() {
        try (var level = new GeneralAllocator(Budget.root("game"), 1 << 20)) {
            History history = new History(1);
            var path = new OffHeapIntList(level);
            history.track(path, () -> path.emptyCopy(level));
            history.startSelfTest((from, to) -> path.add(1));
            history.save(0);
            path.add(1);
            history.save(1);
            path.add(2);

            assertThrows(DesyncException.class, () -> history.save(2));

            assertEquals(2, path.get(1));
            history.release();
            path.release();
        }
    }
}
