package dev.coffer.benchmarks.sort;

import dev.coffer.algorithm.Sorts;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Sorts random {@code int} values of full width. The time is per element, and includes copying the
 * input. One sort is long, so the iterations are longer than usual.
 */
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class RadixSortBenchmark extends Settings {
    @Param("1000000")
    public int size;

    @Param({"Coffer", "fastutil", "Arrays.sort"})
    public String library = "Coffer";

    private int[] input = {};
    private int[] values = {};
    private int[] scratch = {};

    @Setup
    public void prepare() {
        input = new SplittableRandom(size).ints(size).toArray();
        values = new int[size];
        scratch = new int[size];
    }

    @Benchmark
    public int[] radixSort(Work work) {
        work.operations += size;
        System.arraycopy(input, 0, values, 0, size);
        switch (library) {
            case "Coffer" -> Sorts.radixSort(values, scratch);
            case "fastutil" -> IntArrays.radixSort(values);
            case "Arrays.sort" -> Arrays.sort(values);
            default -> throw new IllegalArgumentException(library);
        }
        return values;
    }
}
