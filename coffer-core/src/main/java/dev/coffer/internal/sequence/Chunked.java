package dev.coffer.internal.sequence;

import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Moves a segmented list's elements, which lie in {@code chunks} of {@code 1 << shift} each. The
 * chunks are arrays of any one type. The caller has checked every range.
 */
public final class Chunked {
    private static final int MAX_SHIFT = 30;

    private Chunked() {}

    /** Returns a list's layout for each shift. */
    public static StorageLayout[] layoutsOf(Class<?> list, ArrayType<?> type) {
        StorageLayout bare = StorageLayout.of(ObjectSize.of(list), ArrayType.MAX_LENGTH);
        StorageLayout[] layouts = new StorageLayout[MAX_SHIFT + 1];
        Arrays.setAll(layouts, shift -> bare.plusChunks(type, 1 << shift));
        return layouts;
    }

    public static int shiftFor(int chunkSize) {
        if (chunkSize < 1 || Integer.bitCount(chunkSize) != 1) {
            throw new IllegalArgumentException(
                    "the chunk size must be a power of two, not " + chunkSize);
        }
        return Integer.numberOfTrailingZeros(chunkSize);
    }

    @SuppressWarnings("NullAway") // Every index below the capacity has a chunk.
    public static Object chunkOf(@Nullable Object[] chunks, int shift, int index) {
        return chunks[index >>> shift];
    }

    public static int offsetOf(int shift, int index) {
        return index & ((1 << shift) - 1);
    }

    /** Copies so many values of an array to the indexes from one on. */
    public static void copyIn(
            @Nullable Object[] chunks, int shift, int index, Object values, int from, int count) {
        for (int done = 0; done < count; ) {
            int next = index + done;
            int run = runFrom(shift, next, count - done);
            System.arraycopy(
                    values, from + done, chunkOf(chunks, shift, next), offsetOf(shift, next), run);
            done += run;
        }
    }

    /** Copies so many elements from an index on into an array, starting at an index of it. */
    public static void copyOut(
            @Nullable Object[] chunks, int shift, int index, Object target, int at, int count) {
        for (int done = 0; done < count; ) {
            int next = index + done;
            int run = runFrom(shift, next, count - done);
            System.arraycopy(
                    chunkOf(chunks, shift, next), offsetOf(shift, next), target, at + done, run);
            done += run;
        }
    }

    /** Copies elements, first ones first, to another list or to lower indexes of the same one. */
    public static void copyForward(
            @Nullable Object[] source,
            int sourceShift,
            int from,
            @Nullable Object[] target,
            int targetShift,
            int to,
            int count) {
        for (int done = 0; done < count; ) {
            int next = from + done;
            int run = runFrom(sourceShift, next, count - done);
            Object chunk = chunkOf(source, sourceShift, next);
            copyIn(target, targetShift, to + done, chunk, offsetOf(sourceShift, next), run);
            done += run;
        }
    }

    /** Moves the elements {@code [from..to)} a distance towards the end, last ones first. */
    public static void moveBack(
            @Nullable Object[] chunks, int shift, int from, int to, int distance) {
        for (int end = to; end > from; ) {
            int lowerOffset =
                    Math.min(offsetOf(shift, end - 1), offsetOf(shift, end - 1 + distance));
            int run = Math.min(end - from, lowerOffset + 1);
            end -= run;
            System.arraycopy(
                    chunkOf(chunks, shift, end),
                    offsetOf(shift, end),
                    chunkOf(chunks, shift, end + distance),
                    offsetOf(shift, end + distance),
                    run);
        }
    }

    /** Drops the references at the indexes {@code [from..to)} of a list of objects. */
    public static void forget(@Nullable Object[] chunks, int shift, int from, int to) {
        for (int index = from; index < to; ) {
            int run = runFrom(shift, index, to - index);
            int offset = offsetOf(shift, index);
            Arrays.fill((Object[]) chunkOf(chunks, shift, index), offset, offset + run, null);
            index += run;
        }
    }

    /** Returns how many of {@code count} elements from an index on lie in its chunk. */
    private static int runFrom(int shift, int index, int count) {
        return Math.min(count, (1 << shift) - offsetOf(shift, index));
    }
}
