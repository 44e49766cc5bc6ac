<#import "algorithms.ftl" as a>
<#assign forms = a.ordered(a.only("int long float double Object"))>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * A binary heap in a range of a plain array, under the {@linkplain dev.coffer.algorithm package's
 * rules}. The least element is at {@code from}. These methods only reorder the range, and the caller
 * keeps track of where it ends:
 *
 * <pre>{@code
 * values[size++] = 7;
 * Heaps.push(values, 0, size);
 * int least = Heaps.pop(values, 0, size--);
 * }</pre>
 *
 * <p>A removed element is left just behind the heap; null that slot to let go of an object. {@code
 * make} and {@code isHeap} take O(n) time, and the rest O(log n).
 */
public final class Heaps {
    private Heaps() {}

<#list forms as f>
    /** Arranges a range as a heap${f.by}. */
    public static ${f.generic} void make(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        for (int node = (to - from) / 2 - 1; node >= 0; node--) {
            sink(values, from, to - from, node${f.argument});
        }
    }

</#list>
<#list forms as f>
    /** Takes the last element of a range into the heap before it${f.by}. */
    public static ${f.generic} void push(${f.array} values, int from, int to${f.parameter}) {
<@a.check f true/>
        rise(values, from, to - from - 1${f.argument});
    }

</#list>
<#list forms as f>
    /**
     * Moves the least element${f.by} to {@code to - 1}, behind the remaining heap, and returns it.
     *
     * @throws java.util.NoSuchElementException if the range is empty
     */
    public static ${f.generic} ${f.type} pop(${f.array} values, int from, int to${f.parameter}) {
        Arguments.checkNotEmpty(from, to, values.length);
        return remove(values, from, to, from${f.argument});
    }

</#list>
<#list forms as f>
    /** Restores a heap${f.by} after the element at an index was replaced, or changed its priority. */
    public static ${f.generic} void change(${f.array} values, int from, int to, int index${f.parameter}) {
<@a.check f/>
        Arguments.checkElement(index, from, to);
        if (!rise(values, from, index - from${f.argument})) {
            sink(values, from, to - from, index - from${f.argument});
        }
    }

</#list>
<#list forms as f>
    /** Moves the element at an index to {@code to - 1}, restores the heap before it${f.by}, and returns it. */
    public static ${f.generic} ${f.type} remove(${f.array} values, int from, int to, int index${f.parameter}) {
<@a.check f/>
        Arguments.checkElement(index, from, to);
        int last = to - 1;
        if (index < last) {
            ${f.E.name()}Moves.swap(values, index, last);
            change(values, from, last, index${f.argument});
        }
        return values[last];
    }

</#list>
<#list forms as f>
    /** Returns whether a range is a heap${f.by}: no element is less than its parent. */
    public static ${f.generic} boolean isHeap(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        for (int node = 1; node < to - from; node++) {
            if (${a.less(f, "values[from + node]", "values[from + (node - 1) / 2]")}) {
                return false;
            }
        }
        return true;
    }

</#list>
<#list forms as f>
<#if f?is_first>
    /** Returns whether the element moved. Nodes count from the root. */
</#if>
    private static ${f.generic} boolean rise(${f.array} values, int root, int node${f.parameter}) {
        ${f.type} value = values[root + node];
        int gap = node;
<@filling f>
        while (gap > 0 && ${a.less(f, "value", "values[root + ((gap - 1) >>> 1)]")}) {
            int parent = (gap - 1) >>> 1;
            values[root + gap] = values[root + parent];
            gap = parent;
        }
</@filling>
        return gap < node;
    }

</#list>
<#list forms as f>
    private static ${f.generic} void sink(${f.array} values, int root, int size, int node${f.parameter}) {
        ${f.type} value = values[root + node];
        int gap = node;
<@filling f>
        while (gap < size / 2) {
            int child = 2 * gap + 1;
            if (child + 1 < size && ${a.less(f, "values[root + child + 1]", "values[root + child]")}) {
                child++;
            }
            if (${a.notLess(f, "values[root + child]", "value")}) {
                break;
            }
            values[root + gap] = values[root + child];
            gap = child;
        }
</@filling>
    }

</#list>
}
<#-- Runs a loop that moves a gap, then fills the gap even if a comparator has thrown. -->
<#macro filling f>
<#if f.natural>
<#nested>
        values[root + gap] = value;
<#else>
        try {
<#nested>
        } finally {
            values[root + gap] = value;
        }
</#if>
</#macro>
