<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "except": "ObjectObjectConsumer"}>
<#import "/common.ftl" as common>
package dev.coffer.function;

import org.jspecify.annotations.Nullable;

/** An action on a key and its value, with no boxing. */
@FunctionalInterface
public interface ${className}${common.typeParameters(K, V)} {
    /** Acts on an entry. */
    void accept(${K.type()} key, ${V.type()} value);
}
