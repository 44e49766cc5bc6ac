package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Equality, hash codes and checksums of hashed containers that differ in one key or value. */
class HashEqualityTest {
    /** Each row has keys and values in turn. */
    private static final int[][] DISTINCT = {
        {}, {1, 6}, {2, 6}, {1, 7}, {1, 6, 2, 9}, {1, 6, 3, 9}, {1, 6, 2, 8}, {1, 9, 2, 6}
    };

    static Stream<Named<Function<int[], Container<?>>>> maps() {
        return Stream.of(
                Named.of("map", row -> fill(new IntIntMap(), IntIntMap::put, row)),
                Named.of("multiset", row -> fill(new IntMultiset(), IntMultiset::add, row)),
                Named.of("multimap", row -> fill(new IntIntMultimap(), IntIntMultimap::add, row)),
                Named.of(
                        "segmented map",
                        row -> fill(new IntIntSegmentedMap(), IntIntSegmentedMap::put, row)),
                Named.of(
                        "cache",
                        row -> fill(new LongLruCache<Integer>(9), LongLruCache::put, row)));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void everyKeyAndValueCounts(Function<int[], Container<?>> make) {
        for (int[] mine : DISTINCT) {
            Map<Integer, Integer> model = fill(new HashMap<>(), Map::put, mine);
            assertEquals(model.hashCode(), make.apply(mine).hashCode());
            assertFalse(make.apply(mine).equals(model));
            for (int[] theirs : DISTINCT) {
                Container<?> one = make.apply(mine);
                Container<?> other = make.apply(theirs);
                assertEquals(mine == theirs, one.equals(other));
                assertEquals(mine == theirs, one.checksum() == other.checksum());
            }
        }
        assertEquals("{1=6}", make.apply(DISTINCT[1]).toString());
    }

    @Test
    void setsDifferInAnyKeyWhereverItLies() {
        for (int key = 0; key < 30; key++) {
            IntSet all = new IntSet();
            IntStream.range(0, 30).forEach(all::add);
            IntSet other = new IntSet();
            other.copyFrom(all);
            assertEquals(all, other);
            assertEquals(29 * 30 / 2, other.hashCode());
            other.remove(key);
            assertFalse(all.equals(other) || other.containsAll(all));
            assertTrue(all.containsAll(other));
            other.add(-1);
            assertNotEquals(all, other);
            assertNotEquals(all.checksum(), other.checksum());
        }
    }

    @Test
    void aMultimapMindsTheOrderWithinAKeyButNotBetweenKeys() {
        IntIntMultimap multimap = multimap(1, 5, 1, 6, 2, 7);
        assertEquals(multimap, multimap(2, 7, 1, 5, 1, 6));
        assertNotEquals(multimap, multimap(1, 6, 1, 5, 2, 7));
        assertNotEquals(multimap, multimap(1, 5, 2, 7, 2, 6));
        assertNotEquals(multimap(1, 5, 2, 7, 2, 6), multimap);
    }

    @Test
    void aMultimapsChecksumSeesAnOrderThatItsWalkHides() {
        IntIntMultimap reused = multimap(1, 0, 1, 6);
        reused.remove(1, 0);
        reused.add(1, 5);
        IntIntMultimap fresh = multimap(1, 5, 1, 6);
        assertEquals(fresh.toString(), reused.toString());
        assertNotEquals(fresh.checksum(), reused.checksum());
    }

    private static IntIntMultimap multimap(int... row) {
        return fill(new IntIntMultimap(), IntIntMultimap::add, row);
    }

    private interface Put<T> {
        void put(T target, int key, int value);
    }

    private static <T> T fill(T target, Put<T> put, int[] row) {
        for (int index = 0; index < row.length; index += 2) {
            put.put(target, row[index], row[index + 1]);
        }
        return target;
    }
}
