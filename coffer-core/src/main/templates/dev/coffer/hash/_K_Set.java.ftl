<#ftl attributes={"K": "int long Object", "twin": "OffHeap_K_Set", "spans": "keys", "chunk": "chunk()"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign form = "hashed">
<#include "table.ftl">
<#assign object = K.isObject(), arguments = common.typeArguments("", K), self = className + arguments>
<#assign query = object?then("@Nullable Object", K.type())>
package dev.coffer.hash;

<@imports/>
<@readable.imports K/>
<@common.importCallbacks/>
<@streams.imports/>

/**
 * A hash set of ${object?then("objects", "{@code " + K.type() + "} values")}. Choose it to test
 * membership when order does not matter. ${object?then("Null is refused", "No value is reserved")}.
 *
 * <p>It takes ${bytesPerEntry} bytes for each entry of capacity.
 *
<@costs/>
<@common.twinNote/>
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, {@code probeStats}, iterators,
 * streams, and reading a {@code Collection} argument that is not an {@code ObjectSet}. Other bulk methods say when they do.
 *
 * @param <K> the type of the keys
<#else>
 * <p>Only <#if !offHeap>a growth, </#if>{@link #toArray}, {@code toString}, {@code probeStats}, streams and the {@link #asSet} view allocate<#if offHeap> on the heap</#if>, and the bulk methods that say so.
</#if>
 */
<@common.portable.annotations/>
public final class ${self} extends HashTable<${self}> implements ${readable.type("Set", "", K)}<#if object>, Set<K></#if>, Portable {
    <@common.portable.version/>
<@fields/>

<@creation noun="set" parameters=common.typeParameters(K) arguments=arguments/>

    /** Returns whether a key is present. */
    @Override
    public boolean contains(${query} key) {
        return indexOf(key) >= 0;
    }

    /** Adds a key, and returns whether it is new. */
    <@inherited/>
    public boolean add(${K.type()} key) {
        return indexOrAdd(key) < 0;
    }

    /** Removes a key, and returns whether it was there. */
    <@inherited/>
    public boolean remove(${query} key) {
        <@remove/>
    }

<@keyAccess/>

<@walks noun="key" consumer=K.consumer() predicate=K.predicate() entry=key("index") inheritsForEach=true inheritsRemoveIf=object/>

<#if object>
    @Override
    public Spliterator<K> spliterator() {
        return view().spliterator();
    }
<#else>
<@streamed/>
</#if>

<#include "/readonly/set-bulk.ftl">
    /** Adds another set's keys, and returns whether any is new. A refusal changes nothing. */
<#if object>
    @Override
    public boolean addAll(Collection<? extends K> keys) {
        if (!(keys instanceof ObjectSet<? extends K> other)) {
            return view().addAll(keys);
        }
<#else>
    private boolean addAll(${className} other) {
</#if>
        int before = size;
        <@makeRoomForOther/>
        <@each of="other.">
            add(other.${key("index")});
        </@each>
        return size > before;
    }

    /** Removes another set's keys, and returns whether any was there. */
<@bulk name="removeAll" fallback="view().removeAll(keys)">
        checkWritable();
        int before = size;
        <@each of="other.">
            remove(other.${key("index")});
        </@each>
        return size < before;
</@bulk>

    /** Keeps only the keys that another set has too, and returns whether any went. */
<@bulk name="retainAll" fallback="view().retainAll(keys)">
        checkWritable();
        int before = size;
        <@each>
            if (!other.contains(${key("index")})) {
                removeIndex(index);
            }
        </@each>
        return size < before;
</@bulk>

    /** Returns whether this has all the keys of another set. */
<@bulk name="containsAll" fallback="view().containsAll(keys)">
        <@each of="other.">
            if (!contains(other.${key("index")})) {
                return false;
            }
        </@each>
        return true;
</@bulk>

<#if object>
    @Override
    public Iterator<K> iterator() {
        return view().iterator();
    }

    @Override
    public Object[] toArray() {
        return view().toArray();
    }

    @Override
    public <T extends @Nullable Object> T[] toArray(T[] destination) {
        return view().toArray(destination);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other instanceof ObjectSet<?> that && hashing().equals(that.hashing())) {
            return size() == that.size() && containsAll(that);
        }
        return view().equals(other);
    }
<#else>
    /** Returns the keys in a new array, in the order of a walk. */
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
    public Set<${K.boxed()}> asSet() {
        return keyView();
    }

    /** Returns whether the other is a {@code ${className}} with the same keys. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ${className} that && size() == that.size() && containsAll(that);
    }
</#if>

    /** Returns the sum of the keys' hashes, as a {@link Set} does.<#if object> Under a strategy other than the natural one, they are that strategy's hashes.</#if> */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${object?then("hashCodeOf(keyIn(index))", K.hash("keys[index]"))};
        </@each>
        return hash;
    }

<@storage self=self/>

    @Override
    protected boolean isMap() {
        return false;
    }

    @Override
    <#if object>@SuppressWarnings("unchecked") // Only views typed with K call this.</#if>
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        add(${unboxed(K, "key")});
    }

<#if object>
    private Set<K> view() {
        return keyView();
    }

</#if>
<@keyInternals/>

<@common.portable.elementsForm K/>
}
<#macro inherited><#if object>@Override</#if></#macro>
<#macro bulk name fallback>
  <#if object>
    @Override
    public boolean ${name}(Collection<?> keys) {
        if (!(keys instanceof ObjectSet<?> other)) {
            return ${fallback};
        }
  <#else>
    private boolean ${name}(${className} other) {
  </#if>
        <#nested>
    }
</#macro>
