<#ftl attributes={"twin": "internal/Permutations", "spans": "values"}>
<#import "algorithms.ftl" as a>
<#assign forms = a.unordered(elementTypes)>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Reorderings of a range other than sorts, under the {@linkplain dev.coffer.algorithm package's
 * rules}. All work in place, and all but {@code stablePartition} in O(n) time.
 */
public final class Permutations {
    private Permutations() {}

<#list forms as f>
    /** Reverses a range. */
    public static void reverse(${f.anyArray} values, int from, int to) {
<@a.check f/>
        ${f.E.name()}Moves.reverse(values, from, to);
    }

</#list>
<#list forms as f>
    /** Moves each element a distance towards the end, wrapping round. The distance may be negative. */
    public static void rotate(${f.anyArray} values, int from, int to, int distance) {
<@a.check f/>
        if (from < to) {
            ${f.E.name()}Moves.exchange(values, from, to - Math.floorMod(distance, to - from), to);
        }
    }

</#list>
<#list forms as f>
    /**
     * Shuffles a range. The permutation depends only on the seed and the range's length, so it is the
     * same for every element type, JVM and release. It is not fit for cryptography.
     */
    public static void shuffle(${f.anyArray} values, int from, int to, long seed) {
<@a.check f/>
        for (int left = to - from; left > 1; left--) {
            ${f.E.name()}Moves.swap(values, from + left - 1, from + ShuffleDraws.below(left, seed));
        }
    }

</#list>
<#list forms as f>
    /**
     * Moves the elements that pass a test to the start, in their order, and returns the index behind
     * them. The others may change places. Each element is tested once.
     */
    public static ${f.generic} int partition(${f.array} values, int from, int to, ${f.E.predicate()} test) {
<@a.check f/>
        Objects.requireNonNull(test, "test");
        int boundary = from;
        for (int index = from; index < to; index++) {
            if (test.test(values[index])) {
                ${f.E.name()}Moves.swap(values, boundary++, index);
            }
        }
        return boundary;
    }

</#list>
<#list forms as f>
    /** Does what {@code partition} does, and keeps both groups in order. It makes O(n log n) swaps. */
    public static ${f.generic} int stablePartition(${f.array} values, int from, int to, ${f.E.predicate()} test) {
<@a.check f/>
        Objects.requireNonNull(test, "test");
        if (to - from <= 1) {
            return from < to && test.test(values[from]) ? to : from;
        }
        int middle = (from + to) >>> 1;
        int left = stablePartition(values, from, middle, test);
        int right = stablePartition(values, middle, to, test);
        ${f.E.name()}Moves.exchange(values, left, middle, right);
        return left + (right - middle);
    }

</#list>
<#list elementTypes as E><#list [a.form(E, true), a.form(E, false)] as f>
    /**
     * Moves the first of each run of ${f.natural?then("equal elements", "elements that tie by a comparator")} to the start, in their order, and
     * returns the index behind them. The duplicates are left from there on.
     */
    public static ${f.generic} int unique(${f.array} values, int from, int to${f.parameter}) {
<@a.check f/>
        if (from == to) {
            return to;
        }
        ${f.type} kept = values[from];
        int end = from + 1;
        for (int index = from + 1; index < to; index++) {
            ${f.type} value = values[index];
            if (${f.natural?then(E.unequal("kept", "value"), "order.compare(kept, value) != 0")}) {
                kept = value;
                ${E.name()}Moves.swap(values, end++, index);
            }
        }
        return end;
    }

</#list></#list>
}
