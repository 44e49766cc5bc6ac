package dev.coffer.sequence;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the segmented lists share, such as {@link IntSegmentedList}: elements in chunks of one size,
 * which stay where they are for as long as the list keeps them.
 *
 * @param <C> the list's own class
 */
public abstract class SegmentedList<C extends SegmentedList<C>> extends IndexedSequence<C> {
    /** The elements in a chunk, unless the caller picks. */
    public static final int DEFAULT_CHUNK_SIZE = 1024;

    private static final int OBJECT_BYTES = 72;
    private static final int MAX_SHIFT = 30;

    /** An index's chunk is the index shifted by this. */
    final int shift;

    /** The chunks in order; null beyond the capacity. */
    @Nullable Object[] chunks = ArrayType.OBJECT.empty();

    SegmentedList(int chunkSize, ArrayAllocator allocator) {
        super(allocator);
        this.shift = shiftFor(chunkSize);
    }

    /** Returns a layout for each shift. */
    static StorageLayout[] layoutsOf(ArrayType<?> type) {
        StorageLayout[] layouts = new StorageLayout[MAX_SHIFT + 1];
        Arrays.setAll(
                layouts,
                shift ->
                        StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                                .plusChunks(type, 1 << shift));
        return layouts;
    }

    static int shiftFor(int chunkSize) {
        if (chunkSize < 1 || Integer.bitCount(chunkSize) != 1) {
            throw new IllegalArgumentException(
                    "the chunk size must be a power of two, not " + chunkSize);
        }
        return Integer.numberOfTrailingZeros(chunkSize);
    }

    /** Returns the number of elements in a chunk. */
    public final int chunkSize() {
        return 1 << shift;
    }

    /** Removes the elements {@code [from..to)}, moving those behind them forward. */
    @Override
    public final void removeRange(int from, int to) {
        checkWritable();
        Objects.checkFromToIndex(from, to, size);
        if (from < to) {
            beforeRemoval();
            int newSize = size - (to - from);
            copyForward(this, to, from, size - to);
            forget(newSize, size);
            size = newSize;
        }
    }

    @Override
    protected final Object array(int part) {
        return chunks;
    }

    @Override
    protected final void setArray(int part, Object array) {
        chunks = (@Nullable Object[]) array;
    }

    /** A growth copies no element, so it takes only the chunks that are needed. */
    @Override
    protected final long preferredCapacity(int needed) {
        return (needed + (chunkSize() - 1L)) & -chunkSize();
    }

    @Override
    protected final void clearElements() {
        forget(0, size);
    }

    @Override
    protected final void copyElements(C source) {
        copyForward(source, 0, 0, source.size);
    }

    @Override
    protected final void swapState(C other) {
        if (shift != other.shift) {
            throw new IllegalArgumentException("swap needs one chunk size: use copyFrom");
        }
    }

    @Override
    protected final void validateElements() {
        for (int index = size; index < reserved; index++) {
            require(
                    !(chunkOf(index) instanceof Object[] references)
                            || references[offsetOf(index)] == null,
                    "a removed element is still reachable");
        }
    }

    @Override
    protected final void openGap(int index, int count) {
        prepareGap(index, count);
        for (int end = size; end > index; ) {
            int run =
                    Math.min(
                            end - index,
                            Math.min(offsetOf(end - 1), offsetOf(end - 1 + count)) + 1);
            end -= run;
            System.arraycopy(
                    chunkOf(end), offsetOf(end), chunkOf(end + count), offsetOf(end + count), run);
        }
        size += count;
    }

    @SuppressWarnings("NullAway") // Every index below the capacity has a chunk.
    final Object chunkOf(int index) {
        return chunks[index >>> shift];
    }

    final int offsetOf(int index) {
        return index & (chunkSize() - 1);
    }

    /** Copies between the elements from an index on and {@code array[from..to)}, either way. */
    final void transfer(int index, Object array, int from, int to, boolean intoList) {
        for (int inArray = from; inArray < to; ) {
            int inList = index + (inArray - from);
            int run = Math.min(to - inArray, roomInChunk(inList));
            if (intoList) {
                System.arraycopy(array, inArray, chunkOf(inList), offsetOf(inList), run);
            } else {
                System.arraycopy(chunkOf(inList), offsetOf(inList), array, inArray, run);
            }
            inArray += run;
        }
    }

    final int roomInChunk(int index) {
        return chunkSize() - offsetOf(index);
    }

    /** Drops the references in slots that are no longer in use. Primitives can stay. */
    final void forget(int from, int to) {
        for (int index = from; index < to && chunkOf(index) instanceof Object[] references; ) {
            int run = Math.min(to - index, roomInChunk(index));
            Arrays.fill(references, offsetOf(index), offsetOf(index) + run, null);
            index += run;
        }
    }

    private void copyForward(SegmentedList<?> source, int from, int to, int count) {
        for (int done = 0; done < count; ) {
            int run = Math.min(count - done, source.roomInChunk(from + done));
            int offset = source.offsetOf(from + done);
            transfer(to + done, source.chunkOf(from + done), offset, offset + run, true);
            done += run;
        }
    }
}
