<#import "algorithms.ftl" as a>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Shell sort and comb sort. Both order elements that lie a shrinking gap apart, and end with an
 * insertion sort; repeating until nothing moves would never end under some broken comparators.
 */
final class GapSorts {
    /** The largest {@code k} whose gap fits an {@code int}. */
    private static final int SHELL_GAPS = 15;

    private GapSorts() {}

<#list a.ordered(a.only("int")) as f>
    static void shellSort(int[] values, int from, int to${f.parameter}) {
        for (int k = SHELL_GAPS; k > 0; k--) {
            int gap = shellGap(k);
            for (int next = from; next < to - gap; next++) {
                for (int low = next; low >= from && ${a.less(f, "values[low + gap]", "values[low]")}; low -= gap) {
                    IntMoves.swap(values, low, low + gap);
                }
            }
        }
        IntMergeSort.insertionSort(values, from, to${f.argument});
    }

    static void combSort(int[] values, int from, int to${f.parameter}) {
        for (int gap = nextCombGap(to - from); gap > 1; gap = nextCombGap(gap)) {
            for (int low = from; low < to - gap; low++) {
                if (${a.less(f, "values[low + gap]", "values[low]")}) {
                    IntMoves.swap(values, low, low + gap);
                }
            }
        }
        IntMergeSort.insertionSort(values, from, to${f.argument});
    }

</#list>
    /** Sedgewick's gaps 8, 23, 77, 281 and so on, which bound the time by n^(4/3). */
    private static int shellGap(int k) {
        return (1 << (2 * k)) + (3 << (k - 1)) + 1;
    }

    /** Shrinks by 1.3. Passing through 11 leaves less disorder than through 9 or 10. */
    private static int nextCombGap(int gap) {
        int next = (int) (gap * 10L / 13);
        return next == 9 || next == 10 ? 11 : next;
    }
}
