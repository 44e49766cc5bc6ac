<#-- A tree map or a sorted-vector map.
     Needs: className, K, V, and `tree`, which is false for a vector. -->
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign form = tree?then("tree", "vector")>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K, V), self = className + arguments>
<#assign jdk = object && V.isObject(), callback = jdk?then("Bi", K.name() + V.name())>
package dev.coffer.ordered;

<@imports/>
<@readable.imports K V/>
<@streams.imports/>

/**
 * A sorted map from ${common.plural(K)} to ${common.plural(V)}, in ${tree?then("a B+tree", "two arrays")}.
<@about/>
 *
<#if jdk>
 * <p>Only these allocate: a growth, {@code toString}, streams, views, the methods that return an entry, and reading a
 * {@code Map} argument of another class or order.
<#else>
 * <p>Only a growth, {@code toString}, streams and the {@link #asMap} view allocate<#if object>, and taking in a map of another
 * order that is larger than the free capacity</#if>.
</#if>
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(K, V)} extends OrderedTable<${self}> implements ${readable.type("Map", "", K, V)}<#if jdk>, NavigableMap<K, V></#if>, Portable {
    <@common.portable.version/>
<@fields/>

<@creation noun="map" parameters=common.typeParameters(K, V)/>

<#include "/keyed/map.ftl">

<#if !tree>
    /** Adds an entry, and returns true, unless the key is present and equal keys are rejected. */
    public boolean add(${K.type()} key, ${V.type()} value) {
        checkWritable();
        int index = keepsEqualKeys() ? ~insert(key, gapAfter(key)) : indexOrAdd(key);
        if (index < 0) {
            ${store("~index", "value")};
        }
        return index < 0;
    }

    /** Does as {@link #add} for each entry of another map. A refusal changes nothing. */
    private void addAll(${className}${common.typeArguments("? extends ", K, V)} other) {
        <@absorbOther action="ADD"/>
    }

</#if>
<@navigation inheritsComparator=jdk/>

<@walks noun="entry" entry=key("index") + ", " + value("index") inheritsForEach=true inheritsRemoveIf=false
    consumer=callback + "Consumer" + common.typeArguments("? super ", K, V)
    predicate=callback + "Predicate" + common.typeArguments("? super ", K, V)/>

<@loadSorted/>

<@streams.inRuns K=K V=V key=key("index") value=value("index")/>

<#include "/readonly/map-bulk.ftl">
    /** Puts all the entries of another map. A refusal changes nothing. */
    @SuppressWarnings("ReferenceEquality")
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
        if (other == this) {
            checkNotWithdrawn();
            return;
        }
        <@absorbOther action="PUT">
            put(other.${key("index")}, other.${value("index")});
        </@absorbOther>
    }

<#if jdk>
    <@neighbourKeys suffix="Key"/>
  <#list neighbours?keys as name>
    <@viewed "Map.@Nullable Entry<K, V>" "${name}Entry" "K key"/>
  </#list>
  <#list ["first", "last", "pollFirst", "pollLast"] as name>
    <@viewed "Map.@Nullable Entry<K, V>" "${name}Entry"/>
  </#list>
    <@viewed "NavigableSet<K>" "navigableKeySet"/>
    <@viewed "NavigableSet<K>" "descendingKeySet"/>
    <@subRanges "Map" "NavigableMap<K, V>"/>
</#if>
    /** Returns whether the other is a {@code ${jdk?then("Map", className)}} with equal entries. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise=jdk?then("view().equals(object)", "false")/>
    }

<@entryHooks/>

    @Override
<#if object || V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    protected void putBoxed(Object key, @Nullable Object value) {
        put((${K.boxed()}) key, (${V.boxed()}) ${V.isObject()?then("value", "Objects.requireNonNull(value, \"null values are refused\")")});
    }

<@internals/>

<@common.portable.mapForm K V/>

<@rules/>
}
