package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.Account;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives out each block right after the last, and takes them all back at once. Choose it for what
 * lives one frame or one task: it is the fastest, and cannot fragment.
 *
 * <p>Allocating takes constant time, and so does {@link #reset} unless it has spilled, or
 * containers or other allocators lie in it. A freed block's space comes back only once every later
 * block is gone too. A record takes 44 bytes of heap for each block since the last reset.
 */
public final class LinearAllocator extends RecordedAllocator {
    private final long chunkBytes;
    private final Overflow overflow;

    // The chunks that were spilled into and have been left, of the usual size and of any larger.
    private final ChunkStack spares = new ChunkStack(chunks);
    private final ChunkStack largeSpares = new ChunkStack(chunks);

    // Slots are a stack in the order of the blocks. A slot's start and link say where the next
    // block would have gone before it came. The note of a chunk in use is the chunk before it.
    private Chunk current;
    private long cursor;
    private long end;

    private String rewindReason = "LinearAllocator was rewound";

    /** Makes an allocator of so many bytes, taken now from the system. It refuses when full. */
    public LinearAllocator(Budget budget, long bytes) {
        this(budget, bytes, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further chunks from the system. */
    public LinearAllocator(Budget budget, long bytes, Overflow overflow) {
        this(Source.of(budget), bytes, overflow);
    }

    /** Makes an allocator of so many bytes, in one block of another. It refuses when full. */
    public LinearAllocator(Allocator parent, long bytes) {
        this(parent, bytes, Overflow.REFUSE);
    }

    /** Makes one that refuses when full, or spills into further blocks of the other. */
    public LinearAllocator(Allocator parent, long bytes, Overflow overflow) {
        this(Source.of(parent), bytes, overflow);
    }

    LinearAllocator(Source source, long bytes, Overflow overflow) {
        this(source, bytes, overflow, null);
    }

    LinearAllocator(Source source, long bytes, Overflow overflow, @Nullable Account shared) {
        super(source, shared);
        this.chunkBytes = Requests.checkedSize(bytes, "the capacity");
        this.overflow = Objects.requireNonNull(overflow, "overflow");
        this.current = new Chunk(this, NONE);
        start(() -> enter(takeChunk(bytes, CHUNK_ALIGNMENT, 0, Lifetime.PERMANENT)));
    }

    /** Returns a place to {@link #rewind} to. It is a block of no bytes. */
    public long mark() {
        return allocateBlock(0, 1);
    }

    /**
     * Frees a mark, or any other block, and every block that came after it. It costs their number.
     *
     * @throws java.util.NoSuchElementException if the mark is gone already
     */
    public void rewind(long mark) {
        int first = slotOf(mark);
        for (int slot = records.top - 1; slot >= first; slot--) {
            if (records.isLive(slot)) {
                evict(slot, rewindReason);
            }
        }
        popDead();
    }

    /** Returns the bytes that are left in the current chunk, before any padding. */
    public long remainingBytes() {
        return end - cursor;
    }

    @Override
    void rename(String name) {
        super.rename(name);
        rewindReason = name + " was rewound";
    }

    @Override
    void trimChunks() {
        while (!largeSpares.isEmpty()) {
            largeSpares.giveTop();
        }
        while (!spares.isEmpty()) {
            spares.giveTop();
        }
    }

    @Override
    int place(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        long address = Source.alignUp(cursor, alignment, alignmentOffset);
        int slot = records.top;
        if (address + size > end || slot == records.capacity() || records.isSpent(slot)) {
            return placeFurtherOn(size, alignment, alignmentOffset);
        }
        return push(slot, current.number, cursor, address, size);
    }

    @Override
    boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (records.top == records.capacity()) {
            // Retired slots have used up the records, and there may be room once they have grown.
            return true;
        }
        if (overflow == Overflow.REFUSE) {
            return false;
        }
        long needed = size + Source.mostPadding(CHUNK_ALIGNMENT, alignment, alignmentOffset);
        if (!largeSpares.isEmpty()) {
            // Each one that goes leaves its turn to a larger, so frames that repeat soon settle.
            do {
                largeSpares.giveTop();
            } while (!largeSpares.isEmpty() && largeSpares.peek().size < needed);
            if (!largeSpares.isEmpty()) {
                return true;
            }
            needed = chunks.source.withHeadroom(needed);
        }
        setAside(takeChunk(Math.max(chunkBytes, needed), CHUNK_ALIGNMENT, 0, Lifetime.TEMPORARY));
        return true;
    }

    @Override
    void release(int slot) {
        endBlock(slot);
        popDead();
    }

    @Override
    void reclaimAll() {
        records.top = 0;
        while (current.note != NONE) {
            leave();
        }
        cursor = current.address;
    }

    @Override
    void forgetSpace() {
        end = cursor;
        spares.clear();
        largeSpares.clear();
    }

    @Override
    boolean endsHandlesItself() {
        return true;
    }

    @Override
    boolean reportsLeaks() {
        return false;
    }

    /** The first block of a chunk has its slot's start in the chunk before. */
    @Override
    long spaceStart(int slot) {
        return records.next(slot) == records.chunk(slot)
                ? records.start(slot)
                : chunkOf(slot).address;
    }

    @Override
    long spaceBytes(int slot) {
        return records.address(slot) + records.size(slot) - spaceStart(slot);
    }

    @Override
    String advice() {
        return "Reset it sooner, make it larger, or pass Overflow.SPILL";
    }

    private int push(int slot, int formerChunk, long formerCursor, long address, long size) {
        records.setStart(slot, formerCursor);
        records.setNext(slot, formerChunk);
        records.setChunk(slot, current.number);
        records.setAddress(slot, address);
        records.top = slot + 1;
        cursor = address + size;
        return slot;
    }

    /** Passes over retired slots, and goes on to a spare chunk if need be. */
    private int placeFurtherOn(long size, long alignment, long alignmentOffset) {
        while (records.top < records.capacity() && records.isSpent(records.top)) {
            int retired = push(records.top, current.number, cursor, cursor, 0);
            if (records.isLive(retired)) {
                records.end(retired);
            }
        }
        if (records.top == records.capacity()) {
            return NONE;
        }
        int formerChunk = current.number;
        long formerCursor = cursor;
        if (Source.alignUp(cursor, alignment, alignmentOffset) + size > end) {
            ChunkStack stack =
                    topHolds(spares, size, alignment, alignmentOffset) ? spares : largeSpares;
            if (!topHolds(stack, size, alignment, alignmentOffset)) {
                return NONE;
            }
            enter(stack.pop());
            current.note = formerChunk;
        }
        return push(
                records.top,
                formerChunk,
                formerCursor,
                Source.alignUp(cursor, alignment, alignmentOffset),
                size);
    }

    private static boolean topHolds(
            ChunkStack stack, long size, long alignment, long alignmentOffset) {
        return !stack.isEmpty()
                && Source.alignUp(stack.peek().address, alignment, alignmentOffset) + size
                        <= stack.peek().end();
    }

    private void setAside(Chunk chunk) {
        (chunk.size > chunkBytes ? largeSpares : spares).push(chunk);
    }

    /** Goes back to the chunk before the current one. */
    private void leave() {
        setAside(current);
        enter(chunks.get(current.note));
    }

    private void popDead() {
        while (records.top > 0 && !records.isLive(records.top - 1)) {
            int slot = --records.top;
            if (records.next(slot) != current.number) {
                leave();
            }
            cursor = records.start(slot);
        }
    }

    private void enter(Chunk chunk) {
        current = chunk;
        cursor = chunk.address;
        end = chunk.end();
    }
}
