<#ftl attributes={"V": "int long Object"}>
<#import "/common.ftl" as common>
package dev.coffer.function;

import org.jspecify.annotations.Nullable;

/** A function of a key of two {@code long}s, with no boxing. */
@FunctionalInterface
public interface ${className}${common.typeParameters(V)} {
    /** Returns the value for a key. */
    ${V.type()} apply<#if !V.isObject()>As${V.name()}</#if>(long high, long low);
}
