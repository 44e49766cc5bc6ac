<#ftl attributes={"K": "int long Object", "V": "int long Object", 
    "except": "IntLongTreeMultimap IntObjectTreeMultimap LongIntTreeMultimap LongObjectTreeMultimap ObjectIntTreeMultimap ObjectLongTreeMultimap"}>
<#import "/common.ftl" as common>
<#assign tree = true, multimap = true>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K, V), self = className + arguments>
<#assign callback = object?then("Bi", K.name() + V.name())>
package dev.coffer.ordered;

<@imports/>

/**
 * A sorted multimap from ${common.plural(K)} to ${common.plural(V)}. Every value is an entry of its own, and
 * those of one key stay in the order they were added.
<@about/>
 *
 * <p>Only a growth and {@code toString} allocate.
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(K, V)} extends OrderedTable<${self}> implements Portable {
    <@common.portable.version/>
<@fields/>

<@creation noun="multimap" parameters=common.typeParameters(K, V)/>

    /** Adds a value after any that the key has. */
    public void add(${K.type()} key, ${V.type()} value) {
        checkWritable();
        int index = insert(key, gapAfter(key));
        ${store("index", "value")};
    }

    /** Removes all of a key's values, and returns how many. */
    public int removeAllOfKey(${K.type()} key) {
        return removeIndexes(indexAtGap(gapBefore(key)), indexAtGap(gapAfter(key)));
    }

<#include "/keyed/multimap.ftl">

<@navigation/>

<@walks noun="entry" entry=key("index") + ", " + value("index") inheritsForEach=false inheritsRemoveIf=false
    consumer=callback + "Consumer" + common.typeArguments("? super ", K, V)
    predicate=callback + "Predicate" + common.typeArguments("? super ", K, V)/>

<@loadSorted/>

    /** Returns whether the other is a {@code ${className}} with equal entries in the same order. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise="false"/>
    }

<@entryHooks/>

    @Override
    protected boolean keepsEqualKeys() {
        return true;
    }

    @Override
    protected void putBoxed(Object key, @Nullable Object value) {
        throw new AssertionError("a multimap has no writable view");
    }

    private int sameKeyAfter(int index) {
        int next = indexAfter(index);
        return next >= 0 && ${same("keys[index]", "keys[next]")} ? next : -1;
    }

<@internals/>

<@common.portable.multimapForm K V/>

<@rules/>
}
<#macro countOfKey>
        int first = indexOf(key);
        return first < 0 ? 0 : countBetween(first, indexAtGap(gapAfter(key)));
</#macro>
<#macro removeAndFollowKey>
        boolean more = sameKeyAfter(index) >= 0;
        int next = removeIndex(index);
        return more ? cursorAt(next) : Cursor.END;
</#macro>
