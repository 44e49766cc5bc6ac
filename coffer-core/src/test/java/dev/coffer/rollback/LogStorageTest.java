package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksummed;
import dev.coffer.hash.LongLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.LongList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import dev.coffer.text.StringPool;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** When a history logs, when it copies, and what it does when it can get no storage for either. */
class LogStorageTest {
    private static final int SIZE = 100_000;
    private static final long COPY = LongList.bytesFor(SIZE);

    private final Budget budget = Budget.root("history");
    private final History history = new History(8, budget);
    private final LongList list = history.track(LongList.of(LongStream.range(0, SIZE).toArray()));

    @Test
    void aMapThatWasOnceLargeCostsWhatItHoldsNow() {
        LongLongMap map = history.track(new LongLongMap());
        LongStream.range(0, 300_000).forEach(key -> map.put(key, key));
        map.clear();
        for (int frame = 0; frame < 12; frame++) {
            map.clear();
            map.put(frame, frame);
            history.save(frame);
        }
        history.restore(5);
        assertEquals("{5=5}", map.toString());
        assertTrue(history.storageBytes() < 20_000, "" + history.storageBytes());
    }

    @Test
    void aPartThatHasNotChangedIsNotCopiedAgain() {
        history.track(IntDeque.of(new int[SIZE]));
        history.track(new StringPool()).intern("elf");
        history.save(0);
        long allocations = budget.allocationCount();
        LongStream.range(1, 20).forEach(history::save);
        assertEquals(allocations, budget.allocationCount());
    }

    @Test
    void oneElementThatChangesOverAndOverIsOneChange() {
        for (int frame = 0; frame < 10; frame++) {
            history.save(frame);
            IntStream.range(0, SIZE).forEach(turn -> list.set(7, turn));
        }
        assertTrue(history.storageBytes() < COPY / 100, "" + history.storageBytes());
    }

    @Test
    void aSaveAfterAReplayThatSkippedFramesIsStillALog() {
        for (int frame = 0; frame < 5; frame++) {
            list.set(frame, -frame);
            history.save(frame);
        }
        history.restore(1);
        list.set(9, -9);
        history.save(10);
        history.restore(4);
        assertEquals(List.of(-4L, 9L), List.of(list.get(4), list.get(9)));
        history.restore(10);
        assertEquals(List.of(4L, -9L), List.of(list.get(4), list.get(9)));
        assertTrue(history.storageBytes() < COPY / 100);
    }

    @Test
    void aWriteIsNeverRefusedButTheNextSaveIs() {
        history.save(0);
        long before = list.checksum();
        budget.setLimit(COPY / 10);

        changeAll(1);

        assertThrows(BudgetExceededException.class, () -> history.save(1));
        assertTrue(budget.bytes() >= COPY);
        assertEquals(history.storageBytes(), budget.bytes());
        history.restore(0);
        assertEquals(before, list.checksum());
        budget.setLimit(Budget.UNLIMITED);
        history.save(1);
        assertEquals(history.storageBytes(), budget.bytes());
    }

    @Test
    void idleLogsMakeWayForACopy() {
        History one = new History(1, budget);
        one.track(list);
        one.save(0);
        IntStream.range(0, SIZE / 20).forEach(index -> list.set(index, -1));
        one.save(1);
        budget.setLimit(COPY + 1000);
        for (int frame = 2; frame < 9; frame++) {
            changeAll(frame);
            one.save(frame);
        }
        assertEquals(one.storageBytes(), budget.bytes());
    }

    @Test
    void aHandlerThatALogCallsCannotTouchTheContainerOrTheHistory() {
        history.save(0);
        List<Object> seen = new ArrayList<>();
        budget.setLimit(0);
        budget.onExhausted(
                (exhausted, bytes) -> {
                    seen.add(list.isBusy() && history.isBusy());
                    assertThrows(ConcurrentModificationException.class, () -> list.get(0));
                    assertThrows(ConcurrentModificationException.class, history::release);
                    exhausted.setLimit(Budget.UNLIMITED);
                });

        list.set(0, -1);

        assertEquals(List.of(true), seen);
        history.restore(0);
        assertEquals(0, list.get(0));
    }

