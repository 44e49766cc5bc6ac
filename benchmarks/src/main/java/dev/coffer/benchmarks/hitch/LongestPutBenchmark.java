package dev.coffer.benchmarks.hitch;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The longest put on the way from an empty map to ten million entries.
 *
 * <p>The heap is so large that no collector runs during a fill, and the benchmark fails if one
 * does. Each put counts by its best time in three fills with the same keys, which leaves out
 * interrupts and compilation but nothing that the map does every time. The result is the {@code
 * nanos} counter; JMH's own score is the time of the whole measurement.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms3g", "-Xmx3g", "-Xmn1500m", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
public class LongestPutBenchmark {
    private static final int ENTRIES = 10_000_000;
    private static final int FILLS = 3;

    @Param({GrowingMap.SEGMENTED, "Coffer", "fastutil", "HPPC", "JDK"})
    public String library = GrowingMap.SEGMENTED;

    /** Carries the result out of the fork. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Longest {
        public long nanos;
    }

    /**
     * Returns the nanoseconds of a library's longest put, one reading of the clock included. It
     * runs in a JVM of its own, with a heap of 3 GB.
     */
    public static long longestPut(String library) throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include(Pattern.quote(LongestPutBenchmark.class.getName()))
                .param("library", library)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        var counters = new Runner(options.build()).runSingle().getSecondaryResults();
        return Math.round(Objects.requireNonNull(counters.get("nanos")).getScore());
    }

    @Benchmark
    public void grow(Longest longest) {
        long[] best = new long[ENTRIES];
        Arrays.fill(best, Long.MAX_VALUE);
        for (int fill = 0; fill < FILLS; fill++) {
            System.gc();
            long before = collections();
            timeEachPut(GrowingMap.of(library), best);
            if (collections() != before) {
                throw new IllegalStateException("a collector ran during a fill: enlarge the heap");
            }
        }
        longest.nanos = Arrays.stream(best).max().orElseThrow();
    }

    /** Lowers each put's best time. One ends when the next starts, so no time goes uncounted. */
    static void timeEachPut(GrowingMap map, long[] best) {
        SplittableRandom keys = new SplittableRandom(1);
        long start = System.nanoTime();
        for (int put = 0; put < best.length; put++) {
            map.put(keys.nextLong(), put + 1);
            long end = System.nanoTime();
            best[put] = Math.min(best[put], end - start);
            start = end;
        }
    }

    private static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
