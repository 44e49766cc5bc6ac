package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.Budget;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rounds each small request up to one of 24 sizes, and keeps a pool for each. Choose it, on top of
 * a {@link GeneralAllocator}, for many short-lived blocks of mixed small sizes: they then cannot
 * splinter its space.
 *
 * <p>Sizes go up by 16 to 256 bytes, and then by a quarter of a doubling to {@value
 * #MAX_BLOCK_BYTES}. A class takes a chunk of 16 KiB when it is full, and keeps it until {@link
 * #trim}, or until a request would otherwise be refused. A larger request, padding included, goes
 * straight to the allocator beneath. Allocating and freeing take constant time, and a record takes
 * 44 bytes of heap. A free cell keeps its record until its chunk is given back.
 */
public final class SmallBlockAllocator extends CellAllocator {
    /** The largest block that lies in a pool. */
    public static final int MAX_BLOCK_BYTES = 1024;

    private static final long CHUNK_BYTES = 16 << 10;
    private static final int STEP = 16;
    private static final int[] SIZES =
            IntStream.iterate(
                            STEP,
                            size -> size <= MAX_BLOCK_BYTES,
                            size -> size + (size < 256 ? STEP : Integer.highestOneBit(size) / 4))
                    .toArray();

    /** For each size in steps, rounded up, its class. */
    private static final byte[] CLASSES = new byte[MAX_BLOCK_BYTES / STEP + 1];

    static {
        for (int steps = 1; steps < CLASSES.length; steps++) {
            CLASSES[steps] =
                    (byte)
                            (CLASSES[steps - 1]
                                    + (SIZES[CLASSES[steps - 1]] < steps * STEP ? 1 : 0));
        }
    }

    /**
     * The chunk that {@link #expand} has just taken for a large block. Its note is NONE, for no
     * class.
     */
    private @Nullable Chunk pending;

    /** Makes an allocator that takes its chunks from the system. It holds none yet. */
    public SmallBlockAllocator(Budget budget) {
        super(Source.ofBlocks(budget), SIZES.length);
    }

    /** Makes an allocator that takes its chunks from another. It holds none yet. */
    public SmallBlockAllocator(Allocator parent) {
        super(Source.of(parent), SIZES.length);
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        int sizeClass = classFor(size, alignment, alignmentOffset);
        if (sizeClass != NONE) {
            return placeIn(sizeClass, alignment, alignmentOffset);
        }
        Chunk chunk = pending;
        pending = null;
        return chunk == null ? NONE : recordWhole(chunk, 0);
    }

    @Override
    boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        int sizeClass = classFor(size, alignment, alignmentOffset);
        if (sizeClass == NONE) {
            pending = takeChunk(size, alignment, alignmentOffset, lifetime);
        } else {
            addChunk(sizeClass, CHUNK_BYTES, STEP, Lifetime.TEMPORARY);
        }
        return true;
    }

    @Override
    void release(int slot) {
        if (chunkOf(slot).note == NONE) {
            releaseWhole(slot);
        } else {
            super.release(slot);
        }
    }

    @Override
    void discard(int slot) {
        if (chunkOf(slot).note == NONE) {
            discardWhole(slot);
        } else {
            super.discard(slot);
        }
    }

    @Override
    boolean endsViewsOf(long block) {
        Chunk chunk = chunkOf(slotOf(block));
        return chunk.note == NONE && chunks.source.endsViewsOf(chunk);
    }

    @Override
    long cellBytes(int sizeClass) {
        return SIZES[sizeClass];
    }

    @Override
    boolean keeps(int chunk) {
        return false;
    }

    private static int classFor(long size, long alignment, long alignmentOffset) {
        long needed = size + Source.mostPadding(STEP, alignment, alignmentOffset);
        return needed > MAX_BLOCK_BYTES ? NONE : CLASSES[((int) needed + STEP - 1) / STEP];
    }
}
