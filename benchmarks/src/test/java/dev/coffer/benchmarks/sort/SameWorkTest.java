package dev.coffer.benchmarks.sort;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import java.util.List;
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
        int[] answer = naturallySorted("Arrays.sort", input);
        assertArrayEquals(Arrays.stream(answer).sorted().toArray(), answer);
        for (String library : List.of("Coffer", "fastutil")) {
            assertArrayEquals(answer, naturallySorted(library, input));
            assertArrayEquals(answer, sortedWithComparator(library, input));
        }
    }

    private static int[] radixSorted(String library) {
        RadixSortBenchmark sorts = new RadixSortBenchmark();
        sorts.library = library;
        sorts.size = SIZE;
        sorts.prepare();
        return sorts.radixSort(new Work());
    }

    private static int[] naturallySorted(String library, String input) {
        ComparisonSortBenchmark.Natural sort = new ComparisonSortBenchmark.Natural();
        sort.library = library;
        Work work = new Work();
        int[] answer = comparisonSorts(input).natural(sort, work);
        assertEquals(SIZE, work.operations);
        return answer;
    }

    private static int[] sortedWithComparator(String library, String input) {
        ComparisonSortBenchmark.WithComparator sort = new ComparisonSortBenchmark.WithComparator();
        sort.library = library;
        Work work = new Work();
        int[] answer = comparisonSorts(input).withComparator(sort, work);
        assertEquals(SIZE, work.operations);
        return answer;
    }

    private static ComparisonSortBenchmark comparisonSorts(String input) {
        ComparisonSortBenchmark sorts = new ComparisonSortBenchmark();
        sorts.input = input;
        sorts.size = SIZE;
        sorts.prepare();
        return sorts;
    }
}
