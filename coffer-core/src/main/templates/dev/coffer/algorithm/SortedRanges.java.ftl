<#import "algorithms.ftl" as a>
<#assign forms = a.ordered(elementTypes)>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Union, intersection, difference and merge of two ranges that are sorted in the same order, in time
 * linear in their lengths, under the {@linkplain dev.coffer.algorithm package's rules}. The two
 * ranges are only read. If one is not sorted, the result is some selection of their elements.
 */
@SuppressWarnings("ReferenceEquality") // Arrays overlap only if they are the same one.
public final class SortedRanges {
    private SortedRanges() {}

<#list forms as f>
    /**
     * Writes a combination of two ranges sorted${f.by?has_content?then(f.by, " naturally")} into an array from an index on, and returns
     * the index behind it.
     *
     * @throws IllegalArgumentException before any write, if the result would not fit, or would
     *     overlap one of the ranges<#if !f.natural>; or later, if the comparator changes its answers so that it would</#if>
     */
    public static ${f.generic} int combine(Combination how, ${ranges(f)}, ${f.array} destination, int index${f.parameter}) {
<@check f/>
        Objects.checkFromToIndex(index, destination.length, destination.length);
        int room = destination.length - index;
        long largest = how.largestSize(firstTo - firstFrom, secondTo - secondFrom);
        int limit = destination.length;
        // Counting takes a pass of its own, so it is skipped where any result is safe.
        if (largest > room || destination == first || destination == second) {
            int size = combinedSize(how, first, firstFrom, firstTo, second, secondFrom, secondTo${f.argument});
            Arguments.checkRoom(room, size);
            Arguments.checkApart(first, firstFrom, firstTo, destination, index, size);
            Arguments.checkApart(second, secondFrom, secondTo, destination, index, size);
            limit = index + size;
        }
        int left = firstFrom;
        int right = secondFrom;
        while (left < firstTo && right < secondTo) {
            int sign = ${a.compare(f, "first[left]", "second[right]")};
            if (sign > 0) {
                if (how.keepsSecond) {
<@withinLimit f/>
                    destination[index++] = second[right];
                }
                right++;
            } else {
                boolean paired = sign == 0 && how.pairsTies();
                if (paired ? how.keepsShared : how.keepsFirst) {
<@withinLimit f/>
                    destination[index++] = first[left];
                }
                left++;
                right += paired ? 1 : 0;
            }
        }
        index = copyRest(how.keepsFirst, first, left, firstTo, destination, index, limit);
        return copyRest(how.keepsSecond, second, right, secondTo, destination, index, limit);
    }

</#list>
<#list forms as f>
    /**
     * Returns how many elements {@code combine} would write${f.by}.
     *
     * @throws ArithmeticException if that is more than an {@code int} holds
     */
    public static ${f.generic} int combinedSize(Combination how, ${ranges(f)}${f.parameter}) {
<@check f/>
        int pairs = 0;
        int left = firstFrom;
        int right = secondFrom;
        while (how.pairsTies() && left < firstTo && right < secondTo) {
            int sign = ${a.compare(f, "first[left]", "second[right]")};
            pairs += sign == 0 ? 1 : 0;
            left += sign <= 0 ? 1 : 0;
            right += sign >= 0 ? 1 : 0;
        }
        return Math.toIntExact(how.size(firstTo - firstFrom, secondTo - secondFrom, pairs));
    }

</#list>
    private static int copyRest(boolean kept, Object source, int from, int to, Object destination, int index, int limit) {
        int count = kept ? to - from : 0;
        checkAsCounted(count <= limit - index);
        System.arraycopy(source, from, destination, index, count);
        return index + count;
    }

    /** A result that outgrew its count could run off the array, or into an input. */
    private static void checkAsCounted(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException("the comparator changed its answers: make it depend on its arguments alone");
        }
    }
}
<#function ranges f>
  <#return ["first", "second"]?map(name -> "${f.array} ${name}, int ${name}From, int ${name}To")?join(", ")>
</#function>
<#macro withinLimit f>
<#if !f.natural>
        checkAsCounted(index < limit);
</#if>
</#macro>
<#macro check f>
        Objects.checkFromToIndex(firstFrom, firstTo, first.length);
        Objects.checkFromToIndex(secondFrom, secondTo, second.length);
<#if !f.natural>
        Objects.requireNonNull(order, "order");
</#if>
</#macro>
