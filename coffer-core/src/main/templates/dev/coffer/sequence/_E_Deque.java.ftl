<#ftl attributes={"E": "byte short int long float double Object", "twin": "OffHeap_E_Deque", "spans": "elements"}>
<#assign form = "deque">
<#include "sequence.ftl">
package dev.coffer.sequence;

<@imports/>

/**
 * A double-ended queue of ${object?then("objects", "{@code " + type + "} values")} that wraps round one
 * array. Choose it for a queue, a stack or a sliding window. As a ring buffer, {@code fixed}
 * refuses when full and {@code circular} overwrites.<#if object> Null is an element like any
 * other, so a null from {@link #poll} or {@link #peek} need not mean that the deque is empty.</#if>
 *
 * <p>Indexing, and adding or removing at either end, take constant time. Other inserts and removals
 * move the elements on the shorter side, and a search scans. {@link #clear}
 * ${object?then("costs the size, not the capacity", "takes constant time")}. A growth doubles the
 * capacity, at ${(E.bits() / 8)} ${(E.bits() == 8)?then("byte", "bytes")} an element.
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
 * <p>Only <#if !offHeap>a growth, </#if>{@link #toArray}, {@code toString}, streams and the {@link #asDeque} and {@link #asList}
 * views allocate<#if offHeap> on the heap</#if>, and the bulk methods that say so.
</#if>
 */
<@common.portable.annotations/>
public final class ${className}${typeParameters} extends IndexedSequence<${self}> implements ${readable.type("Sequence", "", E)}<#if object>, Deque<E></#if>, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${E.arrayType()});

<#if object>
    /** Every slot that holds no element is null. */
</#if>
    private ${E.array()} elements = ${E.arrayType()}.empty();

    /** The slot of the first element. */
    int head;

    /** The number of slots that the elements wrap round. The array may be longer. */
    private int ring;

    private boolean circular;

<@common.creation noun="deque" parameters=typeParameters arguments=arguments>
        <#if !offHeap>super(allocator);</#if>
</@common.creation>

<#if !offHeap>
    /** Makes a {@linkplain #circular(int, ArrayAllocator) circular} deque on plain, uncounted arrays. */
    public static ${typeParameters} ${self} circular(int capacity) {
        return circular(capacity, ArrayAllocator.plain());
    }
</#if>

    /**
     * Makes a fixed deque that overwrites: when it is full, adding at one end drops the element at
     * the other. An insert at an index has no other end, so it is refused as in any fixed deque.
     */
    public static ${typeParameters} ${self} circular(int capacity, ${offHeap?then("Allocator", "ArrayAllocator")} allocator) {
        ${self} deque = new ${className}${diamond}(allocator);
        if (capacity == 0) {
            throw new IllegalArgumentException("a circular deque needs a capacity of at least 1");
        }
        deque.circular = true;
        deque.fix(capacity, Overflow.REFUSE);
        return deque;
    }

<#if !offHeap>
<@factoryOf/>
</#if>

    /** Returns whether adding at one end of this deque, when it is full, drops the other end. */
    public boolean isCircular() {
        return circular;
    }

    /** Returns whether one more element would be refused, or would overwrite another. */
    public boolean isFull() {
        return size() == refusesAbove();
    }

<@indexing first=at("head")/>

<#list ["First", "Last"] as end>
  <#assign side = end?is_first?then("front", "back")>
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
        int slot = close${end}();
        return ${object?then("take(slot)", "elements[slot]")};
    }

</#list>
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

<#include "/readonly/sequence-bulk.ftl">
<@removals/>

<#list ["indexOf", "lastIndexOf"] as search>
    /** Returns the index of the ${search?is_first?then("first", "last")} element equal to a value, or -1. */
    <#if search?is_first>@Override</#if>
    public int ${search}(${query} value) {
        checkReadable();
        int run = Ring.runFrom(head, ring, size);
<#if search?is_first>
        int found = ${search}InSlots(head, head + run, 0, value);
        return found >= 0 ? found : ${search}InSlots(0, size - run, run, value);
<#else>
        int found = ${search}InSlots(0, size - run, run, value);
        return found >= 0 ? found : ${search}InSlots(head, head + run, 0, value);
</#if>
    }

    private int ${search}InSlots(int from, int to, int firstIndex, ${query} value) {
<@scan loop=search?is_first?then("int slot = from; slot < to; slot++", "int slot = to - 1; slot >= from; slot--")
    element="elements[slot]" result="firstIndex + slot - from"/>
    }

</#list>
    /** Passes each element to an action, front to back. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        int run = Ring.runFrom(head, ring, size);
        forEachInSlots(head, head + run, action);
        forEachInSlots(0, size - run, action);
    }

    private void forEachInSlots(int from, int to, ${E.consumer()} action) {
        <@visit loop="int slot = from; slot < to; slot++" element=at("slot")/>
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
        return dequeView(this::addFirst, this::addLast, this::refusesOffer);
    }

    /** Returns a view as {@link #asDeque} does. It adds by index, so it never overwrites. */
</#if>
    public List<${E.boxed()}> asList() {
        return listView();
    }

<#if object>
<#include "object-deque-methods.ftl">

</#if>
<#if object><@identity/><#else><@stream/></#if>

<@wholeReads/>

<@boxedAccess/>
<@flatStorage/>

<#include "ring.ftl">

<@common.portable.elementsForm E "addLast"/>

<#if !offHeap><@common.portable.rules [["rules.isCircular = circular", "circular = rules.isCircular"]]/></#if>
}
<#function loadAt index><#return at("slot(${index})")></#function>
<#function storeAt index value><#return "elements[slot(${index})] = ${value}"></#function>
