package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.testing.Garbage;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Bucket sort. Shell and comb sort join the other comparison sorts in {@code IntSortsTest}. */
class BucketSortTest {
    @Test
    void matchesTheJdkAtBothEndsOfTheIntegers() {
        Random random = new Random(1);
        for (int least : new int[] {Integer.MIN_VALUE, -20, Integer.MAX_VALUE - 49}) {
            for (int size : new int[] {0, 1, 2, 30, 1000}) {
                int[] values = random.ints(size + 2, 0, 50).map(step -> least + step).toArray();
                int[] expected = values.clone();
                Arrays.sort(expected, 1, size + 1);
                Sorts.bucketSort(values, 1, size + 1, random.ints(50).toArray());
                assertArrayEquals(expected, values);
            }
        }
    }

    @Test
    void refusesTooFewBucketsBeforeAnyWrite() {
        int[] values = {3, 1, 2};
        int[] scratch = {9, 9};
        assertEquals(
                "the scratch array holds 2 elements, but needs 3",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> Sorts.bucketSort(values, scratch))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> Sorts.bucketSort(values, values));
        assertThrows(
                IllegalArgumentException.class,
                () -> Sorts.bucketSort(new int[] {Integer.MAX_VALUE, Integer.MIN_VALUE}, scratch));
        assertThrows(
                IndexOutOfBoundsException.class, () -> Sorts.bucketSort(values, 1, 4, scratch));
        assertArrayEquals(new int[] {3, 1, 2}, values);
        assertArrayEquals(new int[] {9, 9}, scratch);
    }

    @Test
    void makesNoGarbage() {
        Garbage.assertNone(
                () -> {
                    int[] values = Shape.SAWTOOTH.numbers(1000);
                    int[] scratch = new int[37];
                    return () -> Sorts.bucketSort(values, scratch);
                });
    }
}
