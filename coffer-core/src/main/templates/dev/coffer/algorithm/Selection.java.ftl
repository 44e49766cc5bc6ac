<#ftl attributes={"twin": "internal/Selection", "spans": "values"}>
<#import "algorithms.ftl" as a>
<#assign forms = a.ordered(elementTypes)>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Finds elements by their rank without a full sort, under the {@linkplain dev.coffer.algorithm
 * package's rules}. A method that must return an element throws {@link
 * java.util.NoSuchElementException} for an empty range.
 */
public final class Selection {
    private Selection() {}

<#list forms as f>
    /**
     * Puts at index {@code nth} the element that sorting the range${f.by} would, and returns it.
     * Nothing before it is then greater, and nothing behind it less. It takes O(n) time as a rule,
     * and O(n log n) at worst.
     */
    public static ${f.generic} ${f.type} nthElement(${f.array} values, int from, int to, int nth${f.parameter}) {
<@a.check f/>
        Arguments.checkElement(nth, from, to);
        ${f.E.name()}Quicksort.select(values, from, to, nth${f.argument});
        return values[nth];
    }

</#list>
<#list forms as f>
    /**
     * Returns the middle element${f.by}, or the lesser of two. It reorders the range as {@code
     * nthElement} does.
     */
    public static ${f.generic} ${f.type} median(${f.array} values, int from, int to${f.parameter}) {
        Arguments.checkNotEmpty(from, to, values.length);
        return nthElement(values, from, to, (from + to - 1) >>> 1${f.argument});
    }

</#list>
<#list forms as f>
    /**
     * Moves the {@code count} least elements${f.by} to the start of the range, sorted, and leaves the
     * rest in some order. It takes O(n + count log count) time as a rule, and O(n log n) at worst.
     */
    public static ${f.generic} void partialSort(${f.array} values, int from, int to, int count${f.parameter}) {
<@a.check f/>
        Objects.checkFromIndexSize(0, count, to - from);
        if (count > 0) {
            int last = from + count - 1;
            ${f.E.name()}Quicksort.select(values, from, to, last${f.argument});
            ${f.E.name()}Quicksort.sort(values, from, last${f.argument});
        }
    }

</#list>
<#list {"Min": "least", "Max": "greatest"} as name, extreme>
<#list forms as f>
    /** Returns the ${extreme} element${f.by}; of several, the first.<#if f.natural && f.E.isFloating()> NaN is the greatest.</#if> */
    public static ${f.generic} ${f.type} ${name?lower_case}(${f.array} values, int from, int to${f.parameter}) {
        Arguments.checkNotEmpty(from, to, values.length);
<#if f.natural && f.E.bits() gte 32 && !f.E.isFloating()>
        // With no index to track, the compiler can use vector instructions.
        ${f.type} ${extreme} = values[from];
        for (int index = from + 1; index < to; index++) {
            ${extreme} = Math.${name?lower_case}(${extreme}, values[index]);
        }
        return ${extreme};
<#else>
        return values[indexOf${name}(values, from, to${f.argument})];
</#if>
    }

</#list>
<#list forms as f>
    /** Returns the index of the first ${extreme} element${f.by}, or -1 if the range is empty. */
    public static ${f.generic} int indexOf${name}(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        if (from == to) {
            return -1;
        }
        int found = from;
        ${f.type} ${extreme} = values[from];
        for (int index = from + 1; index < to; index++) {
            ${f.type} value = values[index];
            if (${(name == "Min")?then(a.less(f, "value", "least"), a.less(f, "greatest", "value"))}) {
                ${extreme} = value;
                found = index;
            }
        }
        return found;
    }

</#list>
</#list>
}
