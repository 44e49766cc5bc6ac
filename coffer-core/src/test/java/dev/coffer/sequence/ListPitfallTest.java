package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ContainerFullException;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Corners that the lists of all types share, or that only {@link ObjectList} has. */
class ListPitfallTest {
    @Test
    void clearTouchesOnlyTheSlotsInUse() {
        ObjectList<String> list = new ObjectList<>();
        list.resize(1_000_000, "x");
        list.clear();
        Object[] slots = (Object[]) list.array(0);
        slots[1] = "beyond the size";
        list.add("y");
        list.clear();
        assertNull(slots[0]);
        assertEquals("beyond the size", slots[1]);
        assertSame(slots, list.array(0));
    }

    @Test
    @Tag("slow")
    void capacityPastTwoToTheTwentyFourIsExact() {
        ByteList list = ByteList.fixed((1 << 24) + 1);
        list.resize((1 << 24) + 1, (byte) 1);
        assertThrows(ContainerFullException.class, () -> list.add((byte) 2));
    }

    @Test
    void aComparatorThatChangesTheListFailsAndLosesNothing() {
        ObjectList<Integer> list = ObjectList.of(3, 1, 2);
        assertThrows(
                ConcurrentModificationException.class,
                () -> list.sort((a, b) -> list.removeLast()));
        list.sort(null);
        assertEquals(List.of(1, 2, 3), list);
    }

    @Test
    void aListCanBeFilteredByItselfOrItsOwnSublist() {
        ObjectList<Integer> list = ObjectList.of(1, 2, 3, 1, 4);
        list.removeAll(list.subList(0, 2));
        assertEquals(List.of(3, 4), list);
        assertFalse(list.retainAll(list));
        assertTrue(list.removeAll(list));
        assertEquals(List.of(), list);
    }

    @Test
    void aFilterThatReadsItsOwnListFailsRatherThanSeeItHalfMoved() {
        IntList list = IntList.of(1, 2, 1, 3);
        List<Runnable> reads =
                List.of(
                        () -> list.get(0),
                        list::getLast,
                        list::sum,
                        list::isSorted,
                        () -> list.contains(1),
                        list::toArray,
                        list::hashCode,
                        list::toString,
                        () -> list.forEach(value -> {}),
                        () -> list.copyTo(0, 1, new int[1], 0),
                        () -> IntList.of().equals(list),
                        () -> IntList.of().addAll(list),
                        () -> IntList.of().copyFrom(list));
        for (Runnable read : reads) {
            assertThrows(
                    ConcurrentModificationException.class,
                    () ->
                            list.removeIf(
                                    value -> {
                                        read.run();
                                        return true;
                                    }));
        }
        assertEquals(IntList.of(1, 2, 1, 3), list);
    }

    @Test
    void soDoesADequesOrASegmentedLists() {
        IntDeque deque = IntDeque.of(1, 2, 1, 3);
        assertThrows(
                ConcurrentModificationException.class,
                () -> deque.removeIf(value -> value == deque.get(0)));
        assertThrows(ConcurrentModificationException.class, () -> deque.removeIf(deque::contains));
        assertThrows(
                ConcurrentModificationException.class,
                () -> deque.removeIf(value -> deque.toArray()[0] == 1));
        IntSegmentedList list = new IntSegmentedList();
        list.add(1);
        assertThrows(ConcurrentModificationException.class, () -> list.removeIf(list::contains));
    }

    @Test
    void aViewAddsAllOrNothing() {
        IntList list = IntList.of(1, 2);
        assertThrows(
                NullPointerException.class, () -> list.asList().addAll(1, Arrays.asList(7, null)));
        assertEquals(IntList.of(1, 2), list);
    }

    @Test
    void aSublistNoticesChangesMadeAroundIt() {
        IntList list = IntList.of(1, 2, 3, 4);
        List<Integer> outer = list.asList().subList(1, 4);
        List<Integer> inner = outer.subList(1, 2);
        inner.add(9);
        assertEquals(List.of(2, 3, 9, 4), outer);
        list.add(5);
        assertThrows(ConcurrentModificationException.class, inner::size);
    }
}
