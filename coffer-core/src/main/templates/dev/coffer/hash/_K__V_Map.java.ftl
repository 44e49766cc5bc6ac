<#ftl attributes={"K": "int long Object", "V": "int long float double Object"}>
<#import "/common.ftl" as common>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K, V), self = className + arguments>
<#assign callback = K.name() + V.name(), callbackArguments = common.typeArguments("? super ", K, V)>
<#-- With objects on both sides the class is a java.util.Map, and its methods follow that contract. -->
<#assign jdk = K.isObject() && V.isObject()>
package dev.coffer.hash;

<@imports/>
<@common.importCallbacks/>

/**
 * A hash map from ${plural(K)} to ${plural(V)}. Choose it to look up by key when order does not
 * matter. ${K.isObject()?then("Null keys are refused", "No key is reserved")}, and
 * ${V.isObject()?then("null is a value like any other", "no value is reserved")}.
<#if V.isFloating()>
 * Values compare as {@link ${V.boxed()}} does: NaN equals NaN, and 0.0 differs from -0.0.
</#if>
 *
 * <p>It takes ${bytesPerEntry} bytes for each entry of capacity. {@link HashTable} gives the costs and the order.
 *
<#if jdk>
 * <p>Only these allocate: a growth, {@code toString}, {@code probeStats}, the three collection views, and reading
 * a {@code Map} argument that is not an {@code ObjectObjectMap}.
<#else>
 * <p>Only a growth, {@code toString}, {@code probeStats} and the {@link #asMap} view allocate.
</#if>
<#if K.isObject() || V.isObject()>
 *
</#if>
<#if K.isObject()>
 * @param <K> the type of the keys
</#if>
<#if V.isObject()>
 * @param <V> the type of the values
</#if>
 */
public final class ${className}${common.typeParameters(K, V)}
        extends ${K.isObject()?then("ObjectKeyTable<K, ", "HashTable<")}${self}> <#if jdk>implements Map<K, V></#if> {
<@fields/>

<@creation noun="map" parameters=common.typeParameters(K, V) arguments=arguments/>

<#include jdk?then("jdk-map-methods.ftl", "map-methods.ftl")>

    /** Returns whether a key is present. */
    <#if jdk>@Override</#if>
    public boolean containsKey(${jdk?then("@Nullable Object", K.type())} key) {
        return indexOf(key) >= 0;
    }

    /** Returns whether any key has this value. It walks the whole map. */
    <#if jdk>@Override</#if>
    public boolean containsValue(${V.isObject()?then("@Nullable Object", V.type())} value) {
        <@each>
            if (${V.equal("value", value("index"))}) {
                return true;
            }
        </@each>
        return false;
    }

<#if !K.isObject()>
<@primitiveKeyAccess/>
</#if>

    /** Returns the cursor of a key, first adding it with a value if it is absent. One probe. */
    public long findOrAdd(${K.type()} key, ${V.type()} initial) {
        int index = indexOrAdd(key);
        if (index < 0) {
            index = ~index;
            ${store("index", "initial")};
        }
        return cursorAt(index);
    }

    /** Returns the value at a cursor. */
    public ${V.type()} valueAt(long cursor) {
        return ${value("indexAt(cursor)")};
    }

    /** Replaces the value at a cursor. All cursors stay valid. */
    public void setValueAt(long cursor, ${V.type()} value) {
        checkWritable();
        ${store("indexAt(cursor)", "value")};
    }

<@walks noun="entry" entry=key("index") + ", " + value("index") inheritsForEach=jdk inheritsRemoveIf=false
    consumer=jdk?then("Bi", callback) + "Consumer" + callbackArguments
    predicate=jdk?then("Bi", callback) + "Predicate" + callbackArguments/>

    /** Puts all the entries of another map. A refusal changes nothing. */
<#if jdk>
    @Override
    public void putAll(Map<? extends K, ? extends V> map) {
        if (!(map instanceof ObjectObjectMap<? extends K, ? extends V> other)) {
            view().putAll(map);
            return;
        }
<#else>
    public void putAll(${className}${common.typeArguments("? extends ", K, V)} other) {
</#if>
        <@makeRoomForOther/>
        <@each of="other.">
            put(${ofOther(key("index"))}, ${otherValue()});
        </@each>
    }

    /** Returns whether the other is a {@code ${jdk?then("Map", className)}} with equal entries. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${className}${wildcards()} other)<#if K.isObject()> || !hashing().equals(other.hashing())</#if>) {
            return ${jdk?then("view().equals(object)", "false")};
        }
        if (size != other.size) {
            return false;
        }
        <@each of="other.">
            int mine = indexOf(${ofOther(key("index"))});
            if (mine < 0 || ${V.unequal(value("mine"), otherValue())}) {
                return false;
            }
        </@each>
        return true;
    }

    /** Returns the sum of the entries' hashes, as a {@link Map} does.<#if K.isObject()> Under a strategy other than the natural one, keys hash by that.</#if> */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${K.isObject()?then("hashCodeOfKey(index)", K.hash(key("index")))} ^ ${V.hash(value("index"))};
        </@each>
        return hash;
    }

<@storage self=self/>

    @Override
    boolean isMap() {
        return true;
    }

    @Override
    <#if V.isObject()>@Nullable </#if>Object boxedValue(int index) {
        return ${value("index")};
    }

    @Override
<#if K.isObject() || V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    void putBoxed(@Nullable Object key, @Nullable Object value) {
        put(${unboxed(K, "key")}, ${unboxed(V, "value")});
    }

<#if !K.isObject()>
<@primitiveKeyInternals/>
</#if>
}
<#function plural type><#return type.isObject()?then("objects", "{@code " + type.type() + "}")></#function>
<#function otherValue><#return value("index")?replace("(entries|values|valueIn)", "other.$1", "r")></#function>
<#function wildcards><#return arguments?replace("[KV]", "?", "r")></#function>
