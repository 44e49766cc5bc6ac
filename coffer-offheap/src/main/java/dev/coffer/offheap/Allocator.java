package dev.coffer.offheap;

import dev.coffer.memory.BlockMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.MemoryOwner;
import dev.coffer.memory.MemorySource;
import dev.coffer.offheap.internal.Views;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.nio.ByteBuffer;

/**
 * Gives out blocks of memory outside the heap, and takes them back. A block is a {@linkplain
 * dev.coffer.Handle handle}, so a double free, another allocator's block and a block from before a
 * reset all throw. An allocator's records lie on the heap, where no write through a view can reach
 * them.
 *
 * <p>An allocator takes its memory in chunks, from the system or from another allocator. Those and
 * its records are charged to its budget. Once the records have grown to the most blocks that were
 * live at once, allocating and freeing make no garbage; the two kinds that go to the system for
 * each block are the exception. An allocator is for one thread at a time.
 *
 * <p><b>A view is not checked against its block's life.</b> Once the block is freed, reset or
 * moved, its view reads and writes whatever lies there now, which may be another block. Once the
 * memory has gone back to the system, the view throws {@link IllegalStateException}. Neither can
 * crash Java code. Native code has no such check, even when it is given a buffer: LWJGL can crash
 * the JVM on that of a freed block. The views of off-heap lists do end with their blocks.
 */
public sealed interface Allocator extends MemorySource, MemoryOwner, SegmentAllocator, AutoCloseable
        permits AbstractAllocator {
    /** The alignment of a block that names none. It suits every primitive and 128-bit vector. */
    long DEFAULT_ALIGNMENT = 16;

    /**
     * Returns a new block, whose bytes are whatever was there before. If there is no room, the
     * budget's handler is called first.
     *
     * @param size from 0 to below 2<sup>46</sup> bytes
     * @param alignment a power of two, up to 2<sup>30</sup>
     * @param alignmentOffset the byte of the block that is aligned, such as the first after a
     *     header
     * @throws dev.coffer.memory.BudgetExceededException if there is still no room; all blocks are
     *     as they were
     */
    long allocateBlock(long size, long alignment, long alignmentOffset, Lifetime lifetime);

    /** Returns a new temporary block whose start is aligned. */
    default long allocateBlock(long size, long alignment) {
        return allocateBlock(size, alignment, 0, Lifetime.TEMPORARY);
    }

    /** Returns a new temporary block with the {@link #DEFAULT_ALIGNMENT}. */
    default long allocateBlock(long size) {
        return allocateBlock(size, DEFAULT_ALIGNMENT);
    }

    /**
     * Takes a block back, or throws if it is not live or belongs to a container or another
     * allocator.
     */
    void free(long block);

    /** Returns a view of a new block of zeros. {@link #free(MemorySegment)} takes it back. */
    @Override
    MemorySegment allocate(long size, long alignment);

    /** Takes back the very segment that one of the {@code allocate} methods returned. */
    void free(MemorySegment segment);

    /** Returns whether a handle names a block of this allocator. It accepts any number. */
    boolean isLive(long block);

    /** Returns the size that a block was asked for with. */
    long sizeOf(long block);

    /** Returns a view of the whole chunk that a block lies in, without allocating. */
    MemorySegment memoryOf(long block);

    /** Returns where a block starts in {@link #memoryOf its chunk}. */
    long offsetOf(long block);

    /** Returns a block's address, for native code. */
    long addressOf(long block);

    /** Returns a new view of exactly a block. */
    default MemorySegment segment(long block) {
        return memoryOf(block).asSlice(offsetOf(block), sizeOf(block));
    }

    /** Returns a new direct buffer over exactly a block, in the machine's byte order. */
    default ByteBuffer buffer(long block) {
        return Views.bufferOf(segment(block));
    }

    /**
     * Returns whether blocks can be read and stay put, as containers and stacked allocators need.
     */
    boolean isStable();

    /** Returns the number of live blocks. */
    int blockCount();

    /** Returns the sum of the live blocks' sizes. */
    @Override
    long usedBytes();

    /** Returns the bytes in this allocator's chunks, used or not. */
    @Override
    long capacityBytes();

    /** Returns a new map of the blocks and the gaps. It sorts the blocks, and changes nothing. */
    @Override
    BlockMap blockMap();

    /**
     * Frees every block at once. A container or an allocator that lay in one throws from then on.
     */
    void reset();

    /** Gives back the chunks that were added since the first and hold no block. */
    @Override
    void trim();

    /** Returns the budget that is charged. */
    @Override
    Budget budget();

    /** Returns the name that reports and errors use; by default that of the class. */
    String name();

    /**
     * Sets the name that reports and errors use. Until the first block, it changes the handles too.
     */
    void setName(String name);

    /**
     * Does {@link #reset}, and gives all memory back for good. Memory that a native call or a
     * channel is using stays, and this throws; closing again gives that back, and otherwise does
     * nothing.
     *
     * @throws LeakException naming the blocks that were live, once all that is done. The linear
     *     allocators, whose blocks are not meant to be freed, do not throw it.
     */
    @Override
    void close();
}
