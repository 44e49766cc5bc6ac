package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static dev.coffer.testing.Refusals.assertRefusedDuringGrowth;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.function.IntComparator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Off-heap containers used from a callback, when empty, or after their memory has gone. */
class TwinGuardTest {
    private static final int[] THREE = {3, 1, 2};
    private static final IntComparator ASCENDING = Integer::compare;

    private final Budget budget = Budget.root("test");
    private final LinearAllocator frame = new LinearAllocator(budget, 256, Overflow.SPILL);
    private final OffHeapIntList list = new OffHeapIntList(frame);

    @AfterEach
    void close() {
        frame.close();
    }

    @Test
    void everyReorderingEndsAWalk() {
        list.addAll(THREE);
        List<Runnable> reorderings =
                List.of(
                        list::sort,
                        () -> list.sort(ASCENDING),
                        () -> list.stableSort(ASCENDING),
                        () -> list.mergeSort(new int[3]),
                        () -> list.mergeSort(new int[3], ASCENDING),
                        list::insertionSort,
                        () -> list.insertionSort(ASCENDING),
                        () -> list.partialSort(1),
                        () -> list.partialSort(1, ASCENDING),
                        () -> list.nthElement(1),
                        () -> list.nthElement(1, ASCENDING),
                        list::reverse,
                        () -> list.rotate(1),
                        () -> list.shuffle(1),
                        () -> list.partition(value -> value > 1),
                        () -> list.stablePartition(value -> value > 1),
                        list::unique,
                        () -> list.unique(ASCENDING),
                        () -> list.add(list.removeLast()));
        for (Runnable reordering : reorderings) {
            assertRefused(
                    ConcurrentModificationException.class,
                    "changed during a walk",
                    () -> list.forEach(value -> reordering.run()));
        }
    }

    @Test
    void aSearchNoticesThatItsComparatorChangedTheList() {
        IntComparator meddling =
                (a, b) -> {
                    list.reverse();
                    return Integer.compare(a, b);
                };
        list.addAll(THREE);
        List<Executable> searches =
                List.of(
                        () -> list.min(meddling),
                        () -> list.max(meddling),
                        () -> list.indexOfMin(meddling),
                        () -> list.indexOfMax(meddling),
                        () -> list.isSorted(meddling),
                        () -> list.lowerBound(2, meddling),
                        () -> list.upperBound(2, meddling),
                        () -> list.equalRange(2, meddling));
        searches.forEach(search -> assertThrows(ConcurrentModificationException.class, search));
    }

    @Test
    void anEmptyListSaysWhyItHasNoExtremes() {
        List<Executable> reads =
                List.of(
                        list::min,
                        list::max,
                        () -> list.min(ASCENDING),
                        () -> list.max(ASCENDING),
                        () -> list.median(ASCENDING));
        for (Executable read : reads) {
            assertRefused(NoSuchElementException.class, "OffHeapIntList is empty", read);
        }
    }

    @Test
    void sequencesRefuseWritesWhileTheyGrow() {
        OffHeapIntDeque deque = new OffHeapIntDeque(frame);
        list.addAll(THREE);
        deque.addAll(THREE);
        assertRefusedDuringGrowth(
                budget,
                list,
                () -> list.set(0, 9),
                () -> list.removeValue(9),
                list::removeLast,
                list::unique);
        assertRefusedDuringGrowth(
                budget,
                deque,
                () -> deque.set(0, 9),
                () -> deque.removeValue(9),
                () -> deque.drainTo(new int[0], 0, 0));
    }

    @Test
    void tablesRefuseWritesWhileTheyGrow() {
        OffHeapIntSet set = new OffHeapIntSet(frame);
        OffHeapIntSet none = new OffHeapIntSet(frame);
        OffHeapIntIntMap map = new OffHeapIntIntMap(frame);
        set.add(1);
        map.put(1, 10);
        assertRefusedDuringGrowth(
                budget,
                set,
                () -> set.add(1),
                () -> set.addAll(none),
                () -> set.removeAll(none),
                () -> set.retainAll(set));
        assertRefusedDuringGrowth(
                budget,
                map,
                () -> map.put(1, 9),
                () -> map.computeIfAbsent(1, key -> 9),
                () -> map.setValueAt(map.find(1), 9),
                () -> map.putAll(new OffHeapIntIntMap(frame)));
    }

    @Test
    void addingAllNoticesThatAHandlerChangedTheSource() {
        OffHeapIntSet keys = new OffHeapIntSet(frame);
        OffHeapIntIntMap entries = new OffHeapIntIntMap(frame);
        for (int key = 0; key < 100; key++) {
            keys.add(key);
            entries.put(key, key);
        }
        assertSourceWatched(keys, () -> new OffHeapIntSet(frame).addAll(keys));
        assertSourceWatched(entries, () -> new OffHeapIntIntMap(frame).putAll(entries));
    }

    @Test
    void aDequeThatLostItsMemoryCopiesNothing() {
        OffHeapIntDeque deque = new OffHeapIntDeque(frame);
        deque.addAll(THREE);
        frame.reset();
        assertRefused(IllegalStateException.class, "was reset", () -> deque.copyTo(0, 0, THREE, 0));
    }

    private void assertSourceWatched(Container<?> source, Executable addAll) {
        frame.ensureBlocks(100);
        frame.allocateBlock(frame.remainingBytes(), 1);
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (exhausted, missing) -> {
                    source.clear();
                    exhausted.setLimit(Budget.UNLIMITED);
                });
        assertThrows(ConcurrentModificationException.class, addAll);
    }
}
