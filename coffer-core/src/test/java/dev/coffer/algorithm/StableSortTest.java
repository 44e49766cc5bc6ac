package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StableSortTest {
    @Test
    void matchesTheJdksStableSortWithinNLogNComparisons() {
        Random random = new Random(1);
        for (int size : new int[] {0, 1, 2, 13, 100, 4097}) {
            for (int distinct : new int[] {2, 50, Integer.MAX_VALUE}) {
                int[][] rows =
                        random.ints(size + 2, 0, distinct)
                                .mapToObj(key -> new int[] {key})
                                .toArray(int[][]::new);
                int[][] expected = rows.clone();
                Arrays.sort(expected, 1, size + 1, Comparator.comparingInt(row -> row[0]));
                long[] comparisons = {0};
                Sorts.stableSort(
                        rows,
                        1,
                        size + 1,
                        (a, b) -> {
                            comparisons[0]++;
                            return Integer.compare(a[0], b[0]);
                        });
                assertEquals(List.of(expected), List.of(rows));
                assertTrue(comparisons[0] <= 2 * size * (Math.log(size + 1) / Math.log(2)));
            }
        }
    }

    @Test
    void aComparatorThatLiesOrThrowsLosesNothing() {
        Random random = new Random(2);
        Integer[] sorted = IntStream.range(0, 500).boxed().toArray(Integer[]::new);
        Integer[] values = sorted.clone();
        Sorts.stableSort(values, 0, 500, (a, b) -> random.nextInt(3) - 1);
        int[] left = {900};
        assertThrows(
                ArithmeticException.class,
                () -> Sorts.stableSort(values, 0, 500, (a, b) -> a - b + 0 / left[0]--));
        Arrays.sort(values);
        assertArrayEquals(sorted, values);
    }
}
