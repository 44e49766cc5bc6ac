package dev.coffer.benchmarks.hitch;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The price of a map that grows with no pause: its mean times beside those of flat maps. Each cell
 * averages four sizes across a doubling, so that no load is favoured. One call does millions of
 * operations, so there are fewer iterations than elsewhere.
 */
@Warmup(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g"})
public class SegmentedMapBenchmark extends Settings {
    private static final int SIZES = 4;

    @Param({"Coffer", GrowingMap.SEGMENTED, "fastutil"})
    public String library = "Coffer";

    @Param("2000000")
    public int size;

    /** The keys of the map of each size. */
    private final long[][] keys = new long[SIZES][];

    /** A full map of each size, and the keys to look up in it. */
    @State(Scope.Thread)
    public static class Filled {
        private final GrowingMap[] maps = new GrowingMap[SIZES];
        private final long[][] present = new long[SIZES][];
        private final long[][] absent = new long[SIZES][];

        @Setup
        public void fill(SegmentedMapBenchmark benchmark) {
            SplittableRandom random = new SplittableRandom(-1);
            for (int i = 0; i < SIZES; i++) {
                long[] stored = benchmark.keys[i];
                maps[i] = benchmark.mapOf(stored);
                present[i] =
                        random.ints(benchmark.size, 0, stored.length)
                                .mapToLong(index -> stored[index])
                                .toArray();
                absent[i] = random.longs(benchmark.size).toArray();
            }
        }
    }

    /** Measures a sixteenth of the entries, at which every map is as full. */
    public static double bytesPerEntry(String library) {
        return IntStream.range(0, SIZES)
                .map(i -> (int) (2_000_000 / 16 * Math.pow(2, (i - 1.5) / SIZES)))
                .mapToDouble(
                        size ->
                                Footprint.perElement(
                                        size,
                                        count -> {
                                            GrowingMap map = GrowingMap.of(library);
                                            new SplittableRandom(1)
                                                    .longs(count)
                                                    .forEach(key -> map.put(key, key));
                                            return map;
                                        }))
                .average()
                .orElseThrow();
    }

    @Setup
    public void prepare() {
        Arrays.setAll(
                keys,
                i -> {
                    double scale = Math.pow(2, (i + 0.5) / SIZES - 0.5);
                    return new SplittableRandom(i).longs((long) (size * scale)).toArray();
                });
    }

    @Benchmark
    public void insert(Work work, Blackhole sink) {
        for (long[] stored : keys) {
            sink.consume(mapOf(stored));
            work.operations += stored.length;
        }
    }

    @Benchmark
    public long hit(Filled filled, Work work) {
        return lookUp(filled.maps, filled.present, work);
    }

    @Benchmark
    public long miss(Filled filled, Work work) {
        return lookUp(filled.maps, filled.absent, work);
    }

    private GrowingMap mapOf(long[] stored) {
        GrowingMap map = GrowingMap.of(library);
        for (int index = 0; index < stored.length; index++) {
            map.put(stored[index], index + 1);
        }
        return map;
    }

    private static long lookUp(GrowingMap[] maps, long[][] wanted, Work work) {
        long sum = 0;
        for (int i = 0; i < SIZES; i++) {
            sum += sumOf(maps[i], wanted[i]);
            work.operations += wanted[i].length;
        }
        return sum;
    }

    private static long sumOf(GrowingMap map, long[] wanted) {
        long sum = 0;
        for (long key : wanted) {
            sum += map.get(key);
        }
        return sum;
    }
}
