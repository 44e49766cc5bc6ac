package dev.coffer.offheap.internal;

import dev.coffer.Handle;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ExternalStorage;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.offheap.Allocator;
import dev.coffer.offheap.PageAllocator;
import dev.coffer.offheap.internal.Landlord.Pages;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps all of a container's {@link Span}s in one block. So a growth is one request, the container
 * fits a pool, and no reset or new frame can end a part of it alone.
 *
 * <p>A container holds one of these, returns a span from {@code array(part)}, and ends its
 * constructor with {@code keepOffHeap}. The last span may have elements of any size: its part of
 * the layout then only gives its length.
 *
 * <p>A view of a block would outlive it, and reach the block's next owner. So a list's first view
 * moves its elements to {@link Pages}, which end when the block does. The list keeps the block,
 * which ties it to its allocator's resets and gives a swap a place to put the elements back.
 */
public final class BlockStorage extends ExternalStorage implements Tenant {
    /**
     * Aligns a block as far as its size allows, up to the default, so that a pool of that size can
     * give it.
     */
    private static final long BY_SIZE = 0;

    /** Gives an allocator's landlord, or throws if no container can live in it. */
    private final Function<Allocator, Landlord> landlords;

    private final long alignment;
    private final int zeroedParts;

    @SuppressWarnings("NullAway.Init") // The container's constructor sets it.
    private Allocator allocator;

    @SuppressWarnings("NullAway.Init")
    private Landlord landlord;

    private long block = Handle.NONE;

    /** The block that a resize has left, until it is freed. It has no tenant. */
    private long replaced = Handle.NONE;

    /** Where the elements lie in place of the block, if a view has moved them. */
    private @Nullable Pages pages;

    /** Whether a view has gone out since the elements came to this block. */
    private boolean isViewed;

    /** Whether their address has, so that only a change of capacity may move them. */
    private boolean isPinned;

    /** A view of the whole capacity, kept until the elements move or change owners. */
    private @Nullable ByteBuffer reused;

    private BlockStorage(
            AbstractContainer<?> owner,
            Function<Allocator, Landlord> landlords,
            long alignment,
            int zeroedParts) {
        super(owner);
        this.landlords = landlords;
        this.alignment = alignment;
        this.zeroedParts = zeroedParts;
    }

    /** Returns storage whose new elements are whatever was there before. */
    public static BlockStorage of(
            AbstractContainer<?> owner, Function<Allocator, Landlord> landlords) {
        return aligned(owner, landlords, BY_SIZE);
    }

    /** Returns such storage, whose first element is aligned. */
    public static BlockStorage aligned(
            AbstractContainer<?> owner, Function<Allocator, Landlord> landlords, long alignment) {
        return new BlockStorage(owner, landlords, alignment, 0);
    }

    /** Returns storage for a hash table, whose new control words and keys must be zero. */
    public static BlockStorage ofTable(
            AbstractContainer<?> owner, Function<Allocator, Landlord> landlords) {
        return new BlockStorage(owner, landlords, BY_SIZE, 2);
    }

    /** Returns an allocator after checking that it is an off-heap one. */
    public Allocator checked(MemorySource candidate) {
        if (!(candidate instanceof Allocator offHeap)) {
            throw new IllegalArgumentException(
                    ownerName()
                            + " needs an off-heap Allocator, not "
                            + candidate
                            + ". For a History, pass one to its constructor, or a factory to"
                            + " track()");
        }
        return offHeap;
    }

    public Container<?> container() {
        return owner();
    }

    /**
     * Returns a view of a list's first elements. Other threads may be reading the list, and taking
     * views too.
     */
    public synchronized MemorySegment view(int count) {
        expose();
        if (count > 0 && !isViewed) {
            admitViews();
            // A budget's handler may have changed the list.
            return view(owner().size());
        }
        return span(0).view(count);
    }

    /** Does {@link #view} for all of a list, as a buffer that is kept for the next call. */
    public synchronized ByteBuffer reusedBuffer() {
        expose();
        if (reused == null) {
            while (span(0).length > 0 && !isViewed) {
                admitViews();
            }
            long most = ArrayType.MAX_LENGTH / span(0).elementBytes;
            reused = Views.bufferOf(span(0).view((int) Math.min(span(0).length, most)));
        }
        long bytes = owner().size() * span(0).elementBytes;
        Views.checkFitsBuffer(bytes);
        return reused.clear().limit((int) bytes).order(ByteOrder.nativeOrder());
    }

    /** Returns the address of a list's first element, or zero with no storage. */
    public synchronized long address() {
        expose();
        if (block == Handle.NONE) {
            return 0;
        }
        isPinned = true;
        return span(0).memory.address() + span(0).start;
    }

