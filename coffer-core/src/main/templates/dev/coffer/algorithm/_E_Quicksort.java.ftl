<#ftl attributes={"E": "byte short char int long float double Object", "twin": "internal/_E_Quicksort", "spans": "values"}>
<#import "algorithms.ftl" as a>
<#assign moves = E.name() + "Moves", mergeSort = E.name() + "MergeSort">
package dev.coffer.algorithm;

import static dev.coffer.${offHeap?then("offheap.internal", "algorithm")}.${moves}.reverse;
import static dev.coffer.${offHeap?then("offheap.internal", "algorithm")}.${moves}.swap;

<@a.imports/>

/**
 * Quicksort and quickselect. A part that is still large after 2 log n splits goes to heapsort, which
 * bounds both the time and the stack. Indexes bound every loop, never a sentinel, and elements move
 * by swaps, so no comparator can make one run away or lose an element.
 */
final class ${className} {
    private static final int INSERTION_LIMIT = ${E.isObject()?then(12, 20)};
    private static final int NINE_SAMPLES_FROM = 80;

    private ${className}() {}

<#list a.ordered([E]) as f>
    static ${f.generic} void sort(${f.array} values, int from, int to${f.parameter}) {
        if (to - from > 1 && !sortIfOneRun(values, from, to${f.argument})) {
            sortPart(values, from, to, from, splitsAllowed(to - from)${f.argument});
        }
    }

    /** Puts at {@code nth} what a sort would, with nothing greater before it or less behind it. */
    static ${f.generic} void select(${f.array} values, int from, int to, int nth${f.parameter}) {
        int start = from;
        for (int splits = splitsAllowed(to - from); to - from > INSERTION_LIMIT; splits--) {
            if (splits == 0) {
                heapsort(values, from, to${f.argument});
                return;
            }
            boolean tied = choosePivot(values, from, to, start${f.argument});
            int pivot = tied ? splitAfterTies(values, from, to${f.argument}) : splitBeforeTies(values, from, to${f.argument});
            if (nth > pivot) {
                from = pivot + 1;
            } else if (nth == pivot || tied) {
                return;
            } else {
                to = pivot;
            }
        }
        ${mergeSort}.insertionSort(values, from, to${f.argument});
    }

    /** Handles input that only rises or only falls. Any other stops the scan at its first turn. */
    private static ${f.generic} boolean sortIfOneRun(${f.array} values, int from, int to${f.parameter}) {
        if (${a.notLess(f, "values[to - 1]", "values[from]")}) {
            return Sorts.isSorted(values, from, to${f.argument});
        }
        for (int index = from + 1; index < to; index++) {
            if (${a.less(f, "values[index - 1]", "values[index]")}) {
                return false;
            }
        }
        reverse(values, from, to);
        return true;
    }

    private static ${f.generic} void sortPart(${f.array} values, int from, int to, int start, int splits${f.parameter}) {
        while (to - from > INSERTION_LIMIT) {
            if (splits-- == 0) {
                heapsort(values, from, to${f.argument});
                return;
            }
            if (choosePivot(values, from, to, start${f.argument})) {
                from = splitAfterTies(values, from, to${f.argument}) + 1;
            } else {
                int pivot = splitBeforeTies(values, from, to${f.argument});
                sortPart(values, from, pivot, start, splits${f.argument});
                from = pivot + 1;
            }
        }
        ${mergeSort}.insertionSort(values, from, to${f.argument});
    }

    /**
     * Moves a pivot to {@code from}, and returns whether it ties with the element before the part.
     * Unless the part is at the {@code start} of the whole range, that element is an earlier pivot
     * and nothing in the part is less. So a tie means that one split finishes all the pivot's copies.
     */
    private static ${f.generic} boolean choosePivot(${f.array} values, int from, int to, int start${f.parameter}) {
        int step = (to - from) / 9;
        int middle = (from + to) >>> 1;
        int low = middle - 3 * step;
        int high = middle + 3 * step;
        if (to - from >= NINE_SAMPLES_FROM) {
            low = medianIndex(values, low - step, low, low + step${f.argument});
            middle = medianIndex(values, middle - step, middle, middle + step${f.argument});
            high = medianIndex(values, high - step, high, high + step${f.argument});
        }
        swap(values, from, medianIndex(values, low, middle, high${f.argument}));
        return from > start && ${a.notLess(f, "values[from - 1]", "values[from]")};
    }

