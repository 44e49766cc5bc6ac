<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E)>
<#assign self = className + arguments, parameters = common.typeParameters(E), query = object?then("@Nullable Object", type)>
package dev.coffer.sequence;

import dev.coffer.Checksum;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@readable.imports E/>

/**
 * A list of ${object?then("objects", "{@code " + type + "} values")} in chunks of a size that the caller picks. Choose it over {@link
 * ${E.name()}List} when the list gets large and a growth must cause no pause and need no second copy of
 * the elements: it adds a chunk and moves nothing.
 *
 * <p>Indexing, appending, {@link #removeLast} and {@link #removeAtUnordered} take constant time, with
 * one more load than in a flat list. Other inserts and removals move the elements behind them.
<#if E.isFloating()>
 * Elements compare as {@link ${E.boxed()}} does.
</#if>
 *
 * <p>Only a growth, {@code toArray}, {@code toString}<#if object>, iterators, streams, methods that take a {@code Collection}</#if> and the {@link #asList} view allocate, and the bulk methods that say so.
<#if object>
 *
 * @param <E> the type of the elements
</#if>
 */
public final class ${className}${parameters} extends SegmentedList<${self}> implements ${readable.type("Sequence", "", E)}<#if object>, Collection<E></#if> {
    private static final StorageLayout[] LAYOUTS = layoutsOf(${E.arrayType()});
    private static final StorageLayout LAYOUT = LAYOUTS[shiftFor(DEFAULT_CHUNK_SIZE)];

<@common.creation noun="list" parameters=parameters arguments=arguments rules=["chunkSize()"]>
        this(DEFAULT_CHUNK_SIZE, allocator);
