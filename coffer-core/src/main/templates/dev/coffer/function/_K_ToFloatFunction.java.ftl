<#ftl attributes={"K": "int long"}>
package dev.coffer.function;

/** A function from {@code ${K.type()}} to {@code float}. */
@FunctionalInterface
public interface ${className} {
    /** Returns the result for a value. */
    float applyAsFloat(${K.type()} value);
}
