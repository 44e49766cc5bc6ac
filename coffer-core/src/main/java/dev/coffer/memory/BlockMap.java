package dev.coffer.memory;

import java.util.List;

/**
 * Where the blocks of an allocator lie, with its chunks laid end to end. A block counts with its
 * padding. {@link BlockMapBuilder} makes one.
 *
 * @param bytes the length of all the chunks
 * @param blockCount the live blocks
 * @param freeBytes the bytes in no block
 * @param gapCount the runs of free bytes; none passes from one chunk to the next
 * @param largestGap the length of the longest
 * @param folded false if each stretch is one block or one gap; true if those were more than {@link
 *     #MAX_STRETCHES}, and the stretches are equal parts of the whole instead
 * @param stretches in order, and covering every byte
 */
public record BlockMap(
        long bytes,
        int chunkCount,
        int blockCount,
        long freeBytes,
        int gapCount,
        long largestGap,
        boolean folded,
        List<Stretch> stretches) {
    /** Keeps a map small, however many blocks there are. */
    public static final int MAX_STRETCHES = 1024;

    /** So many bytes from an offset on, of which some lie in blocks. */
    public record Stretch(long offset, long bytes, long usedBytes) {}

    /** Copies the stretches. */
    public BlockMap {
        stretches = List.copyOf(stretches);
    }
}