</@common.creation>

    /** Makes a growable list with a chunk size, which must be a power of two. */
    public ${className}(int chunkSize, ArrayAllocator allocator) {
        super(chunkSize, allocator);
    }

    /** Makes a fixed list with a chunk size, which must be a power of two. */
    public static ${parameters} ${self} fixed(int capacity, int chunkSize, ArrayAllocator allocator, Overflow overflow) {
        ${self} list = new ${className}${object?then("<>", "")}(chunkSize, allocator);
        list.fix(capacity, overflow);
        return list;
    }

    /** Returns the bytes that a budget is charged for a list of this capacity and chunk size. */
    public static long bytesFor(int capacity, int chunkSize) {
        return LAYOUTS[shiftFor(chunkSize)].bytesFor(capacity);
    }

    /** Returns the element at an index. */
    @Override
    public ${type} get(int index) {
        checkReadable();
        return load(Objects.checkIndex(index, size));
    }

    /** Returns the first element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} getFirst() {
        checkNotEmpty();
        return load(0);
    }

    /** Returns the last element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} getLast() {
        checkNotEmpty();
        return load(size - 1);
    }

    /** Replaces the element at an index, and returns the old one. */
    public ${type} set(int index, ${type} value) {
        checkWritable();
        ${type} old = get(index);
        store(index, value);
        return old;
    }

    /** Overwrites the elements from an index on with {@code values[from..to)}. */
    public void setAll(int index, ${type}[] values, int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, values.length);
        Objects.checkFromIndexSize(index, to - from, size);
        transfer(index, values, from, to, true);
    }

    /** Appends an element. */
    <@inherited/>
    public ${object?then("boolean", "void")} add(${type} value) {
        store(append(), value);
<#if object>
        return true;
</#if>
    }

    /** Inserts an element before an index, which may be the size. */
    public void add(int index, ${type} value) {
        openGap(index, 1);
        store(index, value);
    }

    /** Appends {@code values[from..to)}. */
    public void addAll(${type}[] values, int from, int to) {
        addAll(size, values, from, to);
    }

    /** Inserts {@code values[from..to)} before an index. */
    public void addAll(int index, ${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        openGap(index, to - from);
        transfer(index, values, from, to, true);
    }

<#assign form = "segmented">
<#include "/readonly/sequence-bulk.ftl">
    /** Removes and returns the element at an index, moving those behind it forward. */
    public ${type} removeAt(int index) {
        ${type} removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    /** Removes and returns the element at an index, moving the last one into its place. */
    public ${type} removeAtUnordered(int index) {
        ${type} removed = get(index);
        set(index, getLast());
        removeLast();
        return removed;
    }

    /** Removes and returns the last element, or throws {@link NoSuchElementException}. */
    public ${type} removeLast() {
        ${type} removed = getLast();
        beforeRemoval();
<#if object>
        forget(size - 1, size);
</#if>
        size--;
        return removed;
    }

    /**
     * Removes every element that passes a test, in one pass, and returns whether there was any. The
     * test cannot read or change this list, which is being compacted.
     */
    <@inherited/>
    public boolean removeIf(${E.predicate()} test) {
        Objects.requireNonNull(test);
        int count = size;
        int kept = 0;
        int index = 0;
        lockAgainstReads();
        try {
            for (; index < count; index++) {
                ${type} value = load(index);
                if (!test.test(value)) {
                    store(kept++, value);
                }
            }
        } finally {
            unlock();
            removeRange(kept, index);
        }
        return kept < count;
    }

    /** Returns the index of the first element equal to a value, or -1. */
    @Override
    public int indexOf(${query} value) {
        long seen = version();
        for (int index = 0; index < size; index++) {
            boolean found = ${common.matches(E, "value", "load(index)")};
            checkVersion(seen);
            if (found) {
                return index;
            }
        }
        return -1;
    }

    /** Returns whether some element equals a value. */
    @Override
    public boolean contains(${query} value) {
        return indexOf(value) >= 0;
    }

    /** Passes each element to an action, in order. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        long seen = version();
        for (int index = 0; index < size; index++) {
            action.accept(load(index));
            checkVersion(seen);
        }
    }

    /** Copies the elements {@code [from..to)} into an array, starting at an index of it. */
    @Override
    public void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        checkReadable();
        Objects.checkFromToIndex(from, to, size);
        Objects.checkFromIndexSize(destinationIndex, to - from, destination.length);
        transfer(/* index= */ from, destination, destinationIndex, destinationIndex + (to - from), false);
    }

    /** Returns the elements in a new array. */
    @Override
    public ${E.array()} toArray() {
        checkReadable();
        ${E.array()} array = new ${E.kind()}[size];
        transfer(0, array, 0, size, false);
        return array;
    }

    /** Returns a live, writable view. It<#if !object> and its boxes are<#else> is</#if> garbage. */
    public List<${E.boxed()}> asList() {
        return new ListView<>(this);
    }

<#if object>
    @Override
    public boolean remove(@Nullable Object value) {
        checkWritable();
        int index = indexOf(value);
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

  <#list ["boolean addAll(Collection<? extends E> other)", "boolean removeAll(Collection<?> other)",
      "boolean retainAll(Collection<?> other)", "boolean containsAll(Collection<?> other)", "Iterator<E> iterator()",
      "Spliterator<E> spliterator()", "<T extends @Nullable Object> T[] toArray(T[] other)"] as signature>
    @Override
    public ${signature} {
        return asList().${signature?keep_before("(")?keep_after_last(" ")}(${signature?ends_with("()")?then("", "other")});
    }

  </#list>
</#if>
    /** Returns whether the other is a {@code ${className}} with equal elements in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ${className}${object?then("<?>", "")} that) || !sameSize(that)) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            if (${E.unequal("load(index)", "that.load(index)")}) {
                return false;
            }
        }
        return true;
    }

    /** Returns the same hash as a {@link List} of the same elements. */
    @Override
    public int hashCode() {
        int hash = 1;
        for (int index = 0; index < size; index++) {
            hash = 31 * hash + ${E.hash("get(index)")};
        }
        return hash;
    }

<@common.indexedChecksum element="load(index)" type=E/>

    @Override
    protected StorageLayout layout() {
        return LAYOUTS[shift];
    }

    @Override
    protected <#if object>@Nullable </#if>Object getBoxed(int index) {
        return get(index);
    }

<#list ["set", "add"] as write>
    @Override
<#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views typed with E call this.
</#if>
    protected void ${write}Boxed(int index, @Nullable Object value) {
        ${write}(index, <#if object>(E) value<#else>(${E.boxed()}) Objects.requireNonNull(value)</#if>);
    }

</#list>
<#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored below size.
</#if>
    private ${type} load(int index) {
        return <#if object>(E) </#if>((${E.array()}) chunkOf(index))[offsetOf(index)];
    }

    private void store(int index, ${type} value) {
        ((${E.array()}) chunkOf(index))[offsetOf(index)] = value;
    }
}
<#macro inherited><#if object>@Override</#if></#macro>
<#function loadAt index><#return "load(${index})"></#function>
<#function storeAt index value><#return "store(${index}, ${value})"></#function>
