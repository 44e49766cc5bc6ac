<#ftl attributes={"twin": "internal/Numerics", "spans": "values"}>
<#import "algorithms.ftl" as a>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * Sums of array ranges, under the {@linkplain dev.coffer.algorithm package's rules}. They add from
 * left to right, so that floating-point results are the same everywhere.
 */
public final class Numerics {
    private Numerics() {}

<#list a.unordered(a.only("byte short int long float double")) as f>
<#assign wide = f.E.isFloating()?then("double", "long")>
    /** Returns the sum of a range, added up as a {@code ${wide}}.<#if f.type == "long"> It wraps round on overflow.</#if> */
    public static ${wide} sum(${f.array} values, int from, int to) {
<@a.check f/>
        ${wide} sum = 0;
        for (int index = from; index < to; index++) {
            sum += values[index];
        }
        return sum;
    }

</#list>
<#list a.unordered(a.only("int long float double")) as f>
    /** Adds to each element all those before it in the range.<#if !f.E.isFloating()> Sums wrap round on overflow.</#if> */
    public static void prefixSum(${f.array} values, int from, int to) {
<@a.check f/>
        for (int index = from; index < to - 1; index++) {
            values[index + 1] += values[index];
        }
    }

</#list>
}
