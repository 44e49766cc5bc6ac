package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The routes of the off-heap twins that random operations on small containers seldom take. */
class TwinEdgeTest {
    /** Past this capacity a table is searched by another route. */
    private static final int LARGE = 7 * (1 << 15) + 1;

    private static final int COUNT = 20_000;

    private final LinearAllocator frame =
            new LinearAllocator(Budget.root("test"), 4096, Overflow.SPILL);

    @AfterEach
    void close() {
        frame.close();
    }

    @Test
    void largeTablesFindEachKeyAndNoOther() {
        OffHeapIntIntMap map = OffHeapIntIntMap.fixed(LARGE, frame);
        OffHeapIntSet set = OffHeapIntSet.fixed(LARGE, frame);
        for (int half = 0; half < COUNT; half++) {
            map.put(2 * half, ~half);
            set.add(2 * half);
        }
        int[] wanted = IntStream.range(-5, 2 * COUNT).toArray();
        long[] inMap = new long[2 * COUNT + 3];
        long[] inSet = new long[2 * COUNT + 3];
        map.findAll(wanted, 5, wanted.length, inMap, 3);
        set.findAll(wanted, 5, wanted.length, inSet, 3);
        for (int key = 0; key < 2 * COUNT; key += 2) {
            assertEquals(~(key / 2), map.get(key));
            assertEquals(~(key / 2), map.getOrDefault(key, 1));
            assertEquals(key, map.keyAt(map.find(key)));
            assertEquals(key, set.keyAt(set.find(key)));
            assertEquals(map.find(key), inMap[3 + key]);
            assertEquals(set.find(key), inSet[3 + key]);
            assertEquals(1, map.getOrDefault(key + 1, 1));
            assertFalse(set.contains(key + 1));
            assertEquals(Cursor.END, inMap[4 + key]);
            assertEquals(Cursor.END, inSet[4 + key]);
        }
    }

    @Test
    void aFullMapFindsKeysThatLieFarFromHome() {
        OffHeapIntIntMap map = OffHeapIntIntMap.fixed(1536, frame);
        int[] keys = new Random(1).ints().distinct().limit(map.capacity()).toArray();
        IntStream.of(keys).forEach(key -> map.put(key, -key));
        assertTrue(map.probeStats().maxHitProbes() > 2);
        for (int key : keys) {
            assertEquals(-key, map.get(key));
            assertEquals(-key, map.getOrDefault(key, 1));
            assertEquals(1 - key, map.addTo(key, 1));
        }
    }

    @Test
    void aFixedSetTakesAllOfAnotherIfTheNewKeysJustFit() {
        OffHeapIntSet target = OffHeapIntSet.fixed(3, frame);
        OffHeapIntSet source = new OffHeapIntSet(frame);
        target.add(1);
        IntStream.of(1, 2, 3).forEach(source::add);
        assertTrue(target.addAll(source));
        assertEquals(Set.of(1, 2, 3), target.asSet());
        target.remove(1);
        source.remove(2);
        source.add(4);
        assertThrows(ContainerFullException.class, () -> target.addAll(source));
        assertEquals(Set.of(2, 3), target.asSet());
    }

    @Test
    void listsAreEqualByTheirElementsInOrder() {
        assertEquals(listOf(1, 2), listOf(1, 2));
        assertNotEquals(listOf(1, 2), listOf(1, 3));
        assertNotEquals(listOf(1, 2), listOf(1, 2, 3));
        assertNotEquals(new OffHeapIntIntMap(frame), listOf());
    }

    @Test
    void aListSearchesOnlyItsElementsAndPadsToTheSizeAsked() {
        OffHeapIntList list = listOf(7, 1, 8, 8);
        list.resize(2, 0);
        assertEquals(-1, list.indexOf(8));
        assertEquals(-1, list.lastIndexOf(8));
        assertEquals(0, list.lastIndexOf(7));
        list.resize(4, 5);
        list.asList().add(1, 6);
        assertArrayEquals(new int[] {7, 6, 1, 5, 5}, list.toArray());
    }

    @Test
    void aCircularDequeDropsItsOldestThroughItsViewsToo() {
        OffHeapIntDeque deque = OffHeapIntDeque.circular(3, frame);
        deque.asDeque().addLast(2);
        deque.asDeque().addFirst(1);
        deque.asList().add(1, 5);
        assertEquals(List.of(1, 5, 2), deque.asList());
        deque.addLast(3);
        assertEquals(List.of(5, 2, 3), deque.asList());
    }

    private OffHeapIntList listOf(int... values) {
        OffHeapIntList list = new OffHeapIntList(frame);
        list.addAll(values);
        return list;
    }
}
