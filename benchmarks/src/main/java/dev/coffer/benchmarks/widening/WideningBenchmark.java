package dev.coffer.benchmarks.widening;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * An {@code IntObjectMap} in place of a map with {@code short} keys, and a {@code LongIntMap} in
 * place of one with {@code byte} values. The keys are random, and the time is per key.
 */
public class WideningBenchmark extends Settings {
    private static final int LOOK_UPS = 1 << 16;

    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @Param({"short keys", "byte values"})
    public String of = "short keys";

    @Param({"1000", "20000"})
    public int size = 1000;

    private long[] keys = {};
    private long[] wanted = {};

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private NarrowMap map;

    public static double bytesPerEntry(String library, String of, int size) {
        return Footprint.perElement(
                size,
                new Object[] {NarrowMap.VALUE},
                count -> filled(library, of, keysFor(of, count)));
    }

    @Setup
    public void prepare() {
        keys = keysFor(of, size);
        wanted =
                new SplittableRandom(2).ints(LOOK_UPS, 0, size).mapToLong(at -> keys[at]).toArray();
        map = filled(library, of, keys);
    }

    /** Looks up keys that are present. */
    @Benchmark
    public int hit(Work work) {
        work.operations += LOOK_UPS;
        int sum = 0;
        for (long key : wanted) {
            sum += map.get(key);
        }
        return sum;
    }

    /** Fills a new map, with its growths. */
    @Benchmark
    public int fill(Work work) {
        work.operations += size;
        return filled(library, of, keys).get(keys[0]);
    }

    private static long[] keysFor(String of, int count) {
        return new SplittableRandom(1)
                .longs()
                .map(key -> of.equals("short keys") ? (short) key : key)
                .distinct()
                .limit(count)
                .toArray();
    }

    private static NarrowMap filled(String library, String of, long[] keys) {
        NarrowMap map = NarrowMap.empty(library, of);
        for (long key : keys) {
            map.put(key);
        }
        return map;
    }
}
