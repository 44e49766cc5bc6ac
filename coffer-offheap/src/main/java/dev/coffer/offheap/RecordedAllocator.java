package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.Account;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.offheap.internal.Tenant;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An allocator that keeps a record of each block. A subclass only says where a block goes.
 *
 * <p>A budget's handler may free, allocate, reset or close. So it only ever runs between attempts
 * to place a block, when everything here is consistent, and each attempt starts afresh.
 */
public abstract sealed class RecordedAllocator extends AbstractAllocator
        permits LinearAllocator, CellAllocator, RangeAllocator, ChunkPerBlockAllocator {
    /** A cache line. */
    static final long CHUNK_ALIGNMENT = 64;

    /** The most records that placing one block takes. */
    static final int RECORDS_PER_BLOCK = 2;

    /** Fewer records than this cost too little to copy or to walk for any cleverness. */
    private static final int FEW_RECORDS = 64;

    final Records records = new Records();
    final Chunks chunks;

    int blockCount;
    long usedBytes;

    /** The lists' ended pages that a native call or a channel has kept from going back. */
    @Nullable ViewPages pagesInUse;

    /** Null while this is open. */
    private @Nullable String closedBecause;

    private String resetReason;
    private String closeReason;
    private long recordBytes;

    RecordedAllocator(Source source) {
        this(source, null);
    }

    @SuppressWarnings("this-escape") // The chunks only keep it, and the name is the class's.
    RecordedAllocator(Source source, @Nullable Account shared) {
        super(source.budget(), shared);
        this.chunks = new Chunks(this, source);
        this.resetReason = name() + " was reset";
        this.closeReason = name() + " was closed";
        renumber();
    }

    @Override
    public final long allocateBlock(
            long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        Requests.check(size, alignment, alignmentOffset);
        Objects.requireNonNull(lifetime, "lifetime");
        int slot = place(size, alignment, alignmentOffset, lifetime);
        if (slot == NONE) {
            slot = Shortage.makeRoomAndPlace(this, size, alignment, alignmentOffset, lifetime);
        }
        blockCount++;
        usedBytes += size;
        return records.issue(slot, size);
    }

    @Override
    public final void free(long block) {
        int slot = slotOf(block);
        Tenant tenant = records.tenant(slot);
        if (tenant != null) {
            throw new IllegalArgumentException(
                    "this block of "
                            + name()
                            + " holds "
                            + tenant.name()
                            + ": release that instead");
        }
        release(slot);
    }

    @Override
    public final boolean isLive(long block) {
        return records.find(block) != NONE;
    }

    @Override
    public final long sizeOf(long block) {
        return records.size(slotOf(block));
    }

    @Override
    public final MemorySegment memoryOf(long block) {
        int slot = slotOf(block);
        checkViewable(slot);
        return chunkOf(slot).memory;
    }

    @Override
    public final long offsetOf(long block) {
        int slot = slotOf(block);
        return records.address(slot) - chunkOf(slot).memory.address();
    }

    @Override
    public final long addressOf(long block) {
        int slot = slotOf(block);
        checkViewable(slot);
        return records.address(slot);
    }

    @Override
    public final int blockCount() {
        return blockCount;
    }

    @Override
    public final long usedBytes() {
        return usedBytes;
    }

    @Override
    public final long capacityBytes() {
        return chunks.bytes();
    }

    /**
     * Makes records for so many blocks in all, so that allocating them makes no garbage. A linear
     * allocator counts the freed blocks that lie below a live one too, and a small-block allocator
     * its free cells.
     */
    public final void ensureBlocks(int count) {
        if (count < 0 || count > Records.MAX_CAPACITY / 4) {
            throw new IllegalArgumentException("an allocator cannot plan for " + count + " blocks");
        }
        int needed = recordsFor(count) + RECORDS_PER_BLOCK;
        int held = records.capacity();
        // By half at least, if the budget allows, so that calling this in a loop stays cheap.
        int ample = Math.min(held + held / 2, Records.MAX_CAPACITY);
        boolean takesMore =
                needed > held
                        && held >= FEW_RECORDS
                        && bytesFor(ample) <= budget().availableBytes();
        growRecords(takesMore ? Math.max(needed, ample) : needed);
    }

    @Override
    public final void reset() {
        checkOpen();
        dropBlocks(resetReason);
    }

    @Override
    public final void trim() {
        ViewPages.retry(this);
        trimChunks();
    }

    @Override
    public final void setName(String name) {
        rename(name);
        if (records.isUnused()) {
            renumber();
        }
    }

    /** Sets the name, and leaves the handles as they are. */
    void rename(String name) {
        super.setName(name);
        resetReason = name + " was reset";
        closeReason = name + " was closed";
    }

    @Override
    public final void close() {
        LeakException leak =
                isOpen() && blockCount > 0 && reportsLeaks() ? LeakException.of(this) : null;
        shutDown(closeReason);
        ViewPages.retry(this);
        try {
            chunks.giveAll();
            if (pagesInUse != null) {
                throw new IllegalStateException(
                        "a native call or a channel is using a view of a list of "
                                + name()
                                + ": close again once that has ended");
            }
        } catch (IllegalStateException beneath) {
            if (leak != null) {
                beneath.addSuppressed(leak);
            }
            throw beneath;
        }
        if (leak != null) {
            throw leak;
        }
    }

    /**
     * Checks every invariant of the records, at a cost that follows their number.
     *
     * @throws IllegalStateException naming the first that is broken
     */
    public final void validate() {
        checkOpen();
        int count = 0;
        long bytes = 0;
        for (int slot = 0; slot < records.top; slot++) {
            if (records.isLive(slot)) {
                Chunk chunk = chunkOf(slot);
                long address = records.address(slot);
                require(
                        chunk.isHeld
                                && address >= chunk.address
                                && address + records.size(slot) <= chunk.end(),
                        "a block is outside its chunk");
                count++;
                bytes += records.size(slot);
            }
        }
        require(count == blockCount && bytes == usedBytes, "the counts disagree with the blocks");
        validateSpace();
    }

    /**
     * Finds room in the chunks in hand, sets a slot's address and chunk, and returns the slot.
     * Returns NONE if there is no room, or no record to spare, as is so once this is closed. No
     * foreign code may run.
     */
    abstract int place(long size, long alignment, long alignmentOffset, Lifetime lifetime);

    /** Takes a chunk that has room for a block, or returns false if this allocator may not. */
    abstract boolean expand(long size, long alignment, long alignmentOffset, Lifetime lifetime);

    /** Frees a live block with no tenant: ends its handle, and makes its space free. */
    abstract void release(int slot);

    /** Runs for each block that a reset ends, before {@link #reclaimAll}. */
    void discard(int slot) {}

    /** Does the work of {@link #trim}, at a cost that follows what was freed since the last. */
    abstract void trimChunks();

    /** Makes {@link #place} find nothing from now on. */
    abstract void forgetSpace();

    /**
     * Makes all space free. Every handle has ended, unless the subclass {@link #endsHandlesItself}.
     */
    abstract void reclaimAll();

    /** Describes the chunks anew, once a reset has taken all records back. */
    void restartSpace() {}

    /** Returns what to tell the caller when there is no room. */
    String advice() {
        return "Free something, make it larger, or pass Overflow.SPILL";
    }

    /**
     * Rearranges what is in hand when a block does not fit, and returns whether that changed
     * anything.
     */
    boolean tidy(long size) {
        long before = capacityBytes();
        trim();
        return capacityBytes() < before;
    }

    /** Runs when the allocator beneath has ended a chunk, which is forgotten already. */
    void lost(Chunk chunk, String reason) {
        shutDown(reason);
    }

    /** Runs when the source has given a chunk. */
    void took(Chunk chunk) {}

    /** Runs when the source has taken a chunk back, before anything else can use its bytes. */
    void gaveBack(Chunk chunk) {}

    boolean endsHandlesItself() {
        return false;
    }

    boolean reportsLeaks() {
        return true;
    }

    /** Throws unless a block may be read and written now. */
    void checkViewable(int slot) {}

    /** Returns the records that so many blocks may take. */
    int recordsFor(int blocks) {
        return blocks;
    }

    /** Returns what a slot takes in the subclass's own arrays. */
    int bytesPerRecord() {
        return 0;
    }

    /** Returns what the subclass's tables take, however many records there are. */
    int tableBytes() {
        return 0;
    }

    /** Gives the subclass's own arrays so many slots. */
    void resizeRecords(int capacity) {}

    void validateSpace() {}

    /** Returns where the space that a live block keeps from others begins, padding included. */
    long spaceStart(int slot) {
        return records.start(slot);
    }

    /** Returns the length of that space. */
    abstract long spaceBytes(int slot);

    @Override
    final List<RecordedAllocator> parts() {
        return List.of(this);
    }

    @Override
    final RecordedAllocator holderOf(long block) {
        return this;
    }

    /** Returns whether a live block is all of an arena, so that its views throw once it ends. */
    boolean endsViewsOf(long block) {
        return false;
    }

    /** Returns what a report calls a live block. */
    String describe(int slot) {
        Tenant tenant = records.tenant(slot);
        return String.format(
                Locale.ROOT,
                "%s, %,d bytes",
                tenant == null ? "a block" : tenant.name(),
                records.size(slot));
    }

    /** Returns the live slots, in the order that a report lists them. */
    IntStream leakedSlots() {
        return IntStream.range(0, records.top).filter(records::isLive);
    }

    String describeLeak(int slot) {
        return describe(slot);
    }

    String nameOf(Chunk chunk) {
        return "a chunk of " + name();
    }

    @Override
    final void setTenant(long block, @Nullable Tenant tenant) {
        records.setTenant(slotOf(block), tenant);
    }

    @Override
    final void vacate(long block) {
        int slot = slotOf(block);
        Tenant tenant = records.tenant(slot);
        records.setTenant(slot, null);
        try {
            release(slot);
        } finally {
            if (isLive(block)) {
                records.setTenant(slot, tenant);
            }
        }
    }

    /** Takes the first chunk, from a constructor. If that fails, nothing stays charged. */
    final void start(Runnable takeFirstChunk) {
        boolean started = false;
        try {
            ensureRecords();
            takeFirstChunk.run();
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    /** Takes a chunk to carve, and leaves records to describe it with. */
    final Chunk takeChunk(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        Chunk chunk = chunks.take(size, alignment, alignmentOffset, lifetime);
        if (!records.has(RECORDS_PER_BLOCK)) {
            // A handler has used them up. Growing them could run it again, with this chunk not yet
            // listed.
            chunks.give(chunk);
            ensureRecords();
            return takeChunk(size, alignment, alignmentOffset, lifetime);
        }
        return chunk;
    }

    /** Records a block that is all of a chunk but for a margin before it. */
    final int recordWhole(Chunk chunk, long margin) {
        int slot = records.take();
        records.setChunk(slot, chunk.number);
        records.setStart(slot, chunk.address);
        records.setAddress(slot, chunk.address + margin);
        return slot;
    }

    /** Frees such a block, unless its chunk's source refuses to take that back. */
    final void releaseWhole(int slot) {
        Chunk chunk = chunkOf(slot);
        try {
            chunks.give(chunk);
        } finally {
            if (!chunk.isHeld) {
                endBlock(slot);
                records.give(slot);
            }
        }
    }

    /** Drops such a block, whose handle a reset has ended. Its chunk is discarded. */
    final void discardWhole(int slot) {
        chunks.discard(chunkOf(slot));
        records.give(slot);
    }

    final int slotOf(long block) {
        int slot = records.find(block);
        if (slot == NONE) {
            checkOpen();
            throw records.rejection(block, name());
        }
        return slot;
    }

    final Chunk chunkOf(int slot) {
        return chunks.get(records.chunk(slot));
    }

    final void endBlock(int slot) {
        records.end(slot);
        blockCount--;
        usedBytes -= records.size(slot);
    }

    /** Ends a live block that its owner has not freed, and tells its tenant. */
    final void evict(int slot, String reason) {
        Tenant tenant = records.tenant(slot);
        endBlock(slot);
        if (tenant != null) {
            records.setTenant(slot, null);
            tenant.evict(reason);
        }
    }

    final boolean isOpen() {
        return closedBecause == null;
    }

    final void checkOpen() {
        if (closedBecause != null) {
            throw new IllegalStateException(
                    name() + " cannot be used: " + closedBecause + ". Make a new allocator");
        }
    }

    final void require(boolean invariant, String otherwise) {
        if (!invariant) {
            throw new IllegalStateException(
                    name()
                            + " is corrupt: "
                            + otherwise
                            + ". Check that only one thread uses it at a time; if so, report this"
                            + " as a bug");
        }
    }

    final void ensureRecords() {
        while (!records.has(RECORDS_PER_BLOCK)) {
            if (records.capacity() == Records.MAX_CAPACITY) {
                throw full(0, "It has as many blocks as it can number");
            }
            growRecords(Math.clamp(2L * records.capacity(), 8, Records.MAX_CAPACITY));
        }
    }

    private void growRecords(int capacity) {
        checkOpen();
        if (capacity <= records.capacity()) {
            return;
        }
        long bytes = bytesFor(capacity);
        account.charge(bytes);
        long unneeded = bytes;
        try {
            checkOpen();
            if (capacity > records.capacity()) {
                resizeRecords(capacity);
                records.grow(capacity);
                unneeded = recordBytes;
                recordBytes = bytes;
            }
        } finally {
            account.credit(unneeded);
        }
    }

    /** Sets this allocator's handles apart by its name. It must have given out none. */
    final void renumber() {
        records.numberFrom(
                Numbering.OF_THIS_PROCESS.firstNumber(
                        getClass().getSimpleName(), name(), budget().path()));
    }

    private long bytesFor(int recordCount) {
        return (long) recordCount * (Records.BYTES + bytesPerRecord()) + tableBytes();
    }

    private void dropBlocks(String reason) {
        long fairWalk = FEW_RECORDS + 8L * blockCount;
        int slot = records.top;
        if (records.hasTenants() || !endsHandlesItself()) {
            while (blockCount > 0 && --slot >= 0) {
                if (records.isLive(slot)) {
                    evict(slot, reason);
                    if (isOpen()) {
                        discard(slot);
                    }
                }
            }
        }
        blockCount = 0;
        usedBytes = 0;
        if (isOpen()) {
            reclaimAll();
            // Or every later reset would pay for the most blocks that there ever were.
            if (records.top - slot > fairWalk && records.restart()) {
                restartSpace();
            }
        }
    }

    /**
     * Ends every block and the records. The chunks stay until {@link #close}, or until they are
     * lost.
     */
    private void shutDown(String reason) {
        if (isOpen()) {
            closedBecause = reason;
            dropBlocks(reason);
            forgetSpace();
            records.release();
            account.credit(recordBytes);
            try {
                resizeRecords(0);
            } catch (OutOfMemoryError noRoomForEmptyArrays) {
                // The old arrays then go with this object, and the chunks must still go back.
            }
        }
    }

    final BudgetExceededException full(long size, String advice) {
        return account.announce(new AllocatorFullException(this, size, advice));
    }
}
