<#ftl attributes={"E": "int long float double Object", "twin": "OffHeap_E_Deque", "spans": "elements"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E)>
<#assign self = className + arguments, parameters = common.typeParameters(E), diamond = object?then("<>", "")>
<#assign query = object?then("@Nullable Object", type)>
package dev.coffer.sequence;

import dev.coffer.Checksum;
<@common.importsOfTwin "sequence" "FlatDeque"/>
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
<#list ["Arrays", "Collection", "Deque", "Iterator", "List", "NoSuchElementException", "Objects", "Spliterator"] as name>
import java.util.${name};
</#list>
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@readable.imports E/>

/**
 * A double-ended queue of ${object?then("objects", "{@code " + type + "} values")} that wraps round one
 * array. Choose it for a queue, a stack or a sliding window. As a ring buffer, {@code fixed}
 * refuses when full and {@code circular} overwrites.<#if object> Null is an element like any
 * other, so a null from {@link #poll} or {@link #peek} need not mean that the deque is empty.</#if>
 *
 * <p>Indexing, and adding or removing at either end, take constant time. Other inserts and removals
 * move the elements on the shorter side, and a search scans. {@link #clear}
 * ${object?then("costs the size, not the capacity", "takes constant time")}. A growth doubles the
 * capacity, at ${(E.bits() / 8)} bytes an element.
<#if E.isFloating()>
 * Elements compare as {@link ${E.boxed()}} does: NaN equals NaN, and 0.0 differs from -0.0.
</#if>
<@common.twinNote/>
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, the
 * {@link #asList} view, and methods that take a {@code Collection}. Other bulk methods say when they do.
 *
 * @param <E> the type of the elements
<#else>
 * <p>Only <#if !offHeap>a growth, </#if>{@link #toArray}, {@code toString} and the {@link #asDeque} and {@link #asList}
 * views allocate<#if offHeap> on the heap</#if>, and the bulk methods that say so.
</#if>
 */
public final class ${className}${parameters} extends FlatDeque<${self}> implements ${readable.type("Sequence", "", E)}<#if object>, Deque<E></#if> {
    private static final StorageLayout LAYOUT = layoutOf(${E.arrayType()});

<#if object>
    /** Every slot that holds no element is null. */
</#if>
    private ${E.array()} elements = ${E.arrayType()}.empty();

<@common.creation noun="deque" parameters=parameters arguments=arguments>
        <#if !offHeap>super(allocator);</#if>
</@common.creation>

<#if !offHeap>
    /** Makes a {@linkplain #circular(int, ArrayAllocator) circular} deque on plain, uncounted arrays. */
    public static ${parameters} ${self} circular(int capacity) {
        return circular(capacity, ArrayAllocator.plain());
    }
</#if>

    /**
     * Makes a fixed deque that overwrites: when it is full, adding at one end drops the element at
     * the other. An insert at an index has no other end, so it is refused as in any fixed deque.
     */
    public static ${parameters} ${self} circular(int capacity, ${offHeap?then("Allocator", "ArrayAllocator")} allocator) {
        ${self} deque = new ${className}${diamond}(allocator);
        deque.fixCircular(capacity);
        return deque;
    }

<#if !offHeap>
    /** Makes a growable deque of these values, on plain, uncounted arrays. */
<#if object>
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
</#if>
    public static ${parameters} ${self} of(${type}... values) {
        ${self} deque = new ${className}${diamond}();
        deque.addAll(values);
        return deque;
    }
</#if>

    /** Returns the element at an index, counted from the front. */
    @Override
    public ${type} get(int index) {
        checkReadable();
        return ${at("slot(Objects.checkIndex(index, size))")};
    }

    /** Replaces the element at an index, and returns the old one. */
    public ${type} set(int index, ${type} value) {
        checkWritable();
        ${type} old = get(index);
        elements[slot(index)] = value;
        return old;
    }

<#list ["First", "Last"] as end>
  <#assign side = end?is_first?then("front", "back")>
    /** Returns the ${end?lower_case} element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} get${end}() {
        checkNotEmpty();
        return ${at(end?is_first?then("head", "slot(size - 1)"))};
    }

    /** Adds an element at the ${side}. */
    <@inherited/>
    public void add${end}(${type} value) {
        int slot = open${end}();
        elements[slot] = value;
    }

    /** Adds an element at the ${side}, or returns false if this deque is full and refuses. */
    <@inherited/>
    public boolean offer${end}(${type} value) {
        if (refusesOffer()) {
            return false;
        }
        add${end}(value);
        return true;
    }

    /** Removes and returns the ${end?lower_case} element, or throws {@link NoSuchElementException}. */
    <@inherited/>
    public ${type} remove${end}() {
        return <#if object>take(close${end}())<#else>elements[close${end}()]</#if>;
    }

