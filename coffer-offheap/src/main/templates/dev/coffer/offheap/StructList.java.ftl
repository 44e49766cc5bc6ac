<#import "/common.ftl" as common>
package dev.coffer.offheap;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
<@common.importSaving/>
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.offheap.internal.BlockStorage;
import dev.coffer.offheap.internal.Span;
import dev.coffer.offheap.internal.StructShape;
import dev.coffer.offheap.internal.Views;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Structs of one layout in a row, in one block of an {@link Allocator}. Choose it for vertices, instances and
 * anything else that native code or a GPU reads in bulk.
 *
 * <pre>{@code
 * static final StructLayout VERTEX = MemoryLayout.structLayout(JAVA_FLOAT.withName("x"), JAVA_INT.withName("rgba"));
 * static final FloatField X = FloatField.of(VERTEX, "x");
 *
 * StructList vertices = new StructList(VERTEX, frame);
 * int vertex = vertices.append();
 * vertices.set(vertex, X, 0.5f);
 * upload(vertices.reusedBuffer());
 * }</pre>
 *
 * <p>Every struct has the layout's alignment, with padding after it if need be, and at most 64 KiB. Reading and
 * writing a field, appending and {@link #clear} take constant time. A growth doubles the capacity, takes a new
 * block and frees the old one. Only the {@linkplain #segment views} and {@code toString} allocate. Once a reset, rewind or close has
 * ended the block, every use throws until {@link #release}.
 */
<@common.portable.annotations staysBehind=true/>
public final class StructList extends AbstractContainer<StructList> implements Portable {
    <@common.portable.version/>
    /** It only gives the length; the span knows the size of an element. */
    private static final StorageLayout LAYOUT = StorageLayout.of(0, ArrayType.MAX_LENGTH).plus(ArrayType.BYTE, capacity -> capacity);

    private static final int BYTES_ZEROED_AHEAD = 4096;

    private final StructLayout struct;
    private final StructShape shape;
    private final BlockStorage block;
    private Span structs;

    /** The structs from the size up to here are zeros. Clearing many at a time is far cheaper than each alone. */
    private int zeroedEnd;

    /** Makes a growable list with no storage, on an allocator whose blocks stay put. */
    public StructList(StructLayout struct, Allocator allocator) {
        super(ArrayAllocator.plain());
        this.struct = struct;
        this.shape = new StructShape(struct);
        this.block = BlockStorage.aligned(this, Tenancies::of, struct.byteAlignment());
        this.structs = new Span(shape.stride);
        keepOffHeap(block, allocator);
    }

    /** Makes a growable list that takes the storage for so many structs now. */
    public static StructList withCapacity(StructLayout struct, int capacity, Allocator allocator) {
        StructList list = new StructList(struct, allocator);
        list.setCapacity(capacity);
        return list;
    }

    /** Makes a fixed list that takes all its storage now. It throws when full. */
    public static StructList fixed(StructLayout struct, int capacity, Allocator allocator) {
        return fixed(struct, capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed list that takes all its storage now, and refuses or spills when full. */
    public static StructList fixed(StructLayout struct, int capacity, Allocator allocator, Overflow overflow) {
        StructList list = new StructList(struct, allocator);
        list.fix(capacity, overflow);
        return list;
    }

    /** Returns the size of the block that holds a list of exactly this capacity. */
    public static long bytesFor(StructLayout struct, int capacity) {
        return LAYOUT.blockBytesFor(capacity) * StructShape.strideOf(struct);
    }

    /** Returns the layout of one struct. */
    public StructLayout struct() {
        return struct;
    }

    /** Returns the bytes from one struct to the next. */
    public int stride() {
        return shape.stride;
    }

    /** Adds a struct of zeros, and returns its index for the caller to fill. */
    public int append() {
        return append(1);
    }

    /** Adds so many structs of zeros, and returns the index of the first. */
    public int append(int count) {
        int first = appendUnfilled(count);
        if (size > zeroedEnd) {
            zeroFrom(first);
        }
        return first;
    }

    /**
     * Adds so many structs without clearing them, and returns the index of the first. The caller must set
     * every field: until then a field holds whatever was there before, which may differ from run to run.
     */
    public int appendUnfilled(int count) {
        int first = size;
        if (count <= 0 || count > threshold() - first) {
            prepareAppend(count);
        }
        size = first + count;
        return first;
    }

<#list elementTypes?filter(type -> !type.isObject()) as E>
  <#assign layout = "ValueLayout.JAVA_" + E.type()?upper_case + (E.bits() > 8)?then("_UNALIGNED", "")>
    /** Returns a field of the struct at an index. */
    public ${E.type()} get(int index, ${E.name()}Field field) {
        checkReadable();
        // Read once, since another reader's first view replaces it.
        Span span = structs;
        return span.memory.get(${layout}, span.start + distanceTo(index, field.struct(), field.stride()) + field.offset());
    }

    /** Sets a field of the struct at an index. */
    public void set(int index, ${E.name()}Field field, ${E.type()} value) {
        checkWritable();
        structs.memory.set(${layout}, structs.start + distanceTo(index, field.struct(), field.stride()) + field.offset(), value);
    }

</#list>
    /** Removes the last struct, or throws {@link java.util.NoSuchElementException}. */
    public void removeLast() {
        checkNotEmpty();
        removeRange(size - 1, size);
    }

    /** Removes the struct at an index, moving the last one into its place. */
    public void removeAtUnordered(int index) {
        checkWritable();
        Objects.checkIndex(index, size);
        beforeRemoval();
        zeroedEnd = 0;
        structs.copyTo(--size, structs, index, 1);
    }

    /** Removes the structs {@code [from..to)}, moving those behind them forward. */
    public void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        if (from < to) {
            beforeRemoval();
            zeroedEnd = 0;
            structs.copyTo(to, structs, from, size - to);
            size -= to - from;
        }
    }

    /** Passes each index to an action, which may set fields but not append or remove. */
    public void forEach(IntConsumer action) {
        Objects.requireNonNull(action);
        checkReadable();
        int seen = stamp;
        for (int index = 0, count = size; index < count; index++) {
            action.accept(index);
            checkStamp(seen);
            if (size != count) {
                throw changedMeanwhile();
            }
        }
    }

    /**
     * Returns a new, writable view of exactly the structs, in the machine's byte order. It throws
     * {@link IllegalStateException} once this list has changed its capacity, or has been swapped, released or reset.
     *
     * <p>For that, the first view moves the structs to memory of their own, which is charged to the budget beside the
     * block; ending it briefly stops every thread. A {@link PageAllocator}'s blocks need no move. After
     * {@link #address} there is none either, and a view is then as unchecked as the address.
     *
     * @throws dev.coffer.memory.BudgetExceededException if the budget has no room for the move
     */
    public MemorySegment segment() {
        checkReadable();
        return block.view(size);
    }

    /** Returns {@link #segment} as a new direct buffer in the machine's byte order, ready to upload. */
    public ByteBuffer buffer() {
        return Views.bufferOf(segment());
    }

    /**
     * Does {@link #buffer} with no garbage, for an upload in each frame. It returns the same buffer every time, with its
     * position at zero, its limit behind the last struct, and the machine's byte order. So call it again after the size
     * has changed, and from one thread at a time. The bytes beyond the limit are the list's own: do not write them.
     *
     * <p>Whatever ends a {@linkplain #segment view} ends this buffer too, and the next call then allocates a new one.
     *
     * @throws dev.coffer.memory.BudgetExceededException as {@link #segment} does
     */
    public ByteBuffer reusedBuffer() {
        checkReadable();
        return block.reusedBuffer();
    }

    /**
     * Returns the address of the first struct, for native code; zero with no storage. It makes no garbage, and is not
     * checked: stop using it when the capacity changes or the block ends. After a swap it is the other list's, and so is any view.
     */
    public long address() {
        checkReadable();
        return block.address();
    }

    /** Returns the bytes that the structs take: the size times the stride. */
    public long byteSize() {
        return (long) size() * shape.stride;
    }

<@common.offHeapAllocator rules=["struct"]/>

    /** Returns whether the other is a list of an equal layout whose members are equal. Padding does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof StructList that) || size() != that.size() || !struct.equals(that.struct)) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            for (int member = 0; member < shape.memberCount(); member++) {
                if (bitsOf(index, member) != that.bitsOf(index, member)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(checksum());
    }

    /** Returns the structs as {@code [{x=0.5, rgba=255}]}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        forEach(index -> text.add(shape.describe(structs, index)));
        return text.toString();
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return structs;
    }

    @Override
    protected void setArray(int part, Object array) {
        structs = (Span) array;
    }

    @Override
    protected void clearElements() {
        zeroedEnd = 0;
    }

    @Override
    protected void prepareCopy(StructList source) {
        checkSameStruct(source);
        super.prepareCopy(source);
    }

    @Override
    protected void copyElements(StructList source) {
        source.structs.copyTo(0, structs, 0, source.size);
    }

    @Override
    protected void swapState(StructList other) {
        checkSameStruct(other);
        block.endViews();
        other.block.endViews();
    }

    @Override
    protected void validateElements() {
        Span span = structs;
        require(reserved == 0 || (span.memory.address() + span.start) % struct.byteAlignment() == 0, "the structs are not aligned");
    }

    @Override
    protected long addToChecksum(long checksum) {
        long sum = checksum;
        for (int index = 0; index < size; index++) {
            for (int member = 0; member < shape.memberCount(); member++) {
                sum = Checksum.add(sum, bitsOf(index, member));
            }
        }
        return sum;
    }

    @Override
    protected void saveState(Encoder out) {
        shape.save(structs, size, out.begin("struct list"));
    }

    @Override
    protected void loadState(SavedNode in, StructList target) {
        SavedRows rows = in.expect("struct list").rows("structs");
        in.load.claim((long) rows.count * shape.stride);
        Saving.makeRoom(in, target, this, rows.count);
        append(rows.count);
        shape.load(structs, rows, in.load.options);
    }

    private void prepareAppend(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("cannot append " + count + " structs: pass a count of zero or more");
        }
        makeRoomFor(count);
        setThreshold(reserved);
        // The storage may be new.
        zeroedEnd = 0;
    }

    private void zeroFrom(int first) {
        zeroedEnd = (int) Math.min((long) size + BYTES_ZEROED_AHEAD / shape.stride, reserved);
        Views.fill(structs.memory, structs.start + (long) first * shape.stride, (long) (zeroedEnd - first) * shape.stride, (byte) 0);
    }

    private long bitsOf(int index, int member) {
        return shape.bitsOf(member, structs, index);
    }

    /** The stride is the field's, which the compiler may know as a constant. */
    @SuppressWarnings("ReferenceEquality")
    private long distanceTo(int index, StructLayout fieldsStruct, int stride) {
        if (fieldsStruct != struct) {
            throw new IllegalArgumentException(
                    "this field is of the layout " + fieldsStruct + ", not of the very one that " + name() + " was made with: make the field and the list from one layout object");
        }
        return (long) Objects.checkIndex(index, size) * stride;
    }

    private void checkSameStruct(StructList other) {
        if (!struct.equals(other.struct)) {
            throw new IllegalArgumentException("the lists have different layouts: " + struct + " and " + other.struct + ": make both from one layout object");
        }
    }

<@common.portable.noForm/>
}
