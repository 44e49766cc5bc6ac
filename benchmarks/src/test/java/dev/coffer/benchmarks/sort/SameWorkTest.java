package dev.coffer.benchmarks.sort;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final int SIZE = 20_000;

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil"})
    void radixSortsGiveTheJdksAnswer(String library) {
        assertArrayEquals(radixSorted("Arrays.sort"), radixSorted(library));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "sorted", "reversed", "few values"})
    void comparisonSortsAgreeAndSort(String input) {
        int[][] answers = comparisonSorted("Coffer", input);
        assertArrayEquals(comparisonSorted("fastutil", input), answers);
        for (int[] answer : answers) {
            assertArrayEquals(Arrays.stream(answer).sorted().toArray(), answer);
        }
    }

    private static int[] radixSorted(String library) {
        RadixSortBenchmark sorts = new RadixSortBenchmark();
        sorts.library = library;
        sorts.size = SIZE;
        sorts.prepare();
        return sorts.radixSort(new Work());
    }

    private static int[][] comparisonSorted(String library, String input) {
        ComparisonSortBenchmark sorts = new ComparisonSortBenchmark();
        sorts.library = library;
        sorts.input = input;
        sorts.size = SIZE;
        sorts.prepare();
        Work work = new Work();
        int[][] answers = {sorts.natural(work).clone(), sorts.withComparator(work)};
        assertEquals(2 * SIZE, work.operations);
        return answers;
    }
}
