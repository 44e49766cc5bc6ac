package dev.coffer.benchmarks.eastl;

import dev.coffer.algorithm.Sorts;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** {@link Sorts#sort} beside {@link Arrays#sort}. Both sides copy the input first. */
// The JDK's object sort takes about as long to compile as the usual warm-up lasts.
@Warmup(iterations = 6, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class SortBenchmark extends TwoSidedFamily {
    private final int[] sortedKeys = Arrays.stream(keys).sorted().toArray();
    private final Item[] randomItems = Item.each(keys);
    private final Item[] sortedItems = Item.each(sortedKeys);
    private final int[] ints = new int[SIZE];
    private final Item[] items = new Item[SIZE];

    @Override
    void fill() {
        System.arraycopy(keys, 0, ints, 0, SIZE);
        System.arraycopy(randomItems, 0, items, 0, SIZE);
    }

    @Benchmark
    public void randomInts() {
        sort(keys);
    }

    @Benchmark
    public void sortedInts() {
        sort(sortedKeys);
    }

    @Benchmark
    public void randomObjects() {
        sort(randomItems);
    }

    @Benchmark
    public void sortedObjects() {
        sort(sortedItems);
    }

    @Override
    List<?> contents() {
        return List.of(boxed(ints), List.of(items));
    }

    private void sort(int[] input) {
        System.arraycopy(input, 0, ints, 0, SIZE);
        if (coffer) {
            Sorts.sort(ints);
        } else {
            Arrays.sort(ints);
        }
    }

    private void sort(Item[] input) {
        System.arraycopy(input, 0, items, 0, SIZE);
        if (coffer) {
            Sorts.sort(items, Item.ORDER);
        } else {
            Arrays.sort(items, Item.ORDER);
        }
    }
}
