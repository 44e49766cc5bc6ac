package dev.coffer.benchmarks.pool;

import static dev.coffer.benchmarks.pool.PoolBenchmark.BURST;
import static dev.coffer.benchmarks.pool.PoolBenchmark.LOANS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    /** Each loan is worth one more than its number, if its object was reset. */
    private static final long WORTH = LOANS * (LOANS + 1L) / 2;

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Coffer, Pooled", "libGDX"})
    void everyPoolResetsAndReusesAsManyObjects(String library) {
        PoolBenchmark benchmark = new PoolBenchmark();
        benchmark.library = library;
        benchmark.prepare();
        assertEquals(BURST + 1, benchmark.oneAtATime());
        assertEquals(BURST + 1, benchmark.oneAtATime());
        assertEquals(1, benchmark.pool.idleCount());
        assertEquals(WORTH, benchmark.burst());
        assertEquals(BURST, benchmark.pool.idleCount());

        PoolBenchmark.Crowd crowd = new PoolBenchmark.Crowd();
        crowd.fill(benchmark);
        assertEquals(WORTH, benchmark.atRandom(crowd));
        assertEquals(WORTH, benchmark.atRandom(crowd));
        assertEquals(0, crowd.pool.idleCount());
    }
}
