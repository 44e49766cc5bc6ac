package dev.coffer.algorithm;

import dev.coffer.internal.Arguments;
import java.util.Arrays;

/** A sort with one bucket for each value from the least to the greatest. A bucket is a count. */
final class BucketSort {
    private BucketSort() {}

    static void sort(int[] values, int from, int to, int[] scratch) {
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int index = from; index < to; index++) {
            least = Math.min(least, values[index]);
            greatest = Math.max(greatest, values[index]);
        }
        long buckets = from == to ? 0 : (long) greatest - least + 1;
        Arguments.checkScratch(values, scratch, scratch.length, buckets);

        Arrays.fill(scratch, 0, (int) buckets, 0);
        for (int index = from; index < to; index++) {
            scratch[values[index] - least]++;
        }
        for (int bucket = 0, next = from; next < to; bucket++) {
            Arrays.fill(values, next, next + scratch[bucket], least + bucket);
            next += scratch[bucket];
        }
    }
}
