<#ftl attributes={"E": "byte short char int long float double Object", "twin": "OffHeap_E_List", "spans": "elements"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E)>
<#assign self = className + arguments, source = className + common.typeArguments("? extends ", E)>
package dev.coffer.sequence;

import dev.coffer.Checksum;
<#if !offHeap><#list ["Combination", "Numerics", "Permutations", "Searches", "Selection", "SortedRanges", "Sorts"] as name>
import dev.coffer.algorithm.${name};
</#list></#if>
<@common.importsOfTwin "sequence" "FlatList"/>
import dev.coffer.internal.Membership;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@readable.imports E/>

/**
 * A list of ${object?then("objects", "{@code " + type + "} values")} in one array. Choose it for
 * anything that is appended, indexed and scanned<#if object>; null is an element like any other</#if>.
 *
 * <p>Indexing, appending, {@link #removeLast} and {@link #removeAtUnordered} take constant time.
 * Other inserts and removals move the elements behind them, and a search scans. {@link #clear}
 * ${object?then("costs the size, not the capacity", "takes constant time")}. A growth doubles the
 * capacity, at ${(E.bits() / 8)} ${(E.bits() == 8)?then("byte", "bytes")} an element.
<#if E.isFloating()>
 * Elements compare as {@link ${E.boxed()}} does: NaN equals NaN, and 0.0 differs from -0.0.
</#if>
<@common.twinNote/>
 *
 * <p>The sorts, searches and other algorithms follow the rules of {@link dev.coffer.algorithm}. One
 * that reorders the list voids its iterators, and a callback must not change the list.
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, sublists,
 * and methods that take a {@code Collection}, unless that is an {@code ObjectList} and this list is fixed or short.
 * Other bulk methods say when they do.
 *
 * @param <E> the type of the elements
<#elseif offHeap>
 * <p>Only {@link #toArray}, {@code toString} and the views {@link #asList}, {@link #segment} and {@link #buffer} allocate on the heap, and the bulk methods that say so.
<#else>
 * <p>Only a growth, {@link #toArray}, {@code toString} and the {@link #asList} view allocate, and the bulk methods that say so.
</#if>
 */
public final class ${className}${common.typeParameters(E)} extends FlatList<${self}>
        implements ${readable.type("Sequence", "", E)}<#if object>, List<E>, RandomAccess</#if> {
    private static final StorageLayout LAYOUT = layoutOf(${E.arrayType()});

<#if object>
    /** The elements lie below {@code size}; every slot from there on is null. */
</#if>
    private ${E.array()} elements = ${E.arrayType()}.empty();

<@common.creation noun="list" parameters=common.typeParameters(E) arguments=arguments>
        <#if !offHeap>super(allocator);</#if>
</@common.creation>

<#if offHeap>
    /**
     * Returns a new, writable view of exactly the elements, in the machine's byte order. It throws
     * {@link IllegalStateException} once this list has changed its capacity, or has been swapped, released or reset.
     *
     * <p>For that, the first view moves the elements to memory of their own, which is charged to the budget beside the
     * block; ending it briefly stops every thread. A {@link PageAllocator}'s blocks need no move. After
     * {@link #address} there is none either, and a view is then as unchecked as the address.
     *
     * @throws dev.coffer.memory.BudgetExceededException if the budget has no room for the move
     */
    public MemorySegment segment() {
        checkReadable();
        return block.view(size);
    }

    /** Returns {@link #segment} as a new direct buffer, or throws if that is too long for one. */
    public ByteBuffer buffer() {
        return Views.bufferOf(segment());
    }

    /**
     * Returns the address of the first element, for native code; zero with no storage. It makes no garbage, and is not
     * checked: stop using it when the capacity changes or the block ends. After a swap it is the other list's, and so is any view.
     */
    public long address() {
        checkReadable();
        return block.address();
    }

    @Override
    protected void swapState(${self} other) {
        block.endViews();
        other.block.endViews();
    }
