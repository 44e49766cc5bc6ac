package dev.coffer.benchmarks.tree;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.GarbageProfiler;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sorted maps from {@code long} to {@code long}, with random keys. */
public class TreeBenchmark extends Settings {
    private static final int LOOKUPS = 10_000;
    private static final int SCANNED = 100;

    @Param({"10000", "1000000"})
    public int size;

    @Param({"Coffer", "fastutil AVL", "fastutil RB", "JDK"})
    public String library = "Coffer";

    private long[] keys = {};

    /** The same keys in another order. */
    private long[] shuffled = {};

    private int position;

    /** A map that is filled once. */
    @State(Scope.Thread)
    public static class Filled {
        @SuppressWarnings("NullAway.Init") // JMH calls fill first.
        TreeContender map;

        @Setup
        public void fill(TreeBenchmark benchmark) {
            map = benchmark.filled();
        }
    }

    /** A map that is filled anew for each call, outside the timing. */
    @State(Scope.Thread)
    public static class Refilled {
        @SuppressWarnings("NullAway.Init") // JMH calls fill first.
        TreeContender map;

        @Setup(Level.Invocation)
        public void fill(TreeBenchmark benchmark) {
            GarbageProfiler.pause();
            map = benchmark.filled();
            GarbageProfiler.resume();
        }
    }

    public static double bytesPerEntry(String library, int size) {
        return Footprint.perElement(
                size,
                count -> {
                    TreeContender map = TreeContender.empty(library);
                    new Random(size).longs(count).forEach(key -> map.put(key, ~key));
                    return map;
                });
    }

    @Setup
    public void prepare() {
        keys = new Random(size).longs(size).toArray();
        List<Long> boxed =
                Arrays.stream(keys).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(boxed, new Random(1));
        shuffled = boxed.stream().mapToLong(key -> key).toArray();
    }

    @Benchmark
    public long get(Filled filled, Work work) {
        long sum = 0;
        for (int i = 0; i < LOOKUPS; i++) {
            sum += filled.map.get(nextKey());
        }
        work.operations += LOOKUPS;
        return sum;
    }

    /** Fills an empty map, growth included. */
    @Benchmark
    public int put(Work work) {
        work.operations += size;
        return filled().size();
    }

    /** Empties a full map. */
    @Benchmark
    public int remove(Refilled refilled, Work work) {
        for (long key : shuffled) {
            refilled.map.remove(key);
        }
        work.operations += size;
        return refilled.map.size();
    }

    /** Finds a key and reads the hundred entries after it. */
    @Benchmark
    public long rangeScan(Filled filled, Work work) {
        long sum = 0;
        for (int i = 0; i < LOOKUPS / SCANNED; i++) {
            sum += filled.map.scanAfter(nextKey(), SCANNED);
        }
        work.operations += LOOKUPS / SCANNED;
        return sum;
    }

    private TreeContender filled() {
        TreeContender map = TreeContender.empty(library);
        for (long key : keys) {
            map.put(key, key >> 8);
        }
        return map;
    }

    private long nextKey() {
        position = position + 1 == size ? 0 : position + 1;
        return shuffled[position];
    }
}
