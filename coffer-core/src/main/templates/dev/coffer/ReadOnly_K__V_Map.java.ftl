<#ftl attributes={"K": "int long Object", "V": "int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign self = readable.type("Map", "", K, V), jdk = K.isObject() && V.isObject(), name = K.name() + V.name()>
<#assign key = jdk?then("@Nullable Object", K.type()), value = V.type()>
package dev.coffer;

import dev.coffer.internal.sums.Sums;
import dev.coffer.internal.readonly.ReadOnly;
import dev.coffer.internal.readonly.ReadOnlyIterator;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/** What {@link Readable${name}Map#readOnly} returns. */
final class ${className}${common.typeParameters(K, V)} extends ReadOnly<${self}> implements ${self} {
<@readable.wrapper className=className self=self parameters=common.typeParameters(K, V) signatures=[
    "int size()", "${jdk?then('@Nullable ', '')}${value} get(${key} key)", "${value} getOrDefault(${key} key, ${value} fallback)",
    "boolean containsKey(${key} key)", "boolean containsValue(${readable.query(V)} value)", "long find(${K.type()} key)",
    "long first()", "long next(long cursor)", "${K.type()} keyAt(long cursor)", "${value} valueAt(long cursor)",
    "void forEach(${jdk?then('Bi', name)}Consumer${common.typeArguments('? super ', K, V)} action)",
    "${streams.type(K)} keyStream()", "${streams.type(V)} valueStream()"]
    text="{}"
    empties={"${jdk?then('@Nullable ', '')}${value} get(${key} key)": jdk?then("return null;", 'throw new NoSuchElementException("the empty map has no key: use getOrDefault");'),
        "${value} getOrDefault(${key} key, ${value} fallback)": "return fallback;", "boolean containsKey(${key} key)": "return false;",
        "${value} valueAt(long cursor)": readable.noCursor} + readable.emptyWalk(K, "first")/>
}
