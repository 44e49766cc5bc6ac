<#ftl attributes={"E": "byte short char int long float double"}>
package dev.coffer.function;

/** An order on {@code ${E.type()}} values, with the contract of {@link java.util.Comparator}. */
@FunctionalInterface
public interface ${className} {
    /** Returns a negative number if {@code a} comes first, zero for a tie, else a positive one. */
    int compare(${E.type()} a, ${E.type()} b);
}
