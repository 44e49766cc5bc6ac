package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongLongSegmentedMap;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.testing.Garbage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The work that a segmented map does. It is counted, never timed. */
class SegmentedMapWorkTest {
    private static final int SEGMENT_BYTES = 30 * Segments.ENTRIES;

    /** Counts what is asked for, which bounds what a growth can zero or copy. */
    private static final class Meter implements ArrayAllocator {
        long bytes;

        @Override
        public <A> A allocate(ArrayType<A> type, int length) {
            bytes += type.bytesFor(length);
            return type.create(length);
        }

        @Override
        public <A> void free(ArrayType<A> type, A array) {}

        @Override
        public Budget budget() {
            return null;
        }
    }

    @Test
    void noPutTakesMoreThanASegmentOrMovesMoreThanAFewBuckets() {
        Meter meter = new Meter();
        LongLongSegmentedMap map = new LongLongSegmentedMap(meter);
        map.setSeed(1);
        Random random = new Random(1);
        long mostBytes = 0;
        long mostMoved = 0;
        int count = (1 << 22) + 1;
        for (int i = 0; i < count; i++) {
            long bytes = meter.bytes;
            long moved = map.buckets.entriesMoved;
            map.put(random.nextLong(), i);
            mostBytes = Math.max(mostBytes, meter.bytes - bytes);
            mostMoved = Math.max(mostMoved, map.buckets.entriesMoved - moved);
        }
        assertEquals(count, map.size());
        assertEquals(SEGMENT_BYTES, mostBytes, 0.02 * SEGMENT_BYTES);
        // The last buckets of a round have twice the mean load, and chance adds to that.
        long fullest = 2L * SplitBuckets.LOAD * SegmentedMap.SPLITS_PER_PUT;
        assertTrue(mostMoved >= fullest && mostMoved < 1.5 * fullest, mostMoved + " moved");
        assertTrue(map.buckets.entriesMoved < 2L * count);
        assertTrue(meter.bytes < 1.01 * map.storageBytes(), "storage was taken twice");
    }

    @Test
    void theSpinesOfTheLargestMapTakeLessThanTwoSegments() {
        int capacity = SplitBuckets.MAX_CAPACITY;
        long segment =
                LongLongSegmentedMap.bytesFor(4 * Segments.ENTRIES)
                        - LongLongSegmentedMap.bytesFor(3 * Segments.ENTRIES);
        long spines =
                LongLongSegmentedMap.bytesFor(capacity) - capacity / Segments.ENTRIES * segment;
        assertTrue(spines < 2 * segment, spines + " bytes");
    }

    @Test
    void patternedKeysSpreadLikeRandomOnesUnderEverySeed() {
        Map<String, IntToLongFunction> patterns = new LinkedHashMap<>();
        LongStream.of(1, -1, 1 << 16, 1 << 20, 1L << 32, 1L << 47, 6765, 832_040, 2_971_215_073L)
                .forEach(step -> patterns.put("steps of " + step, i -> i * step));
        patterns.put("a grid in two ints", i -> (long) (i >> 7) << 32 | (i & 127));
        patterns.put("a grid in two shorts", i -> (i >> 7) << 16 | (i & 127));
        patterns.put("Morton codes", i -> inBaseFour(i / 100) << 1 | inBaseFour(i % 100));
        for (int count : new int[] {3000, 20_000}) {
            double random = crowding(filled(0, new Random(2).longs(count).toArray()));
            patterns.forEach(
                    (name, pattern) -> {
                        long[] keys = IntStream.range(0, count).mapToLong(pattern).toArray();
                        for (int seed = 0; seed < 20; seed++) {
                            double crowding = crowding(filled(seed, keys));
                            assertTrue(crowding < 1.2 * random, name + ", seed " + seed);
                        }
                    });
        }
    }

    @Test
    void copyingInWalkOrderMovesWhatAShuffledInsertDoesEvenUnderTheSameSeed() {
        long[] keys = new Random(3).longs(1_200_000).toArray();
        LongLongSegmentedMap source = filled(3, keys);
        for (int earlier : new int[] {0, 100_000}) {
            LongLongSegmentedMap copy = filled(3, new Random(4).longs(earlier).toArray());
            source.forEach(copy::put);
            assertTrue(copy.buckets.entriesMoved < 2L * copy.size());
            assertTrue(crowding(copy) < 1.2 * crowding(source));
        }
    }

    @Test
    void keysThatCollideInOneMapAreOrdinaryInTheNextOrAfterANewSeed() {
        LongLongSegmentedMap known = new LongLongSegmentedMap();
        long[] colliding = SegmentedMapCollisionTest.keysOfOneBucket(known, 1000);
        LongLongSegmentedMap next = new LongLongSegmentedMap();
        for (long key : colliding) {
            known.put(key, key);
            next.put(key, key);
        }
        assertEquals(colliding.length, crowding(known));
        assertEquals(next.storageBytes(), known.storageBytes());
        assertTrue(crowding(next) < 2 * SplitBuckets.LOAD);
        known.setSeed(5);
        assertTrue(crowding(known) < 2 * SplitBuckets.LOAD);
        assertEquals(next.checksum(), known.checksum());
    }

    @Test
    void aSlidingWindowMovesAndAllocatesNothing() {
        int window = 6000;
        LongLongSegmentedMap map = LongLongSegmentedMap.fixed(window);
        map.setSeed(6);
        LongStream.range(0, window).forEach(key -> map.put(key, key));
        long moved = map.buckets.entriesMoved;
        double before = crowding(map);
        long[] oldest = {0};
        Garbage.assertNone(
                () ->
                        () -> {
                            for (int step = 0; step < 1_000_000; step++) {
                                assertTrue(map.remove(oldest[0]));
                                map.put(window + oldest[0]++, step);
                            }
                        });
        map.validate();
        assertEquals(moved, map.buckets.entriesMoved);
        assertEquals(before, crowding(map), 0.1 * before);
    }

    @Test
    void clearAndCopyDoNotFollowAnEarlierSize() {
        LongLongSegmentedMap map = filled(7, LongStream.range(0, 100_000).toArray());
        LongLongSegmentedMap copy = LongLongSegmentedMap.fixed(100_000);
        map.removeIf((key, value) -> key >= 8);
        copy.copyFrom(map);
        assertEquals(2, copy.buckets.count());
        assertEquals(map.buckets.hash(1), copy.buckets.hash(1));
        map.clear();
        map.put(1, 1);
        assertEquals(1, map.buckets.count());
    }

    private static LongLongSegmentedMap filled(long seed, long[] keys) {
        LongLongSegmentedMap map = new LongLongSegmentedMap();
        map.setSeed(seed);
        for (long key : keys) {
            map.put(key, 0);
        }
        return map;
    }

    /** Returns how many entries an entry's bucket holds, on average over the entries. */
    private static double crowding(SegmentedMap<?> map) {
        return IntStream.range(0, map.buckets.count())
                        .mapToDouble(
                                bucket -> Math.pow(map.buckets.entriesIn(bucket, map.size()), 2))
                        .sum()
                / map.size();
    }

    private static long inBaseFour(int bits) {
        return Long.parseLong(Integer.toBinaryString(bits), 4);
    }
}