    /** Ends a list's views before a swap, or throws and leaves its elements as they are. */
    public void endViews() {
        if (!isViewed || isPinned) {
            return;
        }
        if (pages == null) {
            relocate();
        } else {
            span(0).moveTo(allocator.memoryOf(block), allocator.offsetOf(block), span(0).length);
            forgetViews();
        }
    }

    @Override
    public String name() {
        return ownerName();
    }

    @Override
    public void evict(String reason) {
        detach();
        evictOwner(reason);
    }

    @Override
    protected void useAllocator(MemorySource candidate) {
        landlord = landlords.apply(checked(candidate));
        allocator = checked(candidate);
    }

    @Override
    protected MemorySource openScratch(List<Runnable> cleanUps) {
        PageAllocator pages = new PageAllocator(Budget.root("loading"));
        cleanUps.add(pages::close);
        return pages;
    }

    @Override
    protected long bytes() {
        return allocator.sizeOf(block);
    }

    @Override
    protected void moveTo(int capacity) {
        long fresh = capacity == 0 ? Handle.NONE : allocateFor(capacity);
        if (isEvicted()) {
            // The budget's handler has ended the old block. The container throws as it unlocks.
            allocator.free(fresh);
            return;
        }
        packFor(capacity);
        replaced = block;
        if (replaced != Handle.NONE) {
            landlord.setTenant(replaced, null);
        }
        if (capacity == 0) {
            detach();
        } else {
            moveSpansTo(fresh, capacity);
            occupy(fresh);
            forgetViews();
        }
    }

    @Override
    protected void freeReplaced() {
        long former = replaced;
        replaced = Handle.NONE;
        if (former != Handle.NONE) {
            landlord.abandon(former);
        }
    }

    @Override
    protected void exchange(ExternalStorage other) {
        BlockStorage that = (BlockStorage) other;
        long mine = block;
        occupy(that.block);
        that.occupy(mine);

        reused = null;
        that.reused = null;
        Pages myPages = pages;
        pages = that.pages;
        that.pages = myPages;
        boolean wasViewed = isViewed;
        isViewed = that.isViewed;
        that.isViewed = wasViewed;
        boolean wasPinned = isPinned;
        isPinned = that.isPinned;
        that.isPinned = wasPinned;
    }

    private long allocateFor(int capacity) {
        int last = layout().partCount() - 1;
        long bytes =
                layout().startInBlock(last, capacity)
                        + Math.multiplyExact(span(last).elementBytes, lengthAt(last, capacity));
        return allocator.allocateBlock(
                bytes,
                alignment == BY_SIZE
                        ? Long.lowestOneBit(bytes | Allocator.DEFAULT_ALIGNMENT)
                        : alignment);
    }

    private void moveSpansTo(long fresh, int capacity) {
        MemorySegment memory = allocator.memoryOf(fresh);
        long offset = allocator.offsetOf(fresh);
        for (int part = 0; part < layout().partCount(); part++) {
            int formerLength = span(part).length;
            span(part)
                    .moveTo(
                            memory,
                            offset + layout().startInBlock(part, capacity),
                            lengthAt(part, capacity));
            if (part < zeroedParts && span(part).length > formerLength) {
                span(part).clearFrom(formerLength);
            }
        }
    }

    private void occupy(long newBlock) {
        block = newBlock;
        if (newBlock != Handle.NONE) {
            landlord.setTenant(newBlock, this);
        }
    }

    private void detach() {
        block = Handle.NONE;
        for (int part = 0; part < layout().partCount(); part++) {
            span(part).detach();
        }
        forgetViews();
    }

    /** Sets {@link #isViewed}, unless a budget's handler moves the elements meanwhile. */
    private void admitViews() {
        if (isPinned || landlord.endsViewsOf(block)) {
            isViewed = true;
        } else {
            moveToPages();
        }
    }

    private void moveToPages() {
        // A sort that is waiting for its comparator would go on in the block.
        checkOwnerWritable();
        long home = block;
        Pages fresh =
                landlord.pagesBeside(
                        home, bytes(), Math.max(alignment, Allocator.DEFAULT_ALIGNMENT));
        boolean moved = false;
        try {
            if (block == home && !isViewed && !isPinned) {
                // A new span, so that no reader pairs the old memory with the new start.
                Span copy = span(0).copyAt(fresh.memory(), owner().size());
                VarHandle.releaseFence();
                setArray(0, copy);
                pages = fresh;
                isViewed = true;
                moved = true;
            }
        } finally {
            if (!moved) {
                fresh.end();
            }
        }
    }

    /** Runs once no span points at the place that the views show. */
    private void forgetViews() {
        isViewed = false;
        isPinned = false;
        reused = null;
        Pages left = pages;
        if (left != null) {
            pages = null;
            left.end();
        }
    }

    private Span span(int part) {
        return (Span) array(part);
    }
}
