<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "twin": "OffHeap_K__V_Map", "spans": "entries keys values", "chunk": "chunk()"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign form = "hashed">
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K, V), self = className + arguments>
<#assign callback = K.name() + V.name(), callbackArguments = common.typeArguments("? super ", K, V)>
<#-- With objects on both sides the class is a java.util.Map, and its methods follow that contract. -->
<#assign jdk = K.isObject() && V.isObject()>
package dev.coffer.hash;

<@imports/>
<@readable.imports K V/>
<@common.importCallbacks/>
<@streams.imports/>

/**
 * A hash map from ${common.plural(K)} to ${common.plural(V)}. Choose it to look up by key when order does not
 * matter. ${K.isObject()?then("Null keys are refused", "No key is reserved")}, and
 * ${V.isObject()?then("null is a value like any other", "no value is reserved")}.
<#if V.isFloating()>
 * Values compare as {@link ${V.boxed()}} does: NaN equals NaN, and 0.0 differs from -0.0.
</#if>
 *
 * <p>It takes ${bytesPerEntry} bytes for each entry of capacity.
 *
<@costs/>
<@common.twinNote/>
 *
<#if jdk>
 * <p>Only these allocate: a growth, {@code toString}, {@code probeStats}, streams, the three collection views, and reading
 * a {@code Map} argument that is not an {@code ObjectObjectMap}.
<#else>
 * <p>Only <#if !offHeap>a growth, </#if>{@code toString}, {@code probeStats}, streams and the {@link #asMap} view allocate<#if offHeap> on the heap</#if><#if K.isObject()>, and {@link #putAll} as it says</#if>.
</#if>
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(K, V)}
        extends HashTable<${self}> implements ${readable.type("Map", "", K, V)}<#if jdk>, Map<K, V></#if>, Portable {
    <@common.portable.version/>
<@fields/>

<@creation noun="map" parameters=common.typeParameters(K, V) arguments=arguments/>

<#include "/keyed/map.ftl">

<@keyAccess/>

<@walks noun="entry" entry=key("index") + ", " + value("index") inheritsForEach=true inheritsRemoveIf=false
    consumer=jdk?then("Bi", callback) + "Consumer" + callbackArguments
    predicate=jdk?then("Bi", callback) + "Predicate" + callbackArguments/>

<@streamed/>

<#include "/readonly/map-bulk.ftl">
    /** Puts all the entries of another map. A refusal changes nothing. */
<#if jdk>
    @Override
    public void putAll(Map<? extends K, ? extends V> map) {
        if (!(map instanceof ObjectObjectMap<? extends K, ? extends V> other)) {
            view().putAll(map);
            return;
        }
<#else>
    private void putAll(${className}${common.typeArguments("? extends ", K, V)} other) {
</#if>
        <@makeRoomForOther/>
        <@each of="other.">
            put(${ofOther(key("index"))}, ${otherValue()});
        </@each>
    }

    /** Returns whether the other is a {@code ${jdk?then("Map", className)}} with equal entries. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise=jdk?then("view().equals(object)", "false")/>
    }

    /** Returns the sum of the entries' hashes, as a {@link Map} does.<#if K.isObject()> Under a strategy other than the natural one, keys hash by that.</#if> */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${keyHash("index")} ^ ${V.hash(value("index"))};
        </@each>
        return hash;
    }

<@storage self=self/>

    @Override
    protected boolean isMap() {
        return true;
    }

    @Override
    protected <#if V.isObject()>@Nullable </#if>Object boxedValue(int index) {
        return ${value("index")};
    }

    @Override
<#if K.isObject() || V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        put(${unboxed(K, "key")}, ${unboxed(V, "value")});
    }

<@keyInternals/>

<@common.portable.mapForm K V/>
}
