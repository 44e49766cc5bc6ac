<#ftl attributes={"K": "int long Object", "V": "int"}>
<#import "/common.ftl" as common>
<#assign tree = true, multiset = true>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K), self = className + arguments>
package dev.coffer.ordered;

<@imports/>

/**
 * A sorted multiset of ${common.plural(K)}: each distinct key is stored once, with a count. Its size, capacity,
 * cursors and ranges are about distinct keys.
<@about/>
 *
 * <p>Only a growth and {@code toString} allocate.
<@common.typeTags K/>
 */
<@common.portable.annotations/>
public final class ${self} extends OrderedTable<${self}> implements Portable {
    <@common.portable.version/>
<@fields/>
    private long totalCount;

<@creation noun="multiset" parameters=common.typeParameters(K)/>

<@navigation suffix="Cursor"/>

    /** Returns whether the other is a {@code ${className}} with equal keys and counts. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise="false"/>
    }

<#include "/keyed/multiset.ftl">

    @Override
    protected void clearElements() {
        super.clearElements();
        totalCount = 0;
    }

    @Override
    protected void copyElements(${self} source) {
        super.copyElements(source);
        totalCount = source.totalCount;
    }

    @Override
    protected String savedKind() {
        return "sorted multiset";
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        super.loadState(in, target);
        <@each>
            totalCount += values[index];
        </@each>
    }

    @Override
    protected void forget(int from, int to) {
        for (int index = from; index < to; index++) {
            totalCount -= values[index];
        }
    }

<@internals/>

<@common.portable.multisetForm K/>

<@rules/>
}
