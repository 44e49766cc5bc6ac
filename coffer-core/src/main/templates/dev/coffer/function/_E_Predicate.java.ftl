<#ftl attributes={"E": "byte short char float"}>
package dev.coffer.function;

/** A test of one {@code ${E.type()}}. */
@FunctionalInterface
public interface ${className} {
    /** Returns whether the value passes. */
    boolean test(${E.type()} value);
}
