package dev.coffer.benchmarks.eastl;

import dev.coffer.algorithm.Permutations;
import dev.coffer.algorithm.Searches;
import dev.coffer.algorithm.Sorts;
import dev.coffer.sequence.ObjectList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;

/** Algorithms on arrays and lists. Where the JDK has no method, its side is the plain loop. */
public class AlgorithmBenchmark extends TwoSidedFamily {
    private static final int RUN = 4;

    private final int[] sortedInts = Arrays.stream(keys).sorted().toArray();
    private final Item[] sortedItems = Item.each(sortedInts);
    private final Item[] probeItems = Item.each(probes);

    /** Sorted, with runs of equal values whose mean length is {@link #RUN}. */
    private final long[] runs =
            Arrays.stream(indexes).asLongStream().map(n -> n / RUN).sorted().toArray();

    private final long[] distinct = new long[SIZE];
    private int distinctCount;
    private final ObjectList<Item> cofferItems = new ObjectList<>();
    private final ArrayList<Item> jdkItems = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(4);

    private final long[] deck = LongStream.range(0, SIZE).toArray();

    @Override
    void fill() {
        Collections.addAll(coffer ? cofferItems : jdkItems, Item.each(keys));
    }

    @Benchmark
    public long lowerBound() {
        long sum = 0;
        for (Item probe : probeItems) {
            if (coffer) {
                sum += Searches.lowerBound(sortedItems, 0, SIZE, probe, Item.ORDER);
            } else {
                // With distinct keys, any match is the first.
                int found = Arrays.binarySearch(sortedItems, probe, Item.ORDER);
                sum += found < 0 ? ~found : found;
            }
        }
        return sum;
    }

    @Benchmark
    public long upperBound() {
        long sum = 0;
        for (int probe : probes) {
            if (coffer) {
                sum += Searches.upperBound(sortedInts, 0, SIZE, probe);
            } else {
                int found = Arrays.binarySearch(sortedInts, probe);
                sum += found < 0 ? ~found : found + 1;
            }
        }
        return sum;
    }

    @Benchmark
    public long equalRange() {
        long sum = 0;
        for (int probe : probes) {
            long value = probe / (2 * RUN);
            if (coffer) {
                long range = Searches.equalRange(runs, 0, SIZE, value);
                sum += Searches.rangeFrom(range) + 2L * Searches.rangeTo(range);
            } else {
                // The runs are short, so widening one match beats a second search.
                int found = Arrays.binarySearch(runs, value);
                int from = found < 0 ? ~found : found;
                int to = from;
                while (from > 0 && runs[from - 1] == value) {
                    from--;
                }
                while (to < SIZE && runs[to] == value) {
                    to++;
                }
                sum += from + 2L * to;
            }
        }
        return sum;
    }

    @Benchmark
    public Object minElement() {
        return coffer ? cofferItems.min(Item.ORDER) : Collections.min(jdkItems, Item.ORDER);
    }

    @Benchmark
    public void reverse() {
        if (coffer) {
            cofferItems.reverse();
        } else {
            Collections.reverse(jdkItems);
        }
    }

    @Benchmark
    public void shuffle() {
        if (coffer) {
            Permutations.shuffle(deck, 0, SIZE, random.nextLong());
        } else {
            for (int last = SIZE - 1; last > 0; last--) {
                int drawn = random.nextInt(last + 1);
                long card = deck[drawn];
                deck[drawn] = deck[last];
                deck[last] = card;
            }
        }
    }

    /** Both sides copy the input first. */
    @Benchmark
    public void unique() {
        long[] values = distinct;
        System.arraycopy(runs, 0, values, 0, SIZE);
        if (coffer) {
            distinctCount = Permutations.unique(values, 0, SIZE);
        } else {
            int kept = 1;
            for (int index = 1; index < SIZE; index++) {
                if (values[index] != values[kept - 1]) {
                    values[kept++] = values[index];
                }
            }
            distinctCount = kept;
        }
    }

    /** The sides draw different numbers, so only the deck's cards can agree, not their order. */
    @Override
    List<?> contents() {
        return List.of(
                List.copyOf(coffer ? cofferItems : jdkItems),
                Arrays.stream(distinct, 0, distinctCount).boxed().toList(),
                Arrays.stream(deck).sorted().boxed().toList(),
                Sorts.isSorted(deck));
    }
}
