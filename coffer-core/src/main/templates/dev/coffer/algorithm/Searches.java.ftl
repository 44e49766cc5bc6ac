<#ftl attributes={"twin": "internal/Searches", "spans": "values"}>
<#import "algorithms.ftl" as a>
<#assign ordered = a.ordered(elementTypes), unordered = a.unordered(elementTypes)>
<#-- Whether the bound lies behind an element. -->
<#function passes side f element>
  <#return a.rank(f.E, element) + (side == "lower")?then(" < rank", " <= rank")>
</#function>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Searches of array ranges, under the {@linkplain dev.coffer.algorithm package's rules}. The bounds
 * take O(log n) time, and need a range that is sorted in the same order. The other searches scan,
 * compare objects with {@code equals}, and return -1 if they find nothing.
 */
public final class Searches {
    /**
     * Up to this many primitives are searched with no branch to mispredict. In more, the cache misses
     * matter most, and a guessed branch starts the next one early.
     */
    private static final int MOST_WITHOUT_BRANCHES = 1 << 16;

    private static final int MOST_CANDIDATES_TO_SCAN = 16;

    private Searches() {}

<#list ["lower", "upper"] as side><#list ordered as f>
    /** Returns the index of the first element ${(side == "lower")?then("not less", "greater")} than a key${f.by}, or {@code to}. */
    public static ${f.generic} int ${side}Bound(${f.array} values, int from, int to, ${f.type} key${f.parameter}) {
<@a.check f/>
        int low = from;
<#if f.natural>
        if (from < to && to - from <= MOST_WITHOUT_BRANCHES) {
            ${a.rankType(f.E)} rank = ${a.rank(f.E, "key")};
            for (int left = to - from; left > 1; left -= left >>> 1) {
                int half = left >>> 1;
                low += ${passes(side, f, "values[low + half]")} ? half : 0;
            }
            return ${passes(side, f, "values[low]")} ? low + 1 : low;
        }
</#if>
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (${(side == "lower")?then(a.less(f, "values[middle]", "key"), a.notLess(f, "key", "values[middle]"))}) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

</#list></#list>
<#list ordered as f>
    /**
     * Returns the range of the elements that tie with a key${f.by}, for {@link #rangeFrom} and {@link
     * #rangeTo} to read. If there are none, it is empty and lies where the key belongs.
     */
    public static ${f.generic} long equalRange(${f.array} values, int from, int to, ${f.type} key${f.parameter}) {
        int lower = lowerBound(values, from, to, key${f.argument});
        // Most runs of ties are short, so their end is sought in doubling steps from their start.
        int low = lower;
        int probe = lower;
        while (probe < to && ${a.notLess(f, "key", "values[probe]")}) {
            low = probe + 1;
            probe += Math.min(low - lower, to - probe);
        }
        return range(lower, upperBound(values, low, probe, key${f.argument}));
    }

</#list>
    /** Returns the first index of a range from {@code equalRange}. */
    public static int rangeFrom(long range) {
        return (int) (range >>> 32);
    }

    /** Returns the index just behind a range from {@code equalRange}. */
    public static int rangeTo(long range) {
        return (int) range;
    }

<#list [true, false] as forward>
<#assign indexOf = forward?then("indexOf", "lastIndexOf"), first = forward?then("first", "last")>
<#list unordered as f>
    /**
     * Returns where {@code pattern[patternFrom..patternTo)} ${first} occurs within the range, or -1. An
     * empty pattern occurs at {@code ${forward?then("from", "to")}}. At worst the time is the sum of the two lengths.
     */
    public static int ${indexOf}Sequence(${f.anyArray} values, int from, int to, ${f.anyArray} pattern, int patternFrom, int patternTo) {
<@a.check f/>
        Objects.checkFromToIndex(patternFrom, patternTo, pattern.length);
        int length = patternTo - patternFrom;
        long credit = LinearSearch.creditFor(length);
        for (${forward?then("int index = from; index <= to - length; index++", "int index = to - length; index >= from; index--")}) {
            int matched = matchingAt(values, index, pattern, patternFrom, length);
            if (matched == length) {
                return index;
            }
            credit += LinearSearch.CREDIT_PER_PLACE - matched;
            if (credit < 0) {
                return LinearSearch.${first}(values, LinearSearch.range(${forward?then("index, to", "from, index + length")}), pattern, LinearSearch.range(patternFrom, patternTo),
                        Searches::isSame, <#if offHeap>(one, at, other, otherAt) -> ${f.E.equal("one[at]", "other[otherAt]")}<#else>Searches::isSame</#if>);
            }
        }
        return -1;
    }

</#list>
<#list {"Any": "one", "AnyBut": "none"} as name, quantity><#list unordered as f>
    /** Returns the index of the ${first} element that equals ${quantity} of the candidates, or -1. Each element costs a scan of the candidates<#if !f.E.isObject()>, or a binary search if they are sorted</#if>. */
    public static int ${indexOf}${name}(${f.anyArray} values, int from, int to, ${f.anyArray} candidates) {
<@a.check f/>
        Objects.requireNonNull(candidates, "candidates");
<#if !f.E.isObject()>
        boolean sorted = candidates.length > MOST_CANDIDATES_TO_SCAN && ascend(candidates);
</#if>
        for (${forward?then("int index = from; index < to; index++", "int index = to - 1; index >= from; index--")}) {
            if (<#if quantity == "none">!</#if>isAmong(values[index], candidates<#if !f.E.isObject()>, sorted</#if>)) {
                return index;
            }
        }
        return -1;
    }

</#list></#list>
</#list>
    private static long range(int from, int to) {
        return ((long) from << 32) | to;
    }

<#list unordered as f>
    private static int matchingAt(${f.anyArray} values, int index, ${f.anyArray} pattern, int patternFrom, int length) {
        for (int offset = 0; offset < length; offset++) {
            if (${f.E.unequal("values[index + offset]", "pattern[patternFrom + offset]")}) {
                return offset;
            }
        }
        return length;
    }
</#list>
<#list unordered as f>

    private static boolean isSame(${f.anyArray} values, int index, ${f.anyArray} pattern, int patternIndex) {
        return ${f.E.equal("values[index]", "pattern[patternIndex]")};
    }

</#list>
<#list unordered as f>
<#assign element = f.anyArray?remove_ending("[]")>
    private static boolean isAmong(${element} value, ${f.anyArray} candidates<#if !f.E.isObject()>, boolean sorted</#if>) {
<#if !f.E.isObject()>
        if (sorted) {
            return Arrays.binarySearch(candidates, value) >= 0;
        }
</#if>
        for (${f.E.kind()} candidate : candidates) {
            if (${f.E.equal("value", "candidate")}) {
                return true;
            }
        }
        return false;
    }

</#list>
<#list unordered?filter(f -> !f.E.isObject()) as f>

    private static boolean ascend(${f.anyArray} candidates) {
        for (int index = 1; index < candidates.length; index++) {
            if (${a.less(f, "candidates[index]", "candidates[index - 1]")}) {
                return false;
            }
        }
        return true;
    }
</#list>
}