</#list>
    /** Inserts an element before an index, which may be the size. */
    public void add(int index, ${type} value) {
        openGap(index, 1);
        elements[slot(index)] = value;
    }

    /** Adds all of an array at the back. */
    public void addAll(${type}[] values) {
        appendRange(values, 0, values.length);
    }

    /** Adds {@code values[from..to)} at the back. A circular deque keeps the last that fit. */
    public void addAll(${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        appendRange(values, from, to);
    }

    /** Inserts {@code values[from..to)} before an index. */
    public void addAll(int index, ${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        insertRange(index, values, from, to);
    }

<#assign form = "deque">
<#include "/readonly/sequence-bulk.ftl">
    /** Removes and returns the element at an index, moving those on the shorter side. */
    public ${type} removeAt(int index) {
        ${type} removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    /** Removes the first element equal to a value, and returns whether there was one. */
    public boolean removeValue(${query} value) {
        checkWritable();
        return removeFound(indexOf(value));
    }

    private boolean removeFound(int index) {
        if (index >= 0) {
            removeRange(index, index + 1);
        }
        return index >= 0;
    }

    /**
     * Removes every element that passes a test, in one pass, and returns whether there was any. The
     * test cannot read or change this deque, which is being compacted. If it throws, the elements that it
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
                ${type} value = ${at("slot(index)")};
                if (!test.test(<#if object>argument, </#if>value)) {
                    elements[slot(kept++)] = value;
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
    <#if search?is_first>@Override</#if>
    public int ${search}(${query} value) {
        checkReadable();
        int run = runFrom(head, size);
<#if search?is_first>
        int found = ${search}InSlots(head, head + run, 0, value);
        return found >= 0 ? found : ${search}InSlots(0, size - run, run, value);
<#else>
        int found = ${search}InSlots(0, size - run, run, value);
        return found >= 0 ? found : ${search}InSlots(head, head + run, 0, value);
</#if>
    }

    private int ${search}InSlots(int from, int to, int firstIndex, ${query} value) {
<#if object>
        long seen = version();
</#if>
        for (${search?is_first?then("int slot = from; slot < to; slot++", "int slot = to - 1; slot >= from; slot--")}) {
<#if object>
            boolean found = ${common.matches(E, "value", "elements[slot]")};
            checkVersion(seen);
            if (found) {
<#else>
            if (${E.equal("elements[slot]", "value")}) {
</#if>
                return firstIndex + slot - from;
            }
        }
        return -1;
    }

</#list>
    /** Returns whether some element equals a value. */
    @Override
    public boolean contains(${query} value) {
        return indexOf(value) >= 0;
    }

    /** Passes each element to an action, front to back. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        int run = runFrom(head, size);
        forEachInSlots(head, head + run, action);
        forEachInSlots(0, size - run, action);
    }

    private void forEachInSlots(int from, int to, ${E.consumer()} action) {
        long seen = version();
        for (int slot = from; slot < to; slot++) {
            action.accept(${at("slot")});
            checkVersion(seen);
        }
    }

    /** Copies the elements {@code [from..to)} into an array, starting at an index of it. */
    @Override
    public void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        checkReadable();
        Objects.checkFromToIndex(from, to, size);
        Objects.checkFromIndexSize(destinationIndex, to - from, destination.length);
        copyOut(from, to, destination, destinationIndex);
    }

    /**
     * Moves elements from the front into {@code destination[from..to)} until that is full or this
     * deque is empty, and returns how many.
     */
    public int drainTo(${type}[] destination, int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, destination.length);
        int count = Math.min(size, to - from);
        copyOut(0, count, destination, from);
        removeRange(0, count);
        return count;
    }

    /** Returns the elements in a new array. */
    @Override
    public ${E.array()} toArray() {
        ${E.array()} copy = new ${E.kind()}[size];
        copyOut(0, size, copy, 0);
        return copy;
    }

<#if object>
    /** Returns a live, writable view, which is garbage. It adds by index, so it never overwrites. */
<#else>
    /** Returns a live, writable view that refuses nulls. It and its boxes are garbage. */
    public Deque<${E.boxed()}> asDeque() {
        return dequeView();
    }

    /** Returns a view as {@link #asDeque} does. It adds by index, so it never overwrites. */
</#if>
    public List<${E.boxed()}> asList() {
        return listView();
    }

<#if object>
<#include "object-deque-methods.ftl">

</#if>
    /** Returns whether the other is a deque of this class with equal elements in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ${className}${object?then("<?>", "")} that) || !sameSize(that)) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            if (${E.unequal("get(index)", "that.get(index)")}) {
                return false;
            }
        }
        return true;
    }

    /** Returns the same hash as a {@link List} of the same elements. */
    @Override
    public int hashCode() {
        checkReadable();
        int hash = 1;
        for (int index = 0; index < size; index++) {
            hash = 31 * hash + ${E.hash("get(index)")};
        }
        return hash;
    }

<@common.indexedChecksum element="elements[slot(index)]" type=E/>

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

<#list ["set", "add", "addFirst", "addLast"] as write>
  <#assign indexed = write?index lt 2>
    @Override
    protected void ${write}Boxed(<#if indexed>int index, </#if>@Nullable Object value) {
        ${write}(<#if indexed>index, </#if>unbox(value));
    }

</#list>
<#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views typed with E pass values here.
    private E unbox(@Nullable Object value) {
        return (E) value;
    }
<#else>
    private static ${type} unbox(@Nullable Object value) {
        return (${E.boxed()}) Objects.requireNonNull(value);
    }
</#if>
}
<#function at slot><#return object?then("elementAt(" + slot + ")", "elements[" + slot + "]")></#function>
<#macro inherited><#if object>@Override</#if></#macro>
<#function loadAt index><#return at("slot(${index})")></#function>
<#function storeAt index value><#return "elements[slot(${index})] = ${value}"></#function>
