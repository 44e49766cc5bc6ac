<#ftl attributes={"E": "byte short char int long float double Object"}>
<#assign form = "segmented">
<#include "sequence.ftl">
package dev.coffer.sequence;

<@imports/>

/**
 * A list of ${object?then("objects", "{@code " + type + "} values")} in chunks of a size that the caller picks. Choose it over {@link
 * ${E.name()}List} when the list gets large and a growth must cause no pause and need no second copy of
 * the elements: it adds a chunk and moves nothing. A chunk stays where it is for as long as the list keeps it.
 *
 * <p>Indexing, appending, {@link #removeLast} and {@link #removeAtUnordered} take constant time, with
 * one more load than in a flat list. Other inserts and removals move the elements behind them.
<#if E.isFloating()>
 * Elements compare as {@link ${E.boxed()}} does.
</#if>
 *
 * <p>Only a growth, {@code toArray}, {@code toString}, streams<#if object>, iterators, methods that take a {@code Collection}</#if> and the {@link #asList} view allocate, and the bulk methods that say so.
<#if object>
 *
 * @param <E> the type of the elements
</#if>
 */
<@common.portable.annotations jsonForm=!object/>
public final class ${className}${typeParameters} extends IndexedSequence<${self}> implements ${readable.type("Sequence", "", E)}<#if object>, Collection<E></#if>, Portable {
    <@common.portable.version/>
    /** The elements in a chunk, unless the caller picks. */
    public static final int DEFAULT_CHUNK_SIZE = 1024;

    private static final StorageLayout[] LAYOUTS = Chunked.layoutsOf(${className}.class, ${E.arrayType()});
    private static final StorageLayout LAYOUT = LAYOUTS[Chunked.shiftFor(DEFAULT_CHUNK_SIZE)];

    /** An index's chunk is the index shifted by this. */
    private int shift;

    /** The chunks in order; null beyond the capacity. */
    private @Nullable Object[] chunks = ArrayType.OBJECT.empty();

<@common.creation noun="list" parameters=typeParameters arguments=arguments rules=["chunkSize()"]>
        this(DEFAULT_CHUNK_SIZE, allocator);
</@common.creation>

    /** Makes a growable list with a chunk size, which must be a power of two. */
    public ${className}(int chunkSize, ArrayAllocator allocator) {
        super(allocator);
        shift = Chunked.shiftFor(chunkSize);
    }

    /** Makes a fixed list with a chunk size, which must be a power of two. */
    public static ${typeParameters} ${self} fixed(int capacity, int chunkSize, ArrayAllocator allocator, Overflow overflow) {
        ${self} list = new ${className}${diamond}(chunkSize, allocator);
        list.fix(capacity, overflow);
        return list;
    }

    /** Returns the bytes that a budget is charged for a list of this capacity and chunk size. */
    public static long bytesFor(int capacity, int chunkSize) {
        return LAYOUTS[Chunked.shiftFor(chunkSize)].bytesFor(capacity);
    }

    /** Returns the number of elements in a chunk. */
    public int chunkSize() {
        return 1 << shift;
    }

<@indexing/>

    /** Overwrites the elements from an index on with {@code values[from..to)}. */
    public void setAll(int index, ${type}[] values, int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, values.length);
        Objects.checkFromIndexSize(index, to - from, size);
        Chunked.copyIn(chunks, shift, index, values, from, to - from);
    }

    /** Appends {@code values[from..to)}. */
    public void addAll(${type}[] values, int from, int to) {
        addAll(size, values, from, to);
    }

    /** Inserts {@code values[from..to)} before an index. */
    public void addAll(int index, ${type}[] values, int from, int to) {
        Objects.checkFromToIndex(from, to, values.length);
        openGap(index, to - from);
        Chunked.copyIn(chunks, shift, index, values, from, to - from);
    }

<#include "/readonly/sequence-bulk.ftl">
<@removals/>

    /** Returns the index of the first element equal to a value, or -1. */
    @Override
    public int indexOf(${query} value) {
        <@scan loop="int index = 0; index < size; index++" element="load(index)" result="index"/>
    }

    /** Passes each element to an action, in order. The action must not add or remove any. */
    @Override
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        <@visit loop="int index = 0; index < size; index++" element="load(index)"/>
    }

    /** Copies the elements {@code [from..to)} into an array, starting at an index of it. */
    @Override
    public void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        checkReadable();
        Objects.checkFromToIndex(from, to, size);
        Objects.checkFromIndexSize(destinationIndex, to - from, destination.length);
        Chunked.copyOut(chunks, shift, /* index= */ from, destination, destinationIndex, to - from);
    }

    /** Returns the elements in a new array. */
    @Override
    public ${E.array()} toArray() {
        checkReadable();
        ${E.array()} array = new ${E.kind()}[size];
        Chunked.copyOut(chunks, shift, 0, array, 0, size);
        return array;
    }

    /** Returns a live, writable view. It<#if !object> and its boxes are<#else> is</#if> garbage. */
    public List<${E.boxed()}> asList() {
        return listView();
    }

<#if object>
<@collection "asList()"/>
</#if>
<#if object><@identity/><#else><@stream/></#if>

<@wholeReads/>

    @Override
    protected void moveApart(int index, int count) {
        Chunked.moveBack(chunks, shift, index, size, count);
    }

    @Override
    protected void moveTogether(int from, int to) {
        Chunked.copyForward(chunks, shift, /* from= */ to, chunks, shift, /* to= */ from, size - to);
<#if object>
        Chunked.forget(chunks, shift, size - (to - from), size);
</#if>
    }

    @Override
    protected void clearElements() {<#if object>Chunked.forget(chunks, shift, 0, size);</#if>}

    @Override
    protected void copyElements(${self} source) {
        Chunked.copyForward(source.chunks, source.shift, 0, chunks, shift, 0, source.size);
    }

    @Override
    protected void swapState(${self} other) {
        if (shift != other.shift) {
            throw new IllegalArgumentException("swap needs one chunk size: use copyFrom");
        }
    }

    /** A growth copies no element, so it takes only the chunks that are needed. */
    @Override
    protected long preferredCapacity(int needed) {
        return (needed + (chunkSize() - 1L)) & -chunkSize();
    }

<#if object>
    @Override
    protected void validateElements() {
        for (int index = size; index < reserved; index++) {
            require(load(index) == null, "a removed element is still reachable");
        }
    }

</#if>
    @Override
    protected StorageLayout layout() {
        return LAYOUTS[shift];
    }

    @Override
    protected Object array(int part) {
        return chunks;
    }

    @Override
    protected void setArray(int part, Object array) {
        chunks = (@Nullable Object[]) array;
    }

<@boxedAccess/>
    Object chunkOf(int index) {
        return Chunked.chunkOf(chunks, shift, index);
    }

<#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored below size.
</#if>
    private ${type} load(int index) {
        return <#if object>(E) </#if>((${E.array()}) chunkOf(index))[Chunked.offsetOf(shift, index)];
    }

    private void store(int index, ${type} value) {
        ((${E.array()}) chunkOf(index))[Chunked.offsetOf(shift, index)] = value;
    }

<#if !object><@common.portable.elementsForm E/></#if>

<@common.portable.rules [["rules.chunkSize = chunkSize()", "shift = Chunked.shiftFor(rules.chunkSize)"]]/>
}
<#function loadAt index><#return "load(${index})"></#function>
<#function storeAt index value><#return "store(${index}, ${value})"></#function>
