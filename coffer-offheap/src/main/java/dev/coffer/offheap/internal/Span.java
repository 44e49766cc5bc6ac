package dev.coffer.offheap.internal;

import dev.coffer.internal.ExternalArray;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;

/**
 * One of a container's arrays: elements of one size in a row, somewhere in a chunk. The object
 * stays as the container grows, and its {@link BlockStorage} points it at each new place. A slice
 * of the chunk would be garbage.
 *
 * <p>Reading or writing one element is checked against the chunk alone, since the container has
 * checked the index. Blocks are aligned; the layouts are the unaligned ones only to save that
 * check.
 */
public class Span extends ExternalArray {
    /** Holds the one word that a search of a table with no storage reads. */
    private static final MemorySegment NOWHERE = Arena.global().allocate(Long.BYTES).asReadOnly();

    final long elementBytes;

    /** The whole chunk. */
    public MemorySegment memory = NOWHERE;

    /** Where the first element lies in {@link #memory}. */
    public long start;

    int length;

    public Span(long elementBytes) {
        this.elementBytes = elementBytes;
    }

    @Override
    public final int length() {
        return length;
    }

    @Override
    public final long getWord(int index) {
        return memory.get(ValueLayout.JAVA_LONG_UNALIGNED, start + (long) index * Long.BYTES);
    }

    @Override
    public final void setWord(int index, long word) {
        memory.set(ValueLayout.JAVA_LONG_UNALIGNED, start + (long) index * Long.BYTES, word);
    }

    /** Returns a new view of the first elements. */
    final MemorySegment view(int count) {
        return length == 0 ? MemorySegment.NULL : memory.asSlice(start, count * elementBytes);
    }

    /** Returns a span like this at the start of other memory, with the first elements copied. */
    final Span copyAt(MemorySegment place, int count) {
        Span copy = blank();
        copy.memory = place;
        copy.length = length;
        copyTo(0, copy, 0, count);
        return copy;
    }

    /** Returns a span of the same class with no memory. */
    Span blank() {
        return new Span(elementBytes);
    }

    /** Goes to a new place, and takes along as many elements as fit there. */
    final void moveTo(MemorySegment newMemory, long newStart, int newLength) {
        MemorySegment.copy(
                memory, start, newMemory, newStart, Math.min(length, newLength) * elementBytes);
        memory = newMemory;
        start = newStart;
        length = newLength;
    }

    /**
     * Lets go of the memory, so that an operation still under way cannot reach its next owner's
     * bytes.
     */
    final void detach() {
        memory = NOWHERE;
        start = 0;
        length = 0;
    }

    /** Fills the elements from an index on with zeros. */
    final void clearFrom(int index) {
        Views.fill(memory, start + index * elementBytes, (length - index) * elementBytes, (byte) 0);
    }

    @Override
    public final void copyTo(int from, Object target, int to, int count) {
        long offset = offsetOf(from, count);
        if (!(target instanceof Span span)) {
            MemorySegment.copy(memory, layoutOf(target), offset, target, to, count);
        } else if (count > 0) {
            MemorySegment.copy(
                    memory, offset, span.memory, span.offsetOf(to, count), count * elementBytes);
        }
    }

    @Override
    protected final void copyFromHeap(Object source, int from, int to, int count) {
        // Even an empty copy is refused by NOWHERE.
        if (count > 0) {
            MemorySegment.copy(source, from, memory, layoutOf(source), offsetOf(to, count), count);
        }
    }

    private long offsetOf(int index, int count) {
        return start + Objects.checkFromIndexSize(index, count, length) * elementBytes;
    }

    private static ValueLayout layoutOf(Object array) {
        return switch (array) {
            case byte[] _ -> ValueLayout.JAVA_BYTE;
            case short[] _ -> ValueLayout.JAVA_SHORT_UNALIGNED;
            case char[] _ -> ValueLayout.JAVA_CHAR_UNALIGNED;
            case int[] _ -> ValueLayout.JAVA_INT_UNALIGNED;
            case long[] _ -> ValueLayout.JAVA_LONG_UNALIGNED;
            case float[] _ -> ValueLayout.JAVA_FLOAT_UNALIGNED;
            case double[] _ -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
            default ->
                    throw new IllegalArgumentException(
                            "a span cannot copy " + array.getClass().getSimpleName());
        };
    }
}
