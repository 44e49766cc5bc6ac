<#-- A tree set or a sorted-vector set.
     Needs: className, K, and `tree`, which is false for a vector. -->
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign form = tree?then("tree", "vector")>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K), self = className + arguments>
package dev.coffer.ordered;

<@imports/>
<@readable.imports K/>
<@streams.imports/>

/**
 * A sorted set of ${common.plural(K)}, in ${tree?then("a B+tree", "one array")}.
<@about/>
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, subsets, and
 * reading a {@code Collection} argument of another class or order. Other bulk methods say when they do.
<#else>
 * <p>Only a growth, {@link #toArray}, {@code toString}, streams and the {@link #asSet} view allocate, and the bulk methods that say so.
</#if>
<@common.typeTags K/>
 */
<@common.portable.annotations/>
public final class ${self} extends OrderedTable<${self}> implements ${readable.type("Set", "", K)}<#if object>, NavigableSet<K></#if>, Portable {
    <@common.portable.version/>
<@fields/>

<@creation noun="set" parameters=common.typeParameters(K)/>

    /** Returns whether a key is present. */
    @Override
    public boolean contains(${query} key) {
        return indexOf(key) >= 0;
    }

    /** Adds a key, and returns whether it is new<#if !tree> or equal keys are kept</#if>. */
    <@inherited/>
    public boolean add(${K.type()} key) {
<#if !tree>
        if (keepsEqualKeys()) {
            checkWritable();
            insert(key, gapAfter(key));
            return true;
        }
</#if>
        return indexOrAdd(key) < 0;
    }

    /** Removes a key, and returns whether it was there. */
    <@inherited/>
    public boolean remove(${query} key) {
        <@remove/>
    }

<@navigation suffix="Cursor" inheritsComparator=object/>

<@walks noun="key" consumer=K.consumer() predicate=K.predicate() entry=key("index") inheritsForEach=true inheritsRemoveIf=object/>

<#if !object><@streams.inRuns K=K key=key("index")/></#if>

<@loadSorted/>

<#include "/readonly/set-bulk.ftl">
    /** Adds another set's keys, and returns whether any is new. A refusal changes nothing. */
<@bulk name="addAll" bound=" extends K">
        int before = size;
        <@absorbOther action="ADD">
            add(other.${key("index")});
        </@absorbOther>
        return size > before;
</@bulk>

    /** Removes another set's keys, and returns whether any was there. */
    @SuppressWarnings("ReferenceEquality")
<@bulk name="removeAll">
        if (other == this) {
            return removeIndexes(firstIndex(), -1) > 0;
        }
<#if tree>
        int before = size;
        <@each of="other.">
            removeIndexes(indexAtGap(gapBefore(other.${key("index")})), indexAtGap(gapAfter(other.${key("index")})));
        </@each>
        return size < before;
<#else>
        return SortedVector.removeKeysOf(this, other);
</#if>
</@bulk>

    /** Keeps only the keys that another set has too, and returns whether any went. */
    @SuppressWarnings("ReferenceEquality")
<@bulk name="retainAll">
        if (other == this) {
            checkNotWithdrawn();
            return false;
        }
        <@removeWhere condition="(other.indexOf(${key('index')}) < 0)"/>
</@bulk>

    /** Returns whether this has all the keys of another set. */
<@bulk name="containsAll">
        <@each of="other.">
            if (!contains(other.${key("index")})) {
                return false;
            }
        </@each>
        return true;
</@bulk>

<#if object>
  <#list ["first", "last"] as end>
    @Override
    public K ${end}() {
        return ${end}Key();
    }

    @Override
    public @Nullable K poll${end?cap_first}() {
        checkWritable();
        if (size == 0) {
            return null;
        }
        K key = ${end}Key();
        removeIndex(${end}Index());
        return key;
    }

  </#list>
    <@neighbourKeys suffix=""/>
    <@viewed "Iterator<K>" "iterator"/>
    <@viewed "Iterator<K>" "descendingIterator"/>
    <@viewed "Spliterator<K>" "spliterator"/>
    <@viewed "Object[]" "toArray"/>
    <@viewed "<T extends @Nullable Object> T[]" "toArray" "T[] destination"/>
    <@subRanges "Set" "NavigableSet<K>"/>
    private NavigableSet<K> view() {
        return keyView();
    }
<#else>
    /** Returns the keys in a new array, in order. */
    @Override
    public ${K.type()}[] toArray() {
        ${K.type()}[] array = new ${K.type()}[size];
        int filled = 0;
        <@each>
            array[filled++] = keys[index];
        </@each>
        return array;
    }

    /** Returns a live, writable view that refuses nulls. It and its boxes are garbage. */
    public NavigableSet<${K.boxed()}> asSet() {
        return keyView();
    }
</#if>

    /** Returns whether the other is a {@code ${object?then("Set", className)}} with the same keys. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise=object?then("view().equals(object)", "false")/>
    }

    /** Returns the sum of the keys' hashes, as a {@link Set} does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${keyHash("index")};
        </@each>
        return hash;
    }

    @Override
    <#if object>@SuppressWarnings("unchecked") // Only views typed with K call this.</#if>
    protected void putBoxed(Object key, @Nullable Object value) {
        add((${K.boxed()}) key);
    }

<@internals/>

<@common.portable.elementsForm K/>

<@rules/>
}
<#macro inherited><#if object>@Override</#if></#macro>
<#macro bulk name bound="">
  <#if object>
    @Override
    public boolean ${name}(Collection<?${bound}> collection) {
        if (!(collection instanceof ${className}<?${bound}> other)) {
            return view().${name}(collection);
        }
  <#else>
    private boolean ${name}(${className} other) {
  </#if>
        <#nested>
    }
</#macro>
