package dev.coffer.benchmarks.hitch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {GrowingMap.SEGMENTED, "Coffer", "fastutil", "HPPC"})
    void everyLibraryFindsWhatTheJdkDoes(String library) {
        List<Long> sums = hitsAndMisses(library);
        assertEquals(hitsAndMisses("JDK"), sums);
        assertTrue(sums.get(0) > 0 && sums.get(1) == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {GrowingMap.SEGMENTED, "Coffer", "fastutil", "HPPC", "JDK"})
    void everyPutIsTimedAndAddsAKey(String library) {
        GrowingMap map = GrowingMap.of(library);
        long[] best = new long[20_000];
        Arrays.fill(best, Long.MAX_VALUE);
        LongestPutBenchmark.timeEachPut(map, best);
        SplittableRandom keys = new SplittableRandom(1);
        for (int put = 0; put < best.length; put++) {
            assertEquals(put + 1, map.get(keys.nextLong()));
            assertTrue(best[put] < Long.MAX_VALUE);
        }
    }

    private static List<Long> hitsAndMisses(String library) {
        SegmentedMapBenchmark maps = new SegmentedMapBenchmark();
        maps.library = library;
        maps.size = 20_000;
        maps.prepare();
        SegmentedMapBenchmark.Filled filled = new SegmentedMapBenchmark.Filled();
        filled.fill(maps);
        return List.of(maps.hit(filled, new Work()), maps.miss(filled, new Work()));
    }
}