    private static ${f.generic} int medianIndex(${f.array} values, int a, int b, int c${f.parameter}) {
        boolean rises = ${a.less(f, "values[a]", "values[b]")};
        if (rises == (${a.less(f, "values[b]", "values[c]")})) {
            return b;
        }
        return rises == (${a.less(f, "values[a]", "values[c]")}) ? c : a;
    }

<#list [false, true] as tiesLeft>
    /** Moves the pivot at {@code from} behind all that is ${tiesLeft?then("not greater", "less")}, and returns its index. */
    private static ${f.generic} int split${tiesLeft?then("After", "Before")}Ties(${f.array} values, int from, int to${f.parameter}) {
<#if E.isObject()>
        // A reference is dear to store, so only pairs that are both on the wrong side are swapped.
        E pivot = values[from];
        int boundary = from + 1;
        int high = to - 1;
        while (boundary <= high) {
            if (${tiesLeft?then(a.notLess(f, "pivot", "values[boundary]"), a.less(f, "values[boundary]", "pivot"))}) {
                boundary++;
                continue;
            }
            while (boundary < high && ${tiesLeft?then(a.less(f, "pivot", "values[high]"), a.notLess(f, "values[high]", "pivot"))}) {
                high--;
            }
            if (boundary < high) {
                swap(values, boundary++, high);
            }
            high--;
        }
<#else>
<#if !tiesLeft>
        // Every element is swapped to the boundary, which then moves or not: no branch to mispredict.
</#if>
        ${f.natural?then(a.rankType(E), f.type)} pivot = ${f.natural?then(a.rank(E, "values[from]"), "values[from]")};
        int boundary = from + 1;
        for (int index = from + 1; index < to; index++) {
            ${f.type} value = values[index];
            int advance = ${tiesLeft?then("1 - " + oneIfLess(f, "pivot", ranked(f)), oneIfLess(f, ranked(f), "pivot"))};
            values[index] = values[boundary];
            values[boundary] = value;
            boundary += advance;
        }
</#if>
        swap(values, from, boundary - 1);
        return boundary - 1;
    }

</#list>
    private static ${f.generic} void heapsort(${f.array} values, int from, int to${f.parameter}) {
        for (int node = (to - from) / 2 - 1; node >= 0; node--) {
            sink(values, from, to - from, node${f.argument});
        }
        for (int size = to - from - 1; size > 0; size--) {
            swap(values, from, from + size);
            sink(values, from, size, 0${f.argument});
        }
    }

    /** Restores a heap that has its greatest element at {@code root}. Nodes count from there. */
    private static ${f.generic} void sink(${f.array} values, int root, int size, int node${f.parameter}) {
        while (node < size / 2) {
            int child = 2 * node + 1;
            if (child + 1 < size && ${a.less(f, "values[root + child]", "values[root + child + 1]")}) {
                child++;
            }
            if (${a.notLess(f, "values[root + node]", "values[root + child]")}) {
                return;
            }
            swap(values, root + node, root + child);
            node = child;
        }
    }

</#list>
    private static int splitsAllowed(int count) {
        return 2 * (31 - Integer.numberOfLeadingZeros(count));
    }
}
<#function ranked f><#return f.natural?then(a.rank(E, "value"), "value")></#function>
<#function oneIfLess f x y>
  <#return f.natural?then("NaturalOrder.oneIfLess(${x}, ${y})", "(order.compare(${x}, ${y}) >>> 31)")>
</#function>
