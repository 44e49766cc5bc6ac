<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "except": "IntLongLinkedMap IntFloatLinkedMap IntDoubleLinkedMap LongFloatLinkedMap LongDoubleLinkedMap ObjectDoubleLinkedMap"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#include "linked.ftl">
<#-- With objects on both sides the class is a java.util.Map, and its methods follow that contract. -->
<#assign jdk = object && objectValues, callback = jdk?then("Bi", K.name() + V.name()), callbackArguments = common.typeArguments("? super ", K, V)>
package dev.coffer.hash;

<@imports/>
<@readable.imports K V/>

/**
 * A hash map from ${common.plural(K)} to ${common.plural(V)} in the order in which the keys were added. Choose it where a walk
 * must follow the order of arrival or of use. ${object?then("Null keys are refused", "No key is reserved")}, and
 * ${V.isObject()?then("null is a value like any other", "no value is reserved")}.
<#if V.isFloating()>
 * Values compare as {@link ${V.boxed()}} does: NaN equals NaN, and 0.0 differs from -0.0.
</#if>
 *
<@costs/>
 *
<#if jdk>
 * <p>Only these allocate: a growth, {@code toString}, the three collection views, and reading a {@code Map} argument
 * that is not an {@code ${className}}.
<#else>
 * <p>Only a growth, {@code toString} and the {@link #asMap} view allocate<#if object>, and {@link #putAll} as it says</#if>.
</#if>
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${parameters} extends LinkedTable<${self}> implements ${readable.type("Map", "", K, V)}<#if jdk>, Map<K, V></#if>, Portable {
    <@common.portable.version/>
<@fieldsAndCreation/>

<#include "/keyed/map.ftl">

<#list ends as end, isFirst>
    /** Sets a key's value and makes its entry the ${end?lower_case}. Returns ${jdk?then("the old value, or null", "whether the key is new")}. It searches once. */
    public ${jdk?then("@Nullable V", "boolean")} put${end}(${K.type()} key, ${V.type()} value) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
  <#if jdk>
        V old = valueIn(index);
  </#if>
        ${store("index", "value")};
        moveFound(found, ${isFirst});
        return ${jdk?then("old", "found < 0")};
    }

  <#if !jdk>
    /** Does as {@link #put${end}}, but returns the old value, or {@code ifAbsent} if the key is new. */
    public ${V.type()} getAndPut${end}(${K.type()} key, ${V.type()} value, ${V.type()} ifAbsent) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
        ${V.type()} old = found < 0 ? ifAbsent : ${value("index")};
        ${store("index", "value")};
        moveFound(found, ${isFirst});
        return old;
    }

  </#if>
    /** Makes a key's entry the ${end?lower_case} and returns its value, or returns the fallback if the key is absent. */
    public ${V.type()} getAndMoveTo${end}(${K.type()} key, ${V.type()} fallback) {
        int index = findAndMove(key, ${isFirst});
        return index < 0 ? fallback : ${value("index")};
    }

  <#if objectValues>
    /** Makes a key's entry the ${end?lower_case} and returns its value, or returns null if the key is absent. */
    public @Nullable V getAndMoveTo${end}(${K.type()} key) {
        int index = findAndMove(key, ${isFirst});
        return index < 0 ? null : valueIn(index);
    }

  </#if>
</#list>
<@walks consumer=callback + "Consumer" + callbackArguments predicate=callback + "Predicate" + callbackArguments entry=key("index") + ", " + value("index")/>

<#include "/readonly/map-bulk.ftl">
    /** Puts all the entries of another map, in its order. A refusal changes nothing. */
<#if jdk>
    @Override
    public void putAll(Map<? extends K, ? extends V> map) {
        if (!(map instanceof ${className}<? extends K, ? extends V> other)) {
            view().putAll(map);
            return;
        }
<#else>
    private void putAll(${className}${common.typeArguments("? extends ", K, V)} other) {
</#if>
        <@makeRoomForOther/>
        <@eachOfOther>
            put(other.${key("index")}, other.${value("index")});
        </@eachOfOther>
    }

    /** Returns whether the other is a {@code ${jdk?then("Map", className)}} with equal entries, in any order. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${anyOfClass} other)<#if K.isObject()> || !hashing.equals(other.hashing)</#if>) {
            return ${jdk?then("view().equals(object)", "false")};
        }
        if (size() != other.size()) {
            return false;
        }
        for (long cursor = other.first(); cursor != Cursor.END; cursor = other.next(cursor)) {
            int mine = indexOf(other.keyAt(cursor));
  <#if objectValues>
            Object theirs = other.valueAt(cursor);
  </#if>
            if (mine < 0 || ${V.unequal(value("mine"), objectValues?then("theirs", "other.valueAt(cursor)"))}) {
                return false;
            }
        }
        return true;
    }

    /** Returns the sum of the entries' hashes, as a {@link Map} does.<#if object> Under a strategy other than the natural one, keys hash by that.</#if> */
    @Override
    public int hashCode() {
        int hash = 0;
        for (long cursor = first(); cursor != Cursor.END; cursor = next(cursor)) {
            hash += ${keyHash("indexAt(cursor)")} ^ ${V.hash("valueAt(cursor)")};
        }
        return hash;
    }

<@storage/>

    @Override
    protected <#if objectValues>@Nullable </#if>Object boxedValue(int index) {
        return ${value("index")};
    }

    @Override
<#if object || objectValues>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        put(${unboxed(K, "key")}, ${unboxed(V, "value")});
    }

<@keyInternals/>

<@common.portable.mapForm K V/>
}