<#else>
    /** Makes a growable list of these values, on plain, uncounted arrays. */
<#if object>
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
</#if>
    public static ${common.typeParameters(E)} ${self} of(${type}... values) {
        ${self} list = new ${className}${object?then("<>", "")}();
        list.addAll(values);
        return list;
    }
</#if>

    /** Returns the element at an index. */
    @Override
    public ${type} get(int index) {
        checkReadable();
        return ${at("Objects.checkIndex(index, size)")};
    }

    /** Returns the first element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} getFirst() {
        checkNotEmpty();
        return ${at("0")};
    }

    /** Returns the last element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} getLast() {
        checkNotEmpty();
        return ${at("size - 1")};
    }

    /** Replaces the element at an index, and returns the old one. */
    <@inherited/>
    public ${type} set(int index, ${type} value) {
        checkWritable();
        ${type} old = get(index);
        elements[index] = value;
        return old;
    }

    /** Overwrites the elements from an index on with {@code values[from..to)}. */
    public void setAll(int index, ${type}[] values, int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, values.length);
        Objects.checkFromIndexSize(index, to - from, size);
        System.arraycopy(values, from, elements, index, to - from);
    }

    /** Sets every element to one value. */
    public void fill(${type} value) {
        checkWritable();
        Arrays.fill(elements, 0, size, value);
    }

    /** Appends an element. */
    <@inherited/>
    public ${object?then("boolean", "void")} add(${type} value) {
        int index = append();
        elements[index] = value;
<#if object>
        return true;
</#if>
    }

    /** Inserts an element before an index, which may be the size. */
    <@inherited/>
    public void add(int index, ${type} value) {
        openGap(index, 1);
        elements[index] = value;
    }

    /** Appends all of an array. */
    public void addAll(${type}[] values) {
        addAll(size, values, 0, values.length);
    }

    /** Appends {@code values[from..to)}. */
    public void addAll(${type}[] values, int from, int to) {
        addAll(size, values, from, to);
    }

    /** Inserts {@code values[from..to)} before an index. */
    public void addAll(int index, ${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        openGap(index, to - from);
        System.arraycopy(values, from, elements, index, to - from);
    }

<#if !object>
    /** Appends all of a list, which may be this one. */
    public void addAll(${source} other) {
        addAll(size, other);
    }

    /** Inserts all of a list, which may be this one, before an index. */
    public void addAll(int index, ${source} other) {
        insertRange(index, other, 0, other.size);
    }

</#if>
    /** Inserts the elements {@code [from..to)} of a list, which may be this one, before an index. */
    public void addAll(int index, ${source} other, int from, int to) {
        insertRange(index, other, from, to);
    }

<#assign form = "list">
<#include "/readonly/sequence-bulk.ftl">
    /** Inserts {@code count} copies of a value before an index. */
    public void addCopies(int index, int count, ${type} value) {
        openGap(index, count);
        Arrays.fill(elements, index, index + count, value);
    }

    /** Cuts the list down to a size, or pads it to that size with a value. */
    public void resize(int newSize, ${type} padding) {
        if (newSize < size) {
            removeRange(newSize, size);
        } else {
            addCopies(size, newSize - size, padding);
        }
    }

    /** Removes and returns the element at an index, moving those behind it forward. */
    public ${type} removeAt(int index) {
        ${type} removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    /** Removes and returns the element at an index, moving the last one into its place. */
    public ${type} removeAtUnordered(int index) {
        ${type} removed = get(index);
        beforeRemoval();
        elements[index] = elements[--size];
<#if object>
        elements[size] = null;
</#if>
        return removed;
    }

    /** Removes and returns the last element, or throws {@link NoSuchElementException}. */
    public ${type} removeLast() {
        ${type} removed = getLast();
        beforeRemoval();
<#if object>
        elements[--size] = null;
<#else>
        size--;
</#if>
        return removed;
    }

    /** Removes the first element equal to a value, and returns whether there was one. */
    public boolean removeValue(${object?then("@Nullable Object", type)} value) {
        checkWritable();
        int index = indexOf(value);
        if (index >= 0) {
            removeRange(index, index + 1);
        }
        return index >= 0;
    }

    /**
     * Removes every element that passes a test, in one pass, and returns whether there was any. The
     * test cannot read or change this list, which is being compacted. If it throws, the elements that it
     * has not passed all stay, in order.
     */
    <@inherited/>
    public boolean removeIf(${E.predicate()} test) {
<#if object>
        return removeWhere(Predicate::test, test);
    }

    /** The test takes its argument separately, so that no lambda has to capture it. */
    private <A> boolean removeWhere(BiPredicate<A, E> test, A argument) {
</#if>
        Objects.requireNonNull(${object?then("argument", "test")});
        int count = size;
        int kept = 0;
        int index = 0;
        lockAgainstReads();
        try {
            for (; index < count; index++) {
                ${type} value = ${at("index")};
                if (!test.test(<#if object>argument, </#if>value)) {
                    elements[kept++] = value;
                }
            }
        } finally {
            unlock();
            removeRange(kept, index);
        }
        return kept < count;
    }

<#list ["indexOf", "lastIndexOf"] as search>
    /** Returns the index of the ${search?is_first?then("first", "last")} element equal to a value, or -1. */
    <#if object || search?is_first>@Override</#if>
    public int ${search}(${object?then("@Nullable Object", type)} value) {
<#if object>
        long seen = version();
<#else>
        checkReadable();
</#if>
        for (${search?is_first?then("int index = 0; index < size; index++", "int index = size - 1; index >= 0; index--")}) {
<#if object>
            boolean found = ${common.matches(E, "value", "elements[index]")};
            checkVersion(seen);
            if (found) {
<#else>
            if (${E.equal("elements[index]", "value")}) {
</#if>
                return index;
            }
        }
        return -1;
    }

</#list>
    /** Returns whether some element equals a value. */
    @Override
    public boolean contains(${object?then("@Nullable Object", type)} value) {
        return indexOf(value) >= 0;
    }

    /** Passes each element to an action, in order. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        long seen = version();
        for (int index = 0, count = size; index < count; index++) {
            action.accept(${at("index")});
            checkVersion(seen);
        }
    }

    /** Copies the elements {@code [from..to)} into an array, starting at an index of it. */
    @Override
    public void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        checkReadable();
        Objects.checkFromToIndex(from, to, size);
        System.arraycopy(elements, from, destination, destinationIndex, to - from);
    }

    /** Returns the elements in a new array. */
    @Override
    public ${E.array()} toArray() {
        checkReadable();
        return Arrays.copyOf(elements, size);
    }

<#include "list-algorithms.ftl">
<#if object>
<#include "object-list-methods.ftl">
<#else>
    /** Returns a live, writable view that refuses nulls. It and its boxes are garbage. */
    public List<${E.boxed()}> asList() {
        return listView();
    }

    /** Returns whether the other is a {@code ${className}} with equal elements in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ${className} that && sameSize(that)
                && Arrays.equals(elements, 0, size, that.elements, 0, that.size);
    }
</#if>

    /** Returns the same hash as a {@link List} of the same elements. */
    @Override
    public int hashCode() {
        checkReadable();
        int hash = 1;
        for (int index = 0; index < size; index++) {
            hash = 31 * hash + ${E.hash("elements[index]")};
        }
        return hash;
    }

<@common.indexedChecksum element="elements[index]" type=E/>

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return elements;
    }

    @Override
    protected void setArray(int part, Object array) {
        elements = (${E.array()}) array;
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
}
<#function at index><#return object?then("elementAt(" + index + ")", "elements[" + index + "]")></#function>
<#macro inherited><#if object>@Override</#if></#macro>
<#function loadAt index><#return at(index)></#function>
<#function storeAt index value><#return "elements[${index}] = ${value}"></#function>
