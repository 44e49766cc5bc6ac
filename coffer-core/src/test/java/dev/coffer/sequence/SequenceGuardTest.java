package dev.coffer.sequence;

import static dev.coffer.testing.Refusals.assertRefused;
import static dev.coffer.testing.Refusals.assertRefusedDuringGrowth;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.algorithm.Combination;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Bad ranges, empty sequences and writes from a callback, on each of the three layouts. */
class SequenceGuardTest {
    private static final int[] THREE = {1, 2, 3};

    @Test
    void aListRefusesEveryWriteWhileAComparatorRuns() {
        IntList list = IntList.of(3, 1, 2);
        IntList empty = new IntList();
        List<Executable> writes =
                List.of(
                        () -> list.set(0, 9),
                        () -> list.setAll(0, THREE, 0, 1),
                        () -> list.fill(9),
                        () -> list.removeValue(9),
                        () -> list.removeRange(0, 0),
                        () -> list.removeAtUnordered(0),
                        list::removeLast,
                        list::prefixSum,
                        list::unique,
                        () -> list.addCopies(0, 0, 9),
                        () -> list.addCombined(Combination.values()[0], empty, empty));
        for (Executable write : writes) {
            list.sort(
                    (a, b) -> {
                        assertRefused(
                                ConcurrentModificationException.class, "from a callback", write);
                        return Integer.compare(a, b);
                    });
            assertArrayEquals(THREE, list.toArray());
        }
    }

    @Test
    void aDequeRefusesEveryWriteWhileItGrows() {
        Budget budget = Budget.root("test");
        IntDeque deque = new IntDeque(budget);
        deque.addAll(THREE);
        assertRefusedDuringGrowth(
                budget,
                deque,
                () -> deque.set(0, 9),
                () -> deque.removeValue(9),
                () -> deque.removeRange(0, 0),
                () -> deque.drainTo(new int[0], 0, 0),
                () -> deque.offerLast(9),
                deque::removeFirst,
                deque::removeLast);
        assertArrayEquals(THREE, deque.toArray());
    }

    @Test
    void aSegmentedListRefusesEveryWriteWhileItGrows() {
        Budget budget = Budget.root("test");
        IntSegmentedList list = new IntSegmentedList(2, budget);
        list.addAll(THREE, 0, 3);
        assertRefusedDuringGrowth(
                budget,
                list,
                () -> list.set(0, 9),
                () -> list.setAll(0, THREE, 1, 2),
                () -> list.removeRange(0, 0),
                list::removeLast);
        assertArrayEquals(THREE, list.toArray());
    }

    @Test
    void bitsRefuseEveryWriteWhileTheyGrow() {
        Budget budget = Budget.root("test");
        Bits bits = new Bits(budget);
        bits.set(1, 3);
        assertRefusedDuringGrowth(
                budget,
                bits,
                () -> bits.set(0),
                () -> bits.clear(1),
                () -> bits.clear(0, 2),
                () -> bits.resize(1),
                () -> bits.shiftUp(1),
                () -> bits.shiftDown(1),
                () -> bits.and(new Bits()),
                () -> bits.andNot(bits));
        assertEquals("{1, 2} of 3", bits.toString());
    }

    @Test
    void aSegmentedListCannotBeReadFromItsOwnFilter() {
        IntSegmentedList list = segmented();
        List<Executable> reads =
                List.of(
                        () -> list.get(0),
                        list::getFirst,
                        list::getLast,
                        list::toArray,
                        list::toString,
                        () -> list.indexOf(1),
                        () -> list.copyTo(0, 1, new int[1], 0),
                        () -> list.equals(segmented()),
                        () -> segmented().equals(list));
        for (Executable read : reads) {
            list.removeIf(
                    value -> {
                        assertRefused(
                                ConcurrentModificationException.class, "its own removeIf", read);
                        return false;
                    });
        }
    }

    @Test
    void anEmptySequenceHasNoEndsAndSaysSo() {
        IntList list = IntList.fixed(1);
        IntSegmentedList segmented = IntSegmentedList.fixed(1);
        IntDeque deque = IntDeque.fixed(1);
        List<Executable> uses =
                List.of(
                        list::getFirst,
                        list::getLast,
                        list::min,
                        list::max,
                        list::median,
                        () -> list.min(Integer::compare),
                        () -> list.max(Integer::compare),
                        () -> list.median(Integer::compare),
                        segmented::getFirst,
                        segmented::getLast,
                        deque::getFirst,
                        deque::getLast,
                        deque::removeFirst,
                        deque.asDeque()::getFirst,
                        deque.asDeque()::getLast,
                        deque.asDeque()::removeFirst,
                        deque.asDeque()::removeLast);
        for (Executable use : uses) {
            assertRefused(NoSuchElementException.class, "is empty: ask isEmpty()", use);
        }
    }

    @Test
    void aRangeThatDoesNotFitIsRefusedBeforeAnyChunkIsCopied() {
        IntSegmentedList list = segmented();
        int[] destination = new int[3];
        assertThrows(IndexOutOfBoundsException.class, () -> list.copyTo(0, 3, destination, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> list.setAll(1, THREE, 0, 3));
        assertArrayEquals(new int[3], destination);
        assertArrayEquals(THREE, list.toArray());

        list.setAll(1, new int[] {0, 0, 7, 8}, 2, 4);
        list.copyTo(1, 3, destination, 1);
        assertArrayEquals(new int[] {0, 7, 8}, destination);
    }

    @Test
    void aChunkSizeIsAPowerOfTwoAndTwoSizesDoNotSwap() {
        ArrayAllocator plain = ArrayAllocator.plain();
        assertEquals(1, new IntSegmentedList(1, plain).chunkSize());
        for (int size : new int[] {0, 3, Integer.MIN_VALUE}) {
            assertRefused(
                    IllegalArgumentException.class,
                    "power of two, not " + size,
                    () -> new IntSegmentedList(size, plain));
        }
        assertRefused(
                IllegalArgumentException.class,
                "one chunk size",
                () -> segmented().swap(new IntSegmentedList()));
    }

    private static IntSegmentedList segmented() {
        IntSegmentedList list = new IntSegmentedList(2, ArrayAllocator.plain());
        list.addAll(THREE, 0, 3);
        return list;
    }
}
