<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "except": "ObjectObjectPredicate"}>
<#import "/common.ftl" as common>
package dev.coffer.function;

import org.jspecify.annotations.Nullable;

/** A test of a key and its value, with no boxing. */
@FunctionalInterface
public interface ${className}${common.typeParameters(K, V)} {
    /** Returns whether the entry passes. */
    boolean test(${K.type()} key, ${V.type()} value);
}
