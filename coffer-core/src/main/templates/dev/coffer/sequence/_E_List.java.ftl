<#ftl attributes={"E": "byte short char int long float double Object", "twin": "OffHeap_E_List", "spans": "elements"}>
<#assign form = "list">
<#include "sequence.ftl">
<#assign source = className + common.typeArguments("? extends ", E)>
package dev.coffer.sequence;

<@imports/>
import dev.coffer.internal.platform.ArrayRanges;
<#if !offHeap><#list ["Combination", "Numerics", "Permutations", "Searches", "Selection", "SortedRanges", "Sorts"] as name>
import dev.coffer.algorithm.${name};
</#list></#if>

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
 * that reorders the list invalidates its iterators, and a callback must not change the list.
 *
<#if object>
 * <p>Only these allocate: a growth, {@code toArray}, {@code toString}, iterators, streams, sublists,
 * and methods that take a {@code Collection}, unless that is an {@code ObjectList} and this list is fixed or short.
 * Other bulk methods say when they do.
 *
 * @param <E> the type of the elements
<#elseif offHeap>
 * <p>Only {@link #toArray}, {@code toString}, streams and the views {@link #asList}, {@link #segment} and {@link #buffer} allocate on the heap, and the bulk methods that say so.
<#else>
 * <p>Only a growth, {@link #toArray}, {@code toString}, streams and the {@link #asList} view allocate, and the bulk methods that say so.
</#if>
 */
<@common.portable.annotations jsonForm=!object/>
public final class ${className}${typeParameters} extends IndexedSequence<${self}>
        implements ${readable.type("Sequence", "", E)}<#if object>, List<E>, RandomAccess</#if>, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${E.arrayType()});

<#if object>
    /** The elements lie below {@code size}; every slot from there on is null. */
</#if>
    private ${E.array()} elements = ${E.arrayType()}.empty();

<@common.creation noun="list" parameters=typeParameters arguments=arguments>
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
<@factoryOf/>
</#if>

<@indexing/>

    /** Overwrites the elements from an index on with {@code values[from..to)}. */
    public void setAll(int index, ${type}[] values, int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, values.length);
        Objects.checkFromIndexSize(index, to - from, size);
        <@touch "index" "index + to - from"/>
        System.arraycopy(values, from, elements, index, to - from);
    }

    /** Sets every element to one value. */
    public void fill(${type} value) {
        checkWritable();
        <@touch "0" "size"/>
        Arrays.fill(elements, 0, size, value);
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

<@removals/>

<#list ["indexOf", "lastIndexOf"] as search>
    /** Returns the index of the ${search?is_first?then("first", "last")} element equal to a value, or -1. */
    <#if object || search?is_first>@Override</#if>
    public int ${search}(${query} value) {
<@scan loop=search?is_first?then("int index = 0; index < size; index++", "int index = size - 1; index >= 0; index--")
    element="elements[index]" result="index"/>
    }

</#list>
    /** Passes each element to an action, in order. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        <@visit loop="int index = 0, count = size; index < count; index++" element=at("index")/>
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
                && ArrayRanges.equals(elements, 0, size, that.elements, 0, that.size);
    }
</#if>

<#if object><@identity/><#else><@stream/></#if>

<@wholeReads/>

    @Override
    protected void moveApart(int index, int count) {
        <@touch "count == 0 ? size : index" "size + count"/>
        System.arraycopy(elements, index, elements, index + count, size - index);
    }

    @Override
    protected void moveTogether(int from, int to) {
        <@touch "from" "size"/>
        System.arraycopy(elements, to, elements, from, size - to);
<#if object>
        forget(size - (to - from), size);
</#if>
    }

    @Override
    protected void clearElements() {<#if object>forget(0, size);</#if>}

    @Override
    protected void copyElements(${self} source) {
        System.arraycopy(source.elements, 0, elements, 0, source.size);
    }

<@boxedAccess/>
<@flatStorage/>

<@common.logging "Logging.PACKED"/>

    @SuppressWarnings("ReferenceEquality")
    private void insertRange(int index, ${className}${object?then("<?>", "")} other, int from, int to) {
        Objects.checkFromToIndex(from, to, other.size);
        int count = to - from;
        if (other == this) {
            openGap(index, count);
            // The gap has split the range: the part at or behind it has moved on by count.
            int before = Math.max(0, Math.min(to, index) - from);
            System.arraycopy(elements, from, elements, index, before);
            if (before < count) {
                System.arraycopy(elements, from + before + count, elements, index + before, count - before);
            }
            return;
        }
        checkPosition(index, size);
        // Growing may run a budget's handler, which could change the source.
        long seen = other.version();
        makeRoomFor(count);
        other.checkVersion(seen);
        openGap(index, count);
        System.arraycopy(other.elements, from, elements, index, count);
    }

<#if !object><@common.portable.elementsForm E/></#if>
}
<#function loadAt index><#return at(index)></#function>
<#function storeAt index value><#return "elements[${index}] = ${value}"></#function>
