<#ftl attributes={"K": "int long Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#include "linked.ftl">
package dev.coffer.hash;

<@imports/>
<@readable.imports K/>

/**
 * A hash set of ${object?then("objects", "{@code " + K.type() + "} values")} in the order in which they were added. Choose it for a queue with no
 * repeats, or where a walk must follow the order of arrival.<#if !object> No value is reserved.</#if>
 *
<@costs/>
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, and reading a
 * {@code Collection} argument that is not an {@code ObjectLinkedSet}. Other bulk methods say when they do.
<#else>
 * <p>Only a growth, {@link #toArray}, {@code toString} and the {@link #asSet} view allocate, and the bulk methods that say so.
</#if>
<@common.typeTags K/>
 */
<@common.portable.annotations/>
public final class ${self} extends LinkedTable<${self}> implements ${readable.type("Set", "", K)}<#if object>, Set<K></#if>, Portable {
    <@common.portable.version/>
<@fieldsAndCreation/>

    /** Returns whether a key is present. */
    @Override
    public boolean contains(${query} key) {
        return indexOf(key) >= 0;
    }

    /** Adds a key as the last, and returns whether it is new. One that is present keeps its place. */
    <#if object>@Override</#if>
    public boolean add(${K.type()} key) {
        return indexOrAdd(key) < 0;
    }

<#list ends as end, isFirst>
    /** Adds a key as the ${end?lower_case}, or moves it there if it is present. Returns whether it is new. */
    public boolean add${end}(${K.type()} key) {
        int found = indexOrAdd(key);
        moveFound(found, ${isFirst});
        return found < 0;
    }

</#list>
    /** Removes a key, and returns whether it was there. */
    <#if object>@Override</#if>
    public boolean remove(${query} key) {
        <@remove/>
    }

<@walks consumer=K.consumer() predicate=K.predicate() entry=key("index")/>

<#include "/readonly/set-bulk.ftl">
    /** Adds another set's keys in its order, and returns whether any is new. A refusal changes nothing. */
<@bulk name="addAll" bound=" extends K">
        int before = size;
        <@makeRoomForOther/>
        <@eachOfOther>
            add(other.${key("index")});
        </@eachOfOther>
        return size > before;
</@bulk>

    /** Removes another set's keys, and returns whether any was there. */
    @SuppressWarnings("ReferenceEquality")
<@bulk name="removeAll">
        checkWritable();
        int before = size;
        if (other == this) {
            clear();
        }
        <@noteStamp/>
        <@eachOfOther>
            remove(other.${key("index")});
        </@eachOfOther>
        return size < before;
</@bulk>

    /** Keeps only the keys that another set has too, and returns whether any went. */
<@bulk name="retainAll">
        checkWritable();
        int before = size;
        for (long cursor = firstCursor(); cursor != Cursor.END; ) {
            cursor = other.contains(keyAt(cursor)) ? next(cursor) : removeAt(cursor);
        }
        return size < before;
</@bulk>

    /** Returns whether this has all the keys of another set. */
<@bulk name="containsAll">
        <@noteStamp/>
        <@eachOfOther>
            if (!contains(other.${key("index")})) {
                return false;
            }
        </@eachOfOther>
        return true;
</@bulk>

<#if object>
    @Override
    public Iterator<K> iterator() {
        return new Walk();
    }

    @Override
    public Spliterator<K> spliterator() {
        return view().spliterator();
    }

    @Override
    public Object[] toArray() {
        return view().toArray();
    }

    @Override
    public <T extends @Nullable Object> T[] toArray(T[] destination) {
        return view().toArray(destination);
    }

    /** Returns whether the other is a {@code Set} with the same keys, in any order. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (other instanceof ${anyOfClass} that && hashing.equals(that.hashing)) {
            return size() == that.size() && containsAll(that);
        }
        return view().equals(other);
    }
<#else>
    /** Returns a live, writable view that refuses nulls. It and its boxes are garbage. */
    public Set<${K.boxed()}> asSet() {
        return keyView();
    }

    /** Returns whether the other is a {@code ${className}} with the same keys, in any order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ${className} that && size() == that.size() && containsAll(that);
    }
</#if>

    /** Returns the sum of the keys' hashes, as a {@link Set} does.<#if object> Under a strategy other than the natural one, they are that strategy's hashes.</#if> */
    @Override
    public int hashCode() {
        int hash = 0;
        for (long cursor = firstCursor(); cursor != Cursor.END; cursor = next(cursor)) {
            hash += ${keyHash("indexAt(cursor)")};
        }
        return hash;
    }

<@storage/>

    @Override
    <#if object>@SuppressWarnings("unchecked") // Only views typed with K call this.</#if>
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        add(${unboxed(K, "key")});
    }

<@keyInternals/>

<@common.portable.elementsForm K/>
<#if object>

    private Set<K> view() {
        return keyView();
    }

    /** The view's iterator would reach each key through calls that other classes share. */
    private final class Walk implements Iterator<K> {
        private int seen = stamp;
        private int left = size();
        private int step = order;
        private int current = -1;

        /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
        @Override
        public boolean hasNext() {
            return left > 0 || seen != stamp;
        }

        @Override
        public K next() {
            checkStamp(seen);
            if (left == 0) {
                throw new NoSuchElementException("the iterator is at the end: ask hasNext() first");
            }
            left--;
            current = indexOfStep(step);
            step = stepAfter(step);
            return keyIn(current);
        }

        @Override
        public void remove() {
            if (current < 0) {
                throw new IllegalStateException("call next() first");
            }
            checkStamp(seen);
            step = removeAndFollow(current, step);
            seen = stamp;
            current = -1;
        }
    }
</#if>
}
<#macro noteStamp><#if object>int seen = other.stamp;</#if></#macro>
<#macro bulk name bound="">
  <#if object>
    @Override
    public boolean ${name}(Collection<?${bound}> keys) {
        if (!(keys instanceof ${className}<?${bound}> other)) {
            return view().${name}(keys);
        }
  <#else>
    private boolean ${name}(${className} other) {
  </#if>
        <#nested>
    }
</#macro>
