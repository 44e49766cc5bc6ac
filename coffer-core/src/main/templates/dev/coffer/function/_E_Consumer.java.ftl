<#ftl attributes={"E": "byte short char float"}>
package dev.coffer.function;

/** An action on one {@code ${E.type()}}. */
@FunctionalInterface
public interface ${className} {
    /** Acts on a value. */
    void accept(${E.type()} value);
}
