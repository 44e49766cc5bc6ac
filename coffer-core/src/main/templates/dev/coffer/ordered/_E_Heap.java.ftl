<#ftl attributes={"E": "int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/common.ftl" as common>
<#import "heap.ftl" as heap>
<#assign object = E.isObject(), type = E.type(), key = heap.key>
<#assign query = object?then("@Nullable Object", type)>
package dev.coffer.ordered;

import dev.coffer.internal.platform.ArrayRanges;

<@heap.imports/>

/**
 * A priority queue of ${object?then("objects", "{@code " + type + "} values")} in one array. Choose it
 * to take the smallest again and again, or to keep the largest few of a stream with {@link
 * #replaceFirst}. To change or cancel an entry, choose {@link ${E.name()}AddressableHeap}.
 *
<@heap.orderDoc things="elements"/>
 *
 * <p>{@link #getFirst} takes constant time, and adding or removing takes logarithmic time. A search
 * scans. {@link #clear} ${object?then("costs the size, not the capacity", "takes constant time")}. A
 * growth doubles the capacity, at ${(E.bits() / 8)} bytes an element.
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, and
 * reading a {@code Collection} argument.
 *
 * @param <E> the type of the elements
<#else>
 * <p>Only a growth, {@link #toArray}, {@code toString} and the {@link #asQueue} view allocate.
</#if>
 */
<@common.portable.annotations/>
public final class ${heap.self} extends ValueHeap<${heap.self}> implements <#if object>Queue<E>, </#if>Portable {
    <@common.portable.version/>
<@heap.fieldsAndCreation/>

    /** Returns the smallest element, or throws {@link NoSuchElementException}. */
    public ${type} getFirst() {
        checkNotEmpty();
        return ${heap.valueAt("0")};
    }

    /** Adds an element. */
    <@inherited/>
    public ${object?then("boolean", "void")} add(${type} value) {
        ${key} key = ${heap.toKey("value")};
        int destination = destination(size, key, size);
        makeRoomFor(1);
        changed();
        settle(size++, destination, key);
<#if object>
        return true;
</#if>
    }

    /** Adds an element, or returns false if this heap is full and refuses. */
    <@inherited/>
    public boolean offer(${type} value) {
<#if object>
        Objects.requireNonNull(value);
</#if>
        if (refusesOffer()) {
            return false;
        }
        add(value);
        return true;
    }

    /** Adds all of an array. */
    public void addAll(${type}[] values) {
        addAll(values, 0, values.length);
    }

    /** Adds {@code values[from..to)}, or none if they do not fit. If one throws, those before it stay. */
    public void addAll(${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        makeRoomFor(to - from);
        for (int index = from; index < to; index++) {
            add(values[index]);
        }
    }

    /** Removes and returns the smallest element, or throws {@link NoSuchElementException}. */
    public ${type} removeFirst() {
        ${type} first = getFirst();
        removePosition(0);
        return first;
    }

    /** Does {@link #removeFirst} and then {@link #add}, for the cost of one of them. */
    public ${type} replaceFirst(${type} value) {
        ${type} first = getFirst();
        ${key} key = ${heap.toKey("value")};
        int destination = destination(0, key, size);
        changed();
        settle(0, destination, key);
        return first;
    }

    /** Removes one element equal to a value, and returns whether there was one. */
    public boolean removeValue(${query} value) {
        checkWritable();
        int position = positionOf(value);
        if (position >= 0) {
            removePosition(position);
        }
        return position >= 0;
    }

    /**
     * Removes every element that passes a test, and returns whether there was any. The test may
     * read this heap but not change it. A removal moves other elements, so the test may be asked
     * again about one that it has kept.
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
        checkWritable();
        int before = size;
        for (int position = size - 1; position >= 0; ) {
            int seen = stamp;
            boolean passes = test.test(<#if object>argument, </#if>${heap.valueAt("position")});
            checkStamp(seen);
            // If the last element rises, it pushes an untested one down into this position.
            if (!passes || removePosition(position) >= position) {
                position--;
            }
        }
        return size < before;
    }

    /** Returns whether some element equals a value. */
    <@inherited/>
    public boolean contains(${query} value) {
        return positionOf(value) >= 0;
    }

    /** Passes each element to an action: the smallest, then the rest unsorted. It must not change the heap. */
    <@inherited/>
    public void forEach(${E.consumer()} action) {
        checkNotWithdrawn();
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0; position < size; position++) {
            action.accept(${heap.valueAt("position")});
            checkStamp(seen);
        }
    }

    /** Returns the elements in a new array, in the order of {@link #forEach}. */
    <@inherited/>
    public ${E.array()} toArray() {
        checkNotWithdrawn();
<#if E.isFloating()>
        ${type}[] copy = new ${type}[size];
        for (int position = 0; position < size; position++) {
            copy[position] = ${heap.valueAt("position")};
        }
        return copy;
<#else>
        return Arrays.copyOf(keys, size);
</#if>
    }

<#if object>
<#include "object-heap-methods.ftl">
<#else>
    /** Returns a live, writable view that refuses nulls. It and its boxes are garbage. */
    public Queue<${E.boxed()}> asQueue() {
        return new HeapView<>(this);
    }
</#if>

    /**
     * Returns whether the other is a heap of this class and order, with equal elements in the same
     * positions, as a copy or a replay has. Equal elements added in another order may not be.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ${heap.wildcard} that
                && hasSameOrder(that)
                && ArrayRanges.equals(keys, 0, size(), that.keys, 0, that.size());
    }

    @Override
    public int hashCode() {
        checkNotWithdrawn();
        int hash = 1;
        for (int position = 0; position < size; position++) {
            hash = 31 * hash + ${E.hash(heap.valueAt("position"))};
        }
        return hash;
    }

    @Override
<#if object>
    @SuppressWarnings("unchecked") // Only views typed with E call this.
</#if>
    protected void addBoxed(Object value) {
        add((${E.boxed()}) value);
    }

<@heap.internals addressable=false/>

    private int positionOf(${query} value) {
<#if object>
        int seen = stamp;
<#elseif E.isFloating()>
        ${key} key = ${heap.toKey("value")};
</#if>
        for (int position = 0; position < size; position++) {
<#if object>
            boolean found = ${common.matches(E, "value", "keys[position]")};
            checkStamp(seen);
            if (found) {
<#else>
            if (keys[position] == ${E.isFloating()?then("key", "value")}) {
</#if>
                return position;
            }
        }
        checkNotWithdrawn();
        return -1;
    }

<@common.portable.elementsForm E/>
}
<#macro inherited><#if object>@Override</#if></#macro>
