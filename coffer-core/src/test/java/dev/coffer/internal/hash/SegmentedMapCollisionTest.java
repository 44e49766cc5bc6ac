package dev.coffer.internal.hash;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.Cursor;
import dev.coffer.hash.LongLongSegmentedMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Keys that share a bucket, and so reach the chains that random keys seldom do. */
class SegmentedMapCollisionTest {
    /** Returns keys that stay together for as long as a map has at most 256 buckets. */
    static long[] keysOfOneBucket(SegmentedMap<?> map, int count) {
        return LongStream.iterate(0, key -> key + 1)
                .filter(key -> (map.buckets.hash(key) & 255) == 255)
                .limit(count)
                .toArray();
    }

    @Test
    void aWalkThatRemovesAnySubsetOfAChainedBucketVisitsEachEntryOnce() {
        LongLongSegmentedMap full = seeded();
        long[] keys = keysOfOneBucket(full, 11);
        for (int i = 0; i < keys.length; i++) {
            full.put(keys[i], 1 << i);
        }
        LongLongSegmentedMap map = new LongLongSegmentedMap();
        for (int subset = 0; subset < 1 << keys.length; subset++) {
            map.copyFrom(full);
            List<Long> visited = new ArrayList<>();
            for (long c = map.first(); c != Cursor.END; ) {
                visited.add(map.keyAt(c));
                c = (map.valueAt(c) & subset) != 0 ? map.removeAt(c) : map.next(c);
            }
            map.validate();
            visited.sort(null);
            assertEquals(LongStream.of(keys).boxed().toList(), visited);
            for (int i = 0; i < keys.length; i++) {
                assertEquals((1 << i) & ~subset, map.getOrDefault(keys[i], 0));
            }
        }
    }

    @Test
    void longChainsLoseNoKeyThroughSplitsAndRemovals() {
        Random random = new Random(1);
        for (int count : new int[] {9, 20, 300}) {
            LongLongSegmentedMap map = seeded();
            long[] keys = keysOfOneBucket(map, count);
            Map<Long, Long> model = new HashMap<>();
            for (long step = 0; step < 2000; step++) {
                long key = keys[random.nextInt(count)];
                if (random.nextInt(3) == 0) {
                    assertEquals(model.remove(key) != null, map.remove(key));
                } else {
                    assertEquals(model.put(key, step) == null, map.put(key, step));
                }
                map.validate();
                assertEquals(model, map.asMap());
            }
        }
    }

    @Test
    void validateReportsDamageAndDoesNotHangOnACircularChain() {
        LongLongSegmentedMap map = seeded();
        long[] keys = keysOfOneBucket(map, 9);
        LongStream.of(keys).forEach(key -> map.put(key, key));
        map.buckets.seed(2);
        assertRefused(IllegalStateException.class, "a key is lost", map::validate);
        map.setSeed(1);
        map.buckets.add(map.buckets.hash(keys[8]), 8);
        assertRefused(IllegalStateException.class, "do not match", map::validate);
    }

    private static LongLongSegmentedMap seeded() {
        LongLongSegmentedMap map = new LongLongSegmentedMap();
        map.setSeed(1);
        return map;
    }
}
