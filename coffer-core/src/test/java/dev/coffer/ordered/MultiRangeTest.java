package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bounds and ranges of sorted multisets and multimaps, where a key may span several leaves. */
class MultiRangeTest {
    private static final int VALUES_PER_KEY = 40;

    private final IntTreeMultiset multiset = new IntTreeMultiset();
    private final IntIntTreeMultimap multimap = new IntIntTreeMultimap();

    MultiRangeTest() {
        for (int key : new int[] {10, 20, 30, Integer.MAX_VALUE}) {
            for (int value = 0; value < VALUES_PER_KEY; value++) {
                assertEquals(value + 1, multiset.add(key));
                multimap.add(key, value);
            }
        }
    }

    @Test
    void aMultisetFindsItsBounds() {
        assertEquals(multiset.find(10), multiset.lowerCursor(20));
        assertEquals(multiset.find(20), multiset.floorCursor(20));
        assertEquals(multiset.find(20), multiset.ceilingCursor(20));
        assertEquals(multiset.find(30), multiset.higherCursor(20));
        assertEquals(Cursor.END, multiset.higherCursor(Integer.MAX_VALUE));
        assertEquals(multiset.lastCursor(), multiset.floorCursor(Integer.MAX_VALUE));
        assertEquals(10, multiset.firstKey());
        assertEquals(Integer.MAX_VALUE, multiset.lastKey());
    }

    @Test
    void aMultimapsBoundsAreTheNearestEntries() {
        assertEquals("10=39", entryAt(multimap.lower(20)));
        assertEquals("20=39", entryAt(multimap.floor(20)));
        assertEquals("20=0", entryAt(multimap.ceiling(20)));
        assertEquals("30=0", entryAt(multimap.higher(20)));
        assertEquals(Integer.MAX_VALUE + "=39", entryAt(multimap.last()));
        assertEquals(10, multimap.firstKey());
        assertEquals(Integer.MAX_VALUE, multimap.lastKey());
    }

    @Test
    void aMultisetsRangeHasEachKeyOnce() {
        List<String> seen = new ArrayList<>();
        multiset.forEachInRange(10, 30, (key, count) -> seen.add(key + "x" + count));
        assertEquals(List.of("10x40", "20x40"), seen);
        assertEquals(0, multiset.removeRange(20, 20));
        assertEquals(2, multiset.removeRange(10, 30));
        assertEquals(2 * VALUES_PER_KEY, multiset.totalCount());
        multiset.validate();
    }

    @Test
    void aMultimapsRangeHasEveryValue() {
        List<Integer> seen = new ArrayList<>();
        multimap.forEachInRange(20, 30, (key, value) -> seen.add(value));
        assertEquals(IntStream.range(0, VALUES_PER_KEY).boxed().toList(), seen);
        assertEquals(0, multimap.removeRange(20, 20));
        assertEquals(2 * VALUES_PER_KEY, multimap.removeRange(10, 30));
        assertFalse(multimap.removeIf((key, value) -> key < 30));
        assertTrue(multimap.removeIf((key, value) -> key == 30));
        multimap.validate();
    }

    @Test
    void aMultimapLoadsEqualKeysInTheirOrder() {
        multimap.loadSorted(new int[] {1, 1, 2}, new int[] {9, 8, 7}, 0, 3);
        assertEquals("1=9", entryAt(multimap.first()));
        assertEquals(2, multimap.count(1));
        assertThrows(
                IllegalArgumentException.class,
                () -> multimap.loadSorted(new int[] {2, 1}, new int[2], 0, 2));
    }

    @Test
    void aMultisetRefusesNegativeCountsAndTellsOfAnAbsentKey() {
        assertThrows(IllegalArgumentException.class, () -> multiset.add(10, -1));
        assertThrows(IllegalArgumentException.class, () -> multiset.setCount(10, -1));
        assertFalse(multiset.remove(11));
        assertTrue(multiset.remove(10));
    }

    private String entryAt(long cursor) {
        return multimap.keyAt(cursor) + "=" + multimap.valueAt(cursor);
    }
}
