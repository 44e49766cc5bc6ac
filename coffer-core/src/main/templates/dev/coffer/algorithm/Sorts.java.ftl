<#ftl attributes={"twin": "internal/Sorts", "spans": "values"}>
<#import "algorithms.ftl" as a>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Sorts that allocate nothing, under the {@linkplain dev.coffer.algorithm package's rules}.
 *
 * <p>{@code sort} is the one to start with. <#if !offHeap>{@code radixSort} is faster on thousands of numbers, and
 * can carry a payload. </#if>{@code mergeSort} keeps ties in order and gains from input that is nearly
 * sorted; {@code stableSort} does the same, more slowly, without scratch space.
 */
public final class Sorts {
    private Sorts() {}

<#list a.ordered(elementTypes) as f>
<@whole f "sort"/>
    /**
     * Sorts a range in place${f.by}, in O(n log n) time at worst, and O(n) if it is sorted or
     * reversed already.<#if !f.natural> Ties may change places.</#if>
     */
    public static ${f.generic} void sort(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        ${f.E.name()}Quicksort.sort(values, from, to${f.argument});
    }

</#list>
<#list elementTypes?map(E -> a.form(E, false)) as f>
<@whole f "stableSort"/>
    /**
     * Sorts a range in place${f.by}, keeping ties in order. It makes O(n log n) comparisons and
     * O(n log² n) swaps.
     */
    public static ${f.generic} void stableSort(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        ${f.E.name()}MergeSort.sortInPlace(values, from, to, order);
    }

</#list>
<#list a.ordered(elementTypes) as f>
<@whole f "mergeSort" true/>
    /**
     * Sorts a range${f.by}, keeping ties in order, in O(n log n) time.
     *
     * @param scratch at least {@code (to - from) / 2} long<#if f.E.isObject()>; that many slots are left null</#if>
     */
    public static ${f.generic} void mergeSort(${f.array} values, int from, int to, ${f.anyArray} scratch${f.parameter}) {
<@a.check f/>
        Arguments.checkScratch(values, scratch, scratch.length, (to - from) / 2);
<#if f.E.isObject()>
        try {
            ObjectMergeSort.sort(values, from, to, scratch, order);
        } finally {
            Arrays.fill(scratch, 0, (to - from) / 2, null);
        }
<#else>
        ${f.E.name()}MergeSort.sort(values, from, to, scratch${f.argument});
</#if>
    }

</#list>
<#if !offHeap>
<#list a.unordered(elementTypes?filter(E -> !E.isObject())) as f>
<@whole f "radixSort" true/>
    /**
     * Sorts a range by its digits, in O(n) time.
     *
     * @param scratch at least as long as the range
     */
    public static void radixSort(${f.array} values, int from, int to, ${f.array} scratch) {
<@a.check f/>
        Arguments.checkScratch(values, scratch, scratch.length, to - from);
        ${f.E.name()}RadixSort.sort(values, from, to, scratch);
    }

</#list>
<#list a.only("int long float double") as K><#list a.only("int long Object") as V>
<#assign keys = K.array() + " keys, " + V.array() + " payloads">
<#assign scratch = K.array() + " keyScratch, " + V.array() + " payloadScratch">
    /** Sorts all the keys with their payloads, as {@code radixSort} does a range of them. */
    public static void radixSort(${keys}, ${scratch}) {
        radixSort(keys, payloads, 0, keys.length, keyScratch, payloadScratch);
    }

    /**
     * Sorts a range of keys in O(n) time, keeping ties in order, and moves the payload at each key's
     * index along with it.
     *
     * @param keyScratch at least as long as the range
     * @param payloadScratch likewise<#if V.isObject()>; that many slots are left null</#if>
     */
    public static void radixSort(${keys}, int from, int to, ${scratch}) {
        Objects.checkFromToIndex(from, to, keys.length);
        Objects.checkFromToIndex(from, to, payloads.length);
        Arguments.checkScratch(keys, keyScratch, keyScratch.length, to - from);
        Arguments.checkScratch(payloads, payloadScratch, payloadScratch.length, to - from);
<#if K.kind() == V.kind()>
<#list ["keys", "keyScratch"] as one><#list ["payloads", "payloadScratch"] as other>
        Arguments.checkDistinct(${one}, ${other});
</#list></#list>
</#if>
<#if V.isObject()>
        try {
</#if>
        ${K.name()}${V.name()}RadixSort.sort(keys, payloads, from, to, keyScratch, payloadScratch);
<#if V.isObject()>
        } finally {
            Arrays.fill(payloadScratch, 0, to - from, null);
        }
</#if>
    }

</#list></#list>
</#if>
<#list a.ordered(elementTypes) as f>
<@whole f "insertionSort"/>
    /**
     * Sorts a range in place${f.by}, keeping ties in order. Its time follows how far the elements
     * have to move: O(n) if they are nearly sorted, and O(n²) at worst.
     */
    public static ${f.generic} void insertionSort(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        ${f.E.name()}MergeSort.insertionSort(values, from, to${f.argument});
    }

</#list>
<#if !offHeap>
<#assign intForms = a.ordered(a.only("int"))>
<@whole intForms[0] "bucketSort" true/>
    /**
     * Sorts a range of values that lie close together, in O(n + greatest - least) time.
     *
     * @param scratch at least {@code greatest - least + 1} long: a bucket for each value
     */
    public static void bucketSort(int[] values, int from, int to, int[] scratch) {
        Objects.checkFromToIndex(from, to, values.length);
        BucketSort.sort(values, from, to, scratch);
    }

<#list {"shellSort": "O(n^(4/3))", "combSort": "O(n²)"} as name, worst><#list intForms as f>
<@whole f name/>
    /** Sorts a range in place${f.by}, without recursion, in ${worst} time at worst.<#if !f.natural> Ties may change places.</#if> */
    public static void ${name}(int[] values, int from, int to${f.parameter}) {
<@a.check f/>
        GapSorts.${name}(values, from, to${f.argument});
    }

</#list></#list>
</#if>
<#list a.ordered(elementTypes) as f>
    /** Returns whether a whole array is sorted${f.by}. */
    public static ${f.generic} boolean isSorted(${f.array} values${f.parameter}) {
        return isSorted(values, 0, values.length${f.argument});
    }

    /** Returns whether a range is sorted${f.by}: no element is less than the one before it. */
    public static ${f.generic} boolean isSorted(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        for (int index = from; index < to - 1; index++) {
            if (${a.less(f, "values[index + 1]", "values[index]")}) {
                return false;
            }
        }
        return true;
    }

</#list>
}
<#macro whole f name scratch=false>
    /** Sorts a whole array${f.by}, as {@code ${name}} does a range. */
    public static ${f.generic} void ${name}(${f.array} values<#if scratch>, ${f.anyArray} scratch</#if>${f.parameter}) {
        ${name}(values, 0, values.length<#if scratch>, scratch</#if>${f.argument});
    }

</#macro>
