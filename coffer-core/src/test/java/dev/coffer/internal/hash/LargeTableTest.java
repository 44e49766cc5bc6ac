package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coffer.Cursor;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntMultiset;
import dev.coffer.hash.IntSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A table that outgrows the nearest caches is searched by another route. */
class LargeTableTest {
    private static final int CAPACITY = Seats.MANY_SLOTS;
    private static final int COUNT = 20_000;

    /** The odd ones are absent. So many searches meet foreign keys with the same tag. */
    private static final int[] WANTED = IntStream.range(-1, 2 * COUNT).toArray();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMapFindsEachValueAndNoOther(boolean seeded) {
        IntIntMap map = seeded(IntIntMap.fixed(CAPACITY), seeded);
        IntStream.range(0, COUNT).forEach(half -> map.put(2 * half, ~half));
        long[] cursors = new long[WANTED.length + 2];
        map.findAll(WANTED, 1, WANTED.length, cursors, 3);
        for (int key = 0; key < 2 * COUNT; key += 2) {
            assertEquals(~(key / 2), map.get(key));
            assertEquals(~(key / 2), map.getOrDefault(key, 1));
            assertEquals(key, map.keyAt(map.find(key)));
            assertEquals(map.find(key), cursors[3 + key]);
            assertEquals(1, map.getOrDefault(key + 1, 1));
            assertEquals(Cursor.END, cursors[4 + key]);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMultisetFindsEachCountAndNoOther(boolean seeded) {
        IntMultiset multiset = seeded(IntMultiset.fixed(CAPACITY), seeded);
        IntStream.range(0, COUNT).forEach(half -> multiset.add(2 * half, half + 1));
        long[] cursors = new long[WANTED.length + 2];
        multiset.findAll(WANTED, 1, WANTED.length, cursors, 3);
        for (int key = 0; key < 2 * COUNT; key += 2) {
            assertEquals(key / 2 + 1, multiset.count(key));
            assertEquals(key, multiset.keyAt(multiset.find(key)));
            assertEquals(multiset.find(key), cursors[3 + key]);
            assertEquals(0, multiset.count(key + 1));
            assertFalse(multiset.contains(key + 1));
            assertEquals(Cursor.END, cursors[4 + key]);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSetFindsEachKeyAndNoOther(boolean seeded) {
        IntSet set = seeded(IntSet.fixed(CAPACITY), seeded);
        IntStream.range(0, COUNT).forEach(half -> set.add(2 * half));
        long[] cursors = new long[WANTED.length + 2];
        set.findAll(WANTED, 1, WANTED.length, cursors, 3);
        for (int key = 0; key < 2 * COUNT; key += 2) {
            assertEquals(key, set.keyAt(set.find(key)));
            assertEquals(set.find(key), cursors[3 + key]);
            assertFalse(set.contains(key + 1));
            assertEquals(Cursor.END, cursors[4 + key]);
        }
    }

    /** A seed takes a table off its plain hash. */
    private static <C extends HashTable<C>> C seeded(C table, boolean seeded) {
        if (seeded) {
            table.setSeed(1);
        }
        return table;
    }
}
