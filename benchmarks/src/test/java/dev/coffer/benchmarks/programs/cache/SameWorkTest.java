package dev.coffer.benchmarks.programs.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final List<CacheBenchmark.Served> EXPECTED = serveFourCalls(new ByLastUse());

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    void eachCacheServesWhatAPlainOneDoes(String library) {
        assertEquals(EXPECTED, serveFourCalls(RowCache.of(library, CacheBenchmark.CAPACITY)));
    }

    @Test
    void theTrafficMostlyHitsButOverflowsTheCache() {
        long[] ids = new CacheBenchmark().traffic.ids;
        double hitRate = (double) EXPECTED.getLast().hits() / CacheBenchmark.REQUESTS_A_CALL;
        assertTrue(hitRate > 0.6 && hitRate < 0.8, "hit rate " + hitRate);
        assertTrue(Arrays.stream(ids).distinct().count() > 2 * CacheBenchmark.CAPACITY);
    }

    private static List<CacheBenchmark.Served> serveFourCalls(RowCache cache) {
        CacheBenchmark program = new CacheBenchmark();
        program.cache = cache;
        return Stream.generate(program::lruCache).limit(4).toList();
    }

    /** Notes the time of each use, and evicts the earliest. */
    private static final class ByLastUse implements RowCache {
        private record Use(long time, Row row) {}

        private final Map<Long, Use> uses = new HashMap<>();
        private final TreeMap<Long, Long> idsByTime = new TreeMap<>();
        private long now;

        @Override
        public @Nullable Row use(long id) {
            Use last = uses.get(id);
            if (last == null) {
                return null;
            }
            invalidate(id);
            add(id, last.row());
            return last.row();
        }

        @Override
        public void add(long id, Row row) {
            if (uses.size() == CacheBenchmark.CAPACITY) {
                invalidate(idsByTime.firstEntry().getValue());
            }
            uses.put(id, new Use(++now, row));
            idsByTime.put(now, id);
        }

        @Override
        public void invalidate(long id) {
            Use last = uses.remove(id);
            if (last != null) {
                idsByTime.remove(last.time());
            }
        }
    }
}
