<#ftl attributes={"E": "byte short char int long float double Object", "twin": "internal/_E_Moves", "spans": "values"}>
<#import "algorithms.ftl" as a>
<#assign f = a.form(E, true)>
package dev.coffer.algorithm;

<@a.imports/>

/** The moves that other algorithms are built from. The caller has checked the indexes. */
final class ${className} {
    private ${className}() {}

    static ${f.generic} void swap(${f.array} values, int one, int other) {
        ${f.type} held = values[one];
        values[one] = values[other];
        values[other] = held;
    }

    static ${f.generic} void reverse(${f.array} values, int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            swap(values, low, high);
        }
    }

    /** Makes {@code [from..middle)} and {@code [middle..to)} change places. */
    static ${f.generic} void exchange(${f.array} values, int from, int middle, int to) {
        if (from < middle && middle < to) {
            reverse(values, from, middle);
            reverse(values, middle, to);
            reverse(values, from, to);
        }
    }
}
