package dev.coffer.offheap;

import dev.coffer.offheap.internal.Tenant;
import dev.coffer.offheap.internal.Views;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Wraps another allocator to find leaks and overruns. It tags each block with a name, its order and
 * on request the call stack, and puts 16 bytes of {@link #FENCE} on each side of it.
 *
 * <p>A new block is filled with {@link #FRESH} and a freed one with {@link #FREED}, so that reading
 * either shows up. That costs the block's size. Fences are checked when their block is freed or
 * reset, on {@link #close} and by {@link #checkFences}; not when the allocator beneath is reset.
 * Only call stacks and reports make garbage.
 */
public final class TrackingAllocator extends ChunkPerBlockAllocator {
    /** Every byte of a new block. */
    public static final byte FRESH = (byte) 0xcd;

    /** Every byte of a freed block and its fences, until the space is used again. */
    public static final byte FREED = (byte) 0xdd;

    /** Every byte of a fence. */
    public static final byte FENCE = (byte) 0xfd;

    /** What each block takes from the allocator beneath, on each side, beyond its size. */
    public static final int FENCE_BYTES = 16;

    private static final int STACK_DEPTH = 12;

    private @Nullable String[] tags = {};
    private @Nullable String[] stacks = {};
    private long[] orders = {};

    private @Nullable String tag;
    private boolean recordsStacks;
    private long allocationCount;

    /** The first damage that a reset has found, until it is thrown. */
    private @Nullable OverrunException damage;

    /**
     * What is known of a live block.
     *
     * @param name its tag, or else the name of what lies in it
     * @param order how many blocks this allocator gave out before it
     * @param stack where it was allocated, a line for each call; empty unless stacks were being
     *     recorded
     */
    public record Entry(long block, String name, long size, long order, String stack) {}

    /**
     * Makes a wrapper that holds nothing yet. The allocator beneath stays the caller's to close.
     */
    public TrackingAllocator(Allocator parent) {
        super(Source.of(parent), FENCE_BYTES);
    }

    /** Names the blocks that are allocated from now on, or with null stops naming them. */
    public void setTag(@Nullable String tag) {
        this.tag = tag;
    }

    /** Names one block. */
    public void setTag(long block, String tag) {
        tags[slotOf(block)] = Objects.requireNonNull(tag, "tag");
    }

    /** Starts or stops recording the call stack of each new block, which is slow. */
    public void recordStacks(boolean on) {
        recordsStacks = on;
    }

    /** Returns the live blocks, oldest first. */
    public List<Entry> liveBlocks() {
        return IntStream.range(0, records.top)
                .filter(records::isLive)
                .mapToObj(this::entryOf)
                .sorted(Comparator.comparingLong(Entry::order))
                .toList();
    }

    /**
     * Checks the fences of every live block.
     *
     * @throws OverrunException naming a block whose fence was written to
     */
    public void checkFences() {
        for (int slot = 0; slot < records.top; slot++) {
            OverrunException overrun = records.isLive(slot) ? inspect(slot) : null;
            if (overrun != null) {
                throw overrun;
            }
        }
    }

    @Override
    void placed(int slot, Chunk chunk) {
        fill(chunk, 0, chunk.size, FRESH);
        fill(chunk, 0, FENCE_BYTES, FENCE);
        fill(chunk, chunk.size - FENCE_BYTES, FENCE_BYTES, FENCE);
        tags[slot] = tag;
        orders[slot] = allocationCount++;
        stacks[slot] = null;
        try {
            stacks[slot] = recordsStacks ? callStack() : null;
        } catch (OutOfMemoryError heapIsFull) {
            // The block has its place, so it must be issued, if without a stack.
        }
    }

    /** The block is freed even if a fence is damaged. */
    @Override
    void release(int slot) {
        OverrunException overrun = inspect(slot);
        super.release(slot);
        if (overrun != null) {
            throw overrun;
        }
    }

    @Override
    void discard(int slot) {
        damage = damage == null ? inspect(slot) : damage;
        super.discard(slot);
    }

    /** Not sooner: a block that the allocator beneath will not take back must keep its bytes. */
    @Override
    void gaveBack(Chunk chunk) {
        if (chunk.memory.scope().isAlive()) {
            fill(chunk, 0, chunk.size, FREED);
        }
    }

    @Override
    void reclaimAll() {
        OverrunException overrun = damage;
        damage = null;
        try {
            super.reclaimAll();
        } catch (IllegalStateException beneath) {
            if (overrun == null) {
                throw beneath;
            }
            overrun.addSuppressed(beneath);
        }
        if (overrun != null) {
            throw overrun;
        }
    }

    @Override
    String describe(int slot) {
        Entry entry = entryOf(slot);
        return String.format(
                Locale.ROOT,
                "%s, %,d bytes, number %,d%s",
                entry.name,
                entry.size,
                entry.order,
                entry.stack);
    }

    /** The damaged come first, since a report is cut short; then the oldest. */
    @Override
    IntStream leakedSlots() {
        return super.leakedSlots()
                .boxed()
                .sorted(
                        Comparator.comparing(this::isIntact)
                                .thenComparingLong(slot -> orders[slot]))
                .mapToInt(Integer::intValue);
    }

    @Override
    String describeLeak(int slot) {
        OverrunException overrun = inspect(slot);
        return overrun == null ? describe(slot) : String.valueOf(overrun.getMessage());
    }

    @Override
    int bytesPerRecord() {
        return super.bytesPerRecord() + 2 * Integer.BYTES + Long.BYTES;
    }

    @Override
    void resizeRecords(int capacity) {
        super.resizeRecords(capacity);
        tags = Arrays.copyOf(tags, capacity);
        stacks = Arrays.copyOf(stacks, capacity);
        orders = Arrays.copyOf(orders, capacity);
    }

    private Entry entryOf(int slot) {
        Tenant tenant = records.tenant(slot);
        String name =
                Objects.requireNonNullElse(
                        tags[slot], tenant == null ? "a block with no tag" : tenant.name());
        return new Entry(
                records.handle(slot),
                name,
                records.size(slot),
                orders[slot],
                Objects.requireNonNullElse(stacks[slot], ""));
    }

    private @Nullable OverrunException inspect(int slot) {
        if (!isIntact(slot)) {
            return new OverrunException(
                    name()
                            + " found a write "
                            + (isFence(chunkOf(slot), 0) ? "past the end" : "before the start")
                            + " of "
                            + describe(slot));
        }
        return null;
    }

    private boolean isIntact(int slot) {
        Chunk chunk = chunkOf(slot);
        return isFence(chunk, 0) && isFence(chunk, chunk.size - FENCE_BYTES);
    }

    private static boolean isFence(Chunk chunk, long from) {
        long at = chunk.address - chunk.memory.address() + from;
        long expected = Views.inEveryByte(FENCE);
        return chunk.memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at) == expected
                && chunk.memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at + Long.BYTES) == expected;
    }

    private static void fill(Chunk chunk, long from, long count, byte value) {
        Views.fill(chunk.memory, chunk.address - chunk.memory.address() + from, count, value);
    }

    private static boolean isOwn(StackWalker.StackFrame frame) {
        Class<?> type = frame.getDeclaringClass();
        return type == Shortage.class || Allocator.class.isAssignableFrom(type);
    }

    private static String callStack() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(
                        frames ->
                                frames.dropWhile(TrackingAllocator::isOwn)
                                        .limit(STACK_DEPTH)
                                        .map(frame -> "\n    at " + frame)
                                        .collect(Collectors.joining()));
    }
}
