package dev.coffer.ordered;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Operations on many keys: each grows once, by just what is new, or changes nothing. */
class OrderedBulkTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    @Test
    void aSetTellsWhetherABulkOperationChangedIt() {
        IntTreeSet tree = new IntTreeSet();
        tree.loadSorted(new int[] {1, 2, 3}, 0, 3);
        IntTreeSet sameTree = new IntTreeSet();
        assertTrue(sameTree.addAll(tree));
        assertFalse(tree.addAll(sameTree) || tree.retainAll(sameTree) || tree.retainAll(tree));
        assertArrayEquals(new int[] {1, 2, 3}, tree.toArray());
        assertTrue(tree.removeAll(tree));
        assertFalse(tree.removeAll(tree));

        IntVectorSet vector = new IntVectorSet();
        vector.loadSorted(new int[] {1, 2, 3}, 0, 3);
        IntVectorSet sameVector = new IntVectorSet();
        assertTrue(sameVector.addAll(vector));
        assertFalse(
                vector.addAll(sameVector)
                        || vector.retainAll(sameVector)
                        || vector.retainAll(vector));
        assertArrayEquals(new int[] {1, 2, 3}, vector.toArray());
        assertTrue(vector.removeAll(vector));
        assertFalse(vector.removeAll(vector));
    }

    @Test
    void aMapNeedsRoomForEachNewKeyOnce() {
        List<BiConsumer<IntIntVectorMap, IntIntVectorMap>> ways =
                List.of(IntIntVectorMap::addAll, IntIntVectorMap::putAll);
        for (BiConsumer<IntIntVectorMap, IntIntVectorMap> way : ways) {
            IntIntVectorMap map = mapOf(3, EqualKeys.REJECT, 5);
            assertThrows(
                    ContainerFullException.class,
                    () -> way.accept(map, mapOf(9, EqualKeys.KEEP, 1, 1, 2, 3)));
            assertEquals("{5=5}", map.toString());
            way.accept(map, mapOf(9, EqualKeys.KEEP, 1, 1, 2, 2, 5));
            assertEquals("{1=1, 2=2, 5=5}", map.toString());
        }
    }

    @Test
    void aMapThatKeepsEqualKeysNeedsRoomForThemAll() {
        IntIntVectorMap map = mapOf(3, EqualKeys.KEEP, 5);
        assertThrows(
                ContainerFullException.class, () -> map.addAll(mapOf(9, EqualKeys.KEEP, 5, 5, 5)));
        assertEquals(1, map.size());
        map.addAll(mapOf(9, EqualKeys.KEEP, 5, 5));
        assertEquals(3, map.size());
    }

    @Test
    void aSetNeedsRoomForEachNewKeyOnce() {
        IntVectorSet repeats = IntVectorSet.fixed(4, EqualKeys.KEEP, PLAIN, Overflow.REFUSE);
        for (int key : new int[] {1, 1, 2, 2}) {
            assertTrue(repeats.add(key));
        }
        assertThrows(ContainerFullException.class, () -> repeats.add(2));
        IntVectorSet set = IntVectorSet.fixed(2);
        set.addAll(repeats);
        assertArrayEquals(new int[] {1, 2}, set.toArray());
    }

    @Test
    void addTellsWhetherTheKeyWasRejected() {
        IntIntVectorMap map = new IntIntVectorMap();
        assertTrue(map.add(1, 2));
        assertFalse(map.add(1, 3));
        assertEquals(2, map.get(1));
    }

    @Test
    void aViewAddsAllOrNothing() {
        IntTreeSet set = IntTreeSet.fixed(3);
        set.add(1);
        assertThrows(ContainerFullException.class, () -> set.asSet().addAll(List.of(2, 3, 4)));
        assertThrows(
                IllegalArgumentException.class, () -> set.asSet().headSet(3).addAll(List.of(2, 3)));
        assertEquals(1, set.size());
        assertTrue(set.asSet().addAll(List.of(1, 2, 2, 3)));

        IntIntTreeMap map = IntIntTreeMap.fixed(2);
        Map<Integer, Integer> three = new TreeMap<>(Map.of(1, 1, 2, 2, 3, 3));
        assertThrows(ContainerFullException.class, () -> map.asMap().putAll(three));
        assertThrows(IllegalArgumentException.class, () -> map.asMap().headMap(3).putAll(three));
        assertTrue(map.isEmpty());
    }

    @Test
    void loadsARangeThatJustFitsAndRemovesBetweenCursors() {
        IntTreeSet set = IntTreeSet.fixed(3);
        set.loadSorted(new int[] {9, 1, 2, 3}, 1, 4);
        assertEquals(2, set.removeBetween(set.firstCursor(), set.lastCursor()));
        assertRefused(
                IllegalArgumentException.class,
                "drop duplicates",
                () -> set.loadSorted(new int[] {1, 1}, 0, 2));
        set.loadSorted(new int[0], 0, 0);
        set.validate();
        assertTrue(set.isEmpty());
    }

    @Test
    void aHeapTakesARangeThatJustFits() {
        IntHeap heap = IntHeap.fixed(3);
        assertTrue(heap.offer(7));
        heap.addAll(new int[] {0, 5, 6}, 1, 3);
        assertFalse(heap.offer(1));
        assertArrayEquals(
                new int[] {5, 6, 7}, IntStream.generate(heap::removeFirst).limit(3).toArray());
    }

    private static IntIntVectorMap mapOf(int capacity, EqualKeys equalKeys, int... keys) {
        IntIntVectorMap map = IntIntVectorMap.fixed(capacity, equalKeys, PLAIN, Overflow.REFUSE);
        for (int key : keys) {
            map.add(key, key);
        }
        return map;
    }
}
