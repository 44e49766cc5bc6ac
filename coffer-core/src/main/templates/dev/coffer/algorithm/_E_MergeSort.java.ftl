<#ftl attributes={"E": "byte short char int long float double Object", "twin": "internal/_E_MergeSort", "spans": "values"}>
<#import "algorithms.ftl" as a>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * The stable comparison sorts. Wherever elements are held outside the range during a comparison, a
 * {@code finally} puts them back, so that a comparator which throws loses none.
 */
final class ${className} {
    private static final int INSERTION_LIMIT = ${E.isObject()?then(12, 24)};

    private ${className}() {}

<#list a.ordered([E]) as f>
    static ${f.generic} void insertionSort(${f.array} values, int from, int to${f.parameter}) {
        for (int next = from; next < to; next++) {
            ${f.type} value = values[next];
            int gap = next;
<#if !f.natural>
            try {
</#if>
            for (; gap > from && ${a.less(f, "value", "values[gap - 1]")}; gap--) {
                values[gap] = values[gap - 1];
            }
<#if !f.natural>
            } finally {
</#if>
            values[gap] = value;
<#if !f.natural>
            }
</#if>
        }
    }

    /** Uses the first {@code (to - from) / 2} slots of the scratch array. */
    static ${f.generic} void sort(${f.array} values, int from, int to, ${f.anyArray} scratch${f.parameter}) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(values, from, to${f.argument});
            return;
        }
        int middle = (from + to) >>> 1;
        sort(values, from, middle, scratch${f.argument});
        sort(values, middle, to, scratch${f.argument});
        if (${a.less(f, "values[middle]", "values[middle - 1]")}) {
            merge(values, from, middle, to, scratch${f.argument});
        }
    }

    /** The gap from {@code next} to {@code right} is always as long as what is left in scratch. */
<#if E.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // The slots read were just filled with values of E.
</#if>
    private static ${f.generic} void merge(${f.array} values, int from, int middle, int to, ${f.anyArray} scratch${f.parameter}) {
        int leftCount = middle - from;
        System.arraycopy(values, from, scratch, 0, leftCount);
        int left = 0;
        int right = middle;
        int next = from;
<#if !f.natural>
        try {
</#if>
        while (left < leftCount && right < to) {
            ${f.type} fromLeft = <#if E.isObject()>(E) </#if>scratch[left];
            ${f.type} fromRight = values[right];
            if (${a.less(f, "fromRight", "fromLeft")}) {
                values[next++] = fromRight;
                right++;
            } else {
                values[next++] = fromLeft;
                left++;
            }
        }
<#if !f.natural>
        } finally {
</#if>
        System.arraycopy(scratch, left, values, next, leftCount - left);
<#if !f.natural>
        }
</#if>
    }

</#list>
<#assign f = a.form(E, false)>
    static ${f.generic} void sortInPlace(${f.array} values, int from, int to${f.parameter}) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(values, from, to, order);
            return;
        }
        int middle = (from + to) >>> 1;
        sortInPlace(values, from, middle, order);
        sortInPlace(values, middle, to, order);
        mergeInPlace(values, from, middle, to, order);
    }

    /**
     * Merges two neighbouring runs with no buffer. It finds which elements of each belong in the
     * first half of the result and rotates them there, which leaves two merges of half the size.
     */
    private static ${f.generic} void mergeInPlace(${f.array} values, int from, int middle, int to${f.parameter}) {
        if (from == middle || middle == to || ${a.notLess(f, "values[middle]", "values[middle - 1]")}) {
            return;
        }
        int half = (from + to) >>> 1;
        // The first half of the result takes the left run up to `cut`, and the rest from the right.
        int cut = Math.max(from, half - (to - middle));
        int high = Math.min(middle, half);
        while (cut < high) {
            int probe = (cut + high) >>> 1;
            if (${a.less(f, "values[middle + (half - probe) - 1]", "values[probe]")}) {
                high = probe;
            } else {
                cut = probe + 1;
            }
        }
        int rightCut = middle + (half - cut);
        ${E.name()}Moves.exchange(values, cut, middle, rightCut);
        mergeInPlace(values, from, cut, half, order);
        mergeInPlace(values, half, rightCut, to, order);
    }
}