    @Test
    void afterAReserveNeitherLogsNorCopiesAllocate() {
        history.reserve();
        long allocations = budget.allocationCount();
        for (int frame = 0; frame < 60; frame++) {
            history.save(frame);
            IntStream.range(0, frame % 7 * frame * 40).forEach(index -> list.set(index, -index));
            if (frame % 11 == 10) {
                history.restore(frame - 3);
            }
        }
        assertEquals(allocations, budget.allocationCount());
    }

    @Test
    void aReserveGoesWithoutLogsIfOnlyTheCopiesFit() {
        budget.setLimit(8 * COPY);
        history.reserve();
        for (int frame = 0; frame < 20; frame++) {
            list.set(0, frame);
            history.save(frame);
        }
        history.restore(15);
        assertEquals(15, list.get(0));
        assertEquals(8 * COPY, budget.peakBytes());
    }

    @Test
    void aChecksumOfThePastNeverShowsInTheLiveContainer() {
        List<Long> seen = new ArrayList<>();
        ObjectList<Checksummed> spies = history.track(new ObjectList<>());
        Checksummed spy = () -> seen.add((long) spies.size()) ? 1 : 0;
        spies.addAll(Collections.nCopies(5000, spy));
        history.save(0);
        spies.removeLast();

        history.checksum(0);

        assertEquals(Set.of(4999L), Set.copyOf(seen));
    }

    @Test
    void aReserveMakesRoomForWhatAFactorysFixedContainerHolds() {
        History ring = new History(3, budget);
        LongList path = ring.track(LongList.fixed(5000), () -> LongList.fixed(5000, budget));
        ring.reserve();
        long allocations = budget.allocationCount();
        for (int frame = 0; frame < 5; frame++) {
            path.addCopies(0, 1000, frame);
            ring.save(frame);
        }
        ring.restore(2);
        assertEquals(3000, path.size());
        assertEquals(allocations, budget.allocationCount());
    }

    @Test
    void warmFramesMakeNoGarbageWithChecksumsOfThePast() {
        long[] frame = {0};
        Runnable play =
                () -> {
                    for (int turn = 0; turn < 20; turn++) {
                        for (int index = turn; index < SIZE; index += 200) {
                            list.set(index, frame[0]);
                        }
                        history.save(++frame[0]);
                        assertTrue(history.checksum(history.oldestFrame()) != 0);
                    }
                    frame[0] -= 3;
                    history.restore(frame[0]);
                };
        play.run();
        Garbage.assertNone(() -> play);
    }

    @Test
    void readingThePastLeavesCursorsValid() {
        LongLongMap map = history.track(new LongLongMap());
        LongStream.range(0, 1000).forEach(key -> map.put(key, key));
        history.save(0);
        long before = history.checksum();
        history.save(0);
        map.remove(3);
        history.save(1);
        map.put(4, -4);
        long cursor = map.find(4);

        assertNotEquals(before, history.checksum(1));

        assertEquals(-4, map.valueAt(cursor));
    }

    @Test
    void aContainerKeepsNoDroppedHistoryAlive() {
        History dropped = new History(2);
        dropped.track(list);
        WeakReference<IntDeque> other = new WeakReference<>(dropped.track(new IntDeque()));
        dropped.save(0);
        list.set(0, -1);
        dropped = null;
        System.gc();
        assertNull(other.get());
        changeAll(1);
    }

    @Test
    void threadsMayWriteToDifferentParts() {
        List<LongList> lists = new ArrayList<>();
        for (int count = 0; count < 64; count++) {
            lists.add(history.track(LongList.of(new long[2000])));
        }
        history.save(0);
        long before = history.checksum();
        for (int round = 0; round < 20; round++) {
            int changes = 1 + 15 * round;
            lists.parallelStream()
                    .forEach(
                            own -> IntStream.range(0, changes).forEach(index -> own.set(index, 1)));
            history.restore(0);
            assertEquals(before, history.checksum());
        }
    }

    private void changeAll(long value) {
        for (int index = 0; index < SIZE; index++) {
            list.set(index, value);
        }
    }
}
