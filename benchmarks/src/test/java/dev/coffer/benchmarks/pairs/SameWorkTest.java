package dev.coffer.benchmarks.pairs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"int", "Object"})
    void bothLibrariesFindAndRemoveTheSameValues(String values) {
        assertEquals(resultsOf("fastutil", values), resultsOf("Coffer", values));
    }

    private static List<Long> resultsOf(String library, String values) {
        UuidMapBenchmark benchmark = new UuidMapBenchmark();
        benchmark.library = library;
        benchmark.values = values;
        benchmark.size = 1000;
        benchmark.prepare();
        UuidMapBenchmark.Filled filled = new UuidMapBenchmark.Filled();
        filled.fill(benchmark);
        UuidMapBenchmark.Doomed doomed = new UuidMapBenchmark.Doomed();
        doomed.shuffle(benchmark);
        doomed.refill(benchmark);
        Work work = new Work();

        long hits = benchmark.hit(filled, work);
        assertTrue(hits >= work.operations);
        assertEquals(hits, benchmark.hitSameObject(filled, work));
        assertEquals(0, benchmark.miss(filled, work));
        return List.of(
                hits,
                benchmark.insert(work),
                benchmark.refill(filled, work),
                benchmark.remove(doomed, work),
                work.operations);
    }
}
