<#ftl attributes={"V": "int long Object"}>
<#import "/common.ftl" as common>
package dev.coffer.function;

import org.jspecify.annotations.Nullable;

/** A test of a key of two {@code long}s and its value, with no boxing. */
@FunctionalInterface
public interface ${className}${common.typeParameters(V)} {
    /** Tests an entry. */
    boolean test(long high, long low, ${V.type()} value);
}
