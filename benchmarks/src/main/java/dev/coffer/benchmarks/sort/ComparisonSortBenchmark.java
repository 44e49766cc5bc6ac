package dev.coffer.benchmarks.sort;

import dev.coffer.algorithm.Sorts;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The comparison sorts of {@code int}. The time is per element, and includes copying the input.
 * Each call takes the next of many inputs, so that no branch predictor learns one by heart.
 */
public class ComparisonSortBenchmark extends Settings {
    private static final int ELEMENTS_IN_ALL = 1_000_000;
    private static final int FEW_VALUES = 16;

    @Param({"random", "sorted", "reversed", "few values"})
    public String input = "random";

    @Param({"1000", "100000"})
    public int size;

    private int[][] inputs = {};
    private int[] values = {};
    private int turn;

    /** The sorts into natural order. */
    @State(Scope.Thread)
    public static class Natural {
        @Param({"Coffer", "fastutil", "Arrays.sort"})
        public String library = "Coffer";
    }

    /** The sorts that take a comparator. The JDK has none for {@code int}. */
    @State(Scope.Thread)
    public static class WithComparator {
        @Param({"Coffer", "fastutil"})
        public String library = "Coffer";
    }

    @Setup
    public void prepare() {
        SplittableRandom random = new SplittableRandom(size);
        inputs = new int[Math.max(1, ELEMENTS_IN_ALL / size)][];
        Arrays.setAll(inputs, _ -> newInput(random).toArray());
        values = new int[size];
    }

    @Benchmark
    public int[] natural(Natural sort, Work work) {
        loadNextInput(work);
        switch (sort.library) {
            case "Coffer" -> Sorts.sort(values);
            case "fastutil" -> IntArrays.quickSort(values);
            case "Arrays.sort" -> Arrays.sort(values);
            default -> throw new IllegalArgumentException(sort.library);
        }
        return values;
    }

    @Benchmark
    public int[] withComparator(WithComparator sort, Work work) {
        loadNextInput(work);
        switch (sort.library) {
            case "Coffer" -> Sorts.sort(values, Integer::compare);
            case "fastutil" -> IntArrays.quickSort(values, Integer::compare);
            default -> throw new IllegalArgumentException(sort.library);
        }
        return values;
    }

    private IntStream newInput(SplittableRandom random) {
        return switch (input) {
            case "random" -> random.ints(size);
            case "sorted" -> random.ints(size).sorted();
            case "reversed" -> random.ints(size).sorted().map(value -> ~value);
            case "few values" -> random.ints(size, 0, FEW_VALUES);
            default -> throw new IllegalArgumentException(input);
        };
    }

    private void loadNextInput(Work work) {
        work.operations += size;
        turn = (turn + 1) % inputs.length;
        System.arraycopy(inputs[turn], 0, values, 0, size);
    }
}
