package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.testing.Steps;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every algorithm that promises it takes about ten times the steps for ten times the input. */
class AlgorithmCostTest {
    private static final int N = 2000;

    enum Input {
        RANDOM,
        EQUAL,
        FALLING,
        ORGAN_PIPE,
        SAW;

        int[] of(int n) {
            Random random = new Random(14);
            return IntStream.range(0, n)
                    .map(
                            index ->
                                    switch (this) {
                                        case RANDOM -> random.nextInt(n);
                                        case EQUAL -> 1;
                                        case FALLING -> n - index;
                                        case ORGAN_PIPE -> Math.min(index, n - index);
                                        case SAW -> index % 7;
                                    })
                    .toArray();
        }
    }

    @ParameterizedTest
    @EnumSource
    void reorderings(Input input) {
        Steps.assertLinear(
                "reorderings",
                N,
                n ->
                        () -> {
                            int[] scratch = new int[n + 1];
                            Sorts.sort(input.of(n));
                            Sorts.stableSort(input.of(n), Integer::compare);
                            Sorts.mergeSort(input.of(n), scratch);
                            Sorts.radixSort(input.of(n), scratch);
                            Sorts.bucketSort(input.of(n), scratch);
                            Sorts.shellSort(input.of(n));
                            Sorts.combSort(input.of(n));
                            Selection.median(input.of(n), 0, n);
                            Selection.partialSort(input.of(n), 0, n, n / 2);
                            Permutations.stablePartition(
                                    input.of(n), 0, n, value -> value % 2 == 0);
                            Permutations.rotate(input.of(n), 0, n, n / 3);
                            Permutations.unique(input.of(n), 0, n);
                            int[] heap = input.of(n);
                            Heaps.make(heap, 0, n);
                            for (int size = n; size > 0; size--) {
                                Heaps.pop(heap, 0, size);
                            }
                        });
    }

    @Test
    void searches() {
        Steps.assertLinear(
                "searches",
                N,
                n ->
                        () -> {
                            int[] zeros = new int[n];
                            int[] pattern = new int[n / 2];
                            pattern[n / 4] = 1;
                            assertEquals(
                                    -1, Searches.indexOfSequence(zeros, 0, n, pattern, 0, n / 2));
                            assertEquals(
                                    -1,
                                    Searches.lastIndexOfSequence(zeros, 0, n, pattern, 0, n / 2));
                            Object[] nulls = new Object[n];
                            Object[] objects = new Object[n / 2];
                            objects[n / 4] = "";
                            assertEquals(
                                    -1, Searches.indexOfSequence(nulls, 0, n, objects, 0, n / 2));
                            int[] rising = IntStream.rangeClosed(1, n).toArray();
                            assertEquals(-1, Searches.indexOfAny(zeros, 0, n, rising));
                            assertEquals(-1, Searches.lastIndexOfAnyBut(rising, 0, n, rising));
                            assertEquals(
                                    2 * n,
                                    SortedRanges.combinedSize(
                                            Combination.UNION, zeros, 0, n, rising, 0, n));
                            for (int round = 0; round < n; round++) {
                                assertEquals(
                                        n, Searches.rangeTo(Searches.equalRange(zeros, 0, n, 0)));
                            }
                        });
    }
}
