package dev.coffer.offheap;

import dev.coffer.contract.Account;
import dev.coffer.contract.Subject;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/**
 * An off-heap container, as the contract suite drives it. Most of its allocators track their
 * blocks, so that a read of fresh or freed bytes gives a wrong answer, and a write outside a block
 * is reported.
 */
abstract class TwinSubject<C extends Container<C>> implements Subject<C>, AutoCloseable {
    private final Deque<Allocator> opened = new ArrayDeque<>();
    private final Allocator plain = open(new TrackingAllocator(recycling()));

    /** Returns the name of each twin's heap class. */
    static Stream<String> heapNames() {
        return Stream.of(
                        Stream.of("Byte", "Short", "Char").map(type -> type + "List"),
                        numbers().flatMap(type -> Stream.of(type + "List", type + "Deque")),
                        Stream.of("ByteDeque", "ShortDeque"),
                        Stream.of("IntSet", "LongSet"),
                        numbers()
                                .flatMap(
                                        value ->
                                                Stream.of(
                                                        "Int" + value + "Map",
                                                        "Long" + value + "Map")))
                .flatMap(names -> names)
                .filter(Subject::isChosen);
    }

    /** Returns those names, and that of each container which has no twin on the heap. */
    static Stream<String> names() {
        return Stream.concat(heapNames(), Stream.of("StructList").filter(Subject::isChosen));
    }

    /** Returns a new subject, for the caller to close. */
    static TwinSubject<?> of(String heapName) {
        if (heapName.equals("StructList")) {
            return new StructListSubject();
        }
        try {
            Class<?> type = Class.forName("dev.coffer.offheap.OffHeap" + heapName + "Subject");
            return (TwinSubject<?>) type.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(heapName + " has no off-heap subject", missing);
        }
    }

    @Override
    public final Allocator plain() {
        return plain;
    }

    @Override
    public final Allocator recycling() {
        return open(new GeneralAllocator(Budget.root("test"), 1 << 18, Overflow.SPILL));
    }

    @Override
    public final Allocator exactly(long bytes) {
        return open(new PoolAllocator(Budget.root("test"), bytes, 1));
    }

    /** Each block is pages of its own, so the budget hears of every request. */
    @Override
    public final Account account() {
        Budget budget = Budget.root("test");
        TrackingAllocator tracker = open(new TrackingAllocator(open(new PageAllocator(budget))));
        long[] probes = {0};
        return new Account(
                tracker, budget, tracker::usedBytes, () -> blocksIssued(tracker) - probes[0]++);
    }

    /** The off-heap classes share no type that has this overload. */
    @Override
    public final void setAllocator(C container, MemorySource allocator) {
        try {
            container
                    .getClass()
                    .getMethod("setAllocator", Allocator.class)
                    .invoke(container, allocator);
        } catch (ReflectiveOperationException failure) {
            throw failure.getCause() instanceof RuntimeException refusal
                    ? refusal
                    : new IllegalArgumentException(failure);
        }
    }

    /** Resetting first checks the fences of the blocks that are still live. */
    @Override
    public final void close() {
        for (Allocator allocator : opened) {
            allocator.reset();
            allocator.close();
        }
    }

    /** Returns an allocator after noting that it must be closed. */
    final <A extends Allocator> A open(A allocator) {
        opened.push(allocator);
        return allocator;
    }

    /** Takes a block of its own, whose order is the answer. */
    private static long blocksIssued(TrackingAllocator tracker) {
        long probe = tracker.allocateBlock(1);
        long order = tracker.liveBlocks().getLast().order();
        tracker.free(probe);
        return order;
    }

    private static Stream<String> numbers() {
        return Stream.of("Int", "Long", "Float", "Double");
    }
}
