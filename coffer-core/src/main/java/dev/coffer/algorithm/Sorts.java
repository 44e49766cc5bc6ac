package dev.coffer.algorithm;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sorts that allocate nothing. */
public final class Sorts {
    private static final int INSERTION_LIMIT = 12;

    private Sorts() {}

    /**
     * Sorts {@code values[from..to)} in place, keeping equal elements in order. It makes O(n log n)
     * comparisons and O(n log² n) swaps, on a stack of depth O(log n). Elements move only by swaps,
     * so a comparator that throws or contradicts itself loses none.
     */
    public static <E extends @Nullable Object> void stableSort(
            E[] values, int from, int to, Comparator<? super E> order) {
        Objects.checkFromToIndex(from, to, values.length);
        if (to - from <= INSERTION_LIMIT) {
            for (int next = from + 1; next < to; next++) {
                for (int i = next; i > from && order.compare(values[i - 1], values[i]) > 0; i--) {
                    swap(values, i - 1, i);
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        stableSort(values, from, middle, order);
        stableSort(values, middle, to, order);
        merge(values, from, middle, to, order);
    }

    /**
     * Merges two neighbouring runs with no buffer. It finds which elements of each belong in the
     * first half of the result and rotates them there, which leaves two merges of half the size.
     */
    private static <E extends @Nullable Object> void merge(
            E[] values, int from, int middle, int to, Comparator<? super E> order) {
        if (from == middle
                || middle == to
                || order.compare(values[middle - 1], values[middle]) <= 0) {
            return;
        }
        int half = (from + to) >>> 1;
        // The first `half - from` outputs take the left run up to `cut`, and the rest from the
        // right.
        int cut = Math.max(from, half - (to - middle));
        int high = Math.min(middle, half);
        while (cut < high) {
            int probe = (cut + high) >>> 1;
            if (order.compare(values[probe], values[middle + (half - probe) - 1]) <= 0) {
                cut = probe + 1;
            } else {
                high = probe;
            }
        }
        int rightCut = middle + (half - cut);
        reverse(values, cut, middle);
        reverse(values, middle, rightCut);
        reverse(values, cut, rightCut);
        merge(values, from, cut, half, order);
        merge(values, half, rightCut, to, order);
    }

    private static void reverse(@Nullable Object[] values, int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            swap(values, low, high);
        }
    }

    private static void swap(@Nullable Object[] values, int a, int b) {
        Object held = values[a];
        values[a] = values[b];
        values[b] = held;
    }
}
