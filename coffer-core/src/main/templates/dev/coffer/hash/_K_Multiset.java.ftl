<#ftl attributes={"K": "int long Object", "V": "int"}>
<#import "/common.ftl" as common>
<#assign multiset = true>
<#include "table.ftl">
<#assign arguments = common.typeArguments("", K), self = className + arguments>
package dev.coffer.hash;

<@imports/>
<@common.importCallbacks/>

/**
 * A hashed multiset of ${common.plural(K)}: each distinct key is stored once, with a count. Choose it to
 * tally things when order does not matter. Its size, capacity and cursors are about distinct keys.
 *
 * <p>It takes ${bytesPerEntry} bytes for each key of capacity.
 *
<@costs/>
 *
 * <p>Only a growth, {@code toString} and {@code probeStats} allocate.
<@common.typeTags K/>
 */
<@common.portable.annotations/>
public final class ${self} extends HashTable<${self}> implements Portable {
    <@common.portable.version/>
<@fields/>
    private long totalCount;

<@creation noun="multiset" parameters=common.typeParameters(K) arguments=arguments/>

<@keyAccess/>

    /** Returns whether the other is a {@code ${className}} with equal keys and counts. */
    @Override
    public boolean equals(@Nullable Object object) {
        <@equalEntries otherwise="false"/>
    }

<#include "/keyed/multiset.ftl">

<@storage self=self/>

    @Override
    protected boolean isMap() {
        return true;
    }

<@keyInternals/>

<@common.portable.multisetForm K/>
}
