package dev.coffer.benchmarks;

import dev.coffer.inspect.Garbage;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Reports what the benchmark's thread allocates for each operation. JMH's own profiler would count
 * the set-up before each call too, which is not timed.
 */
public final class GarbageProfiler implements InternalProfiler {
    public static final String LABEL = "garbage";

    /** Only the benchmark's thread writes it, and JMH's reads it between iterations. */
    private static volatile long bytes;

    /** JMH may make a benchmark twice over, and each then starts and stops the count. */
    private static boolean counting;

    /** Starts or resumes counting on the benchmark's thread. */
    public static void resume() {
        count(true);
    }

    public static void pause() {
        count(false);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate")
    private static void count(boolean on) {
        if (on != counting) {
            counting = on;
            bytes += on ? -Garbage.allocatedBytes() : Garbage.allocatedBytes();
        }
    }

    @Override
    public String getDescription() {
        return "Bytes allocated by the timed work";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        bytes = 0;
        counting = false;
    }

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double each = (double) bytes / result.getMetadata().getAllOps();
        return List.of(new ScalarResult(LABEL, each, "B/op", AggregationPolicy.AVG));
    }
}
