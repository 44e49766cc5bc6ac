package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.exhaustion.FullHeap;
import dev.coffer.exhaustion.Scene;
import dev.coffer.exhaustion.Trial;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Allocators keep their records on the heap, and must stay whole when that is full. */
class FullHeapTest {
    /** One for each way to get a chunk or to keep records. */
    private static final Set<Kind> CLOSE =
            Set.of(Kind.PAGES, Kind.GUARDED, Kind.TRACKING, Kind.SMALL_BLOCK);

    static final class Everything {
        private Everything() {}

        public static void main(String[] arguments) {
            FullHeap.play(
                    Stream.concat(
                            Stream.of(Kind.values()).flatMap(FullHeapTest::trials),
                            TwinSubject.names().map(FullHeapTest::growth)));
        }
    }

    @Test
    void everythingStaysWhole() throws Exception {
        FullHeap.assertPasses(Everything.class);
    }

    private static Stream<Trial> trials(Kind kind) {
        boolean close = CLOSE.contains(kind);
        List<Trial> trials = new ArrayList<>();
        // A pool that cannot spill has all its records from the start.
        if (kind != Kind.POOL) {
            trials.add(
                    new Trial(kind + ": a block", close, () -> on(kind, FullHeapTest::allocate)));
        }

        if (kind != Kind.OFFSET && kind != Kind.COMPACTING && (close || FullHeap.THOROUGH)) {
            trials.add(new Trial(kind + ": a segment", close, () -> on(kind, a -> a.allocate(8))));
        }
        // A constructor that fails closes its allocator, so this tries a close on a full heap too.
        if (kind == Kind.FRAME || FullHeap.THOROUGH) {
            trials.add(new Trial(kind + ": a new one", true, () -> opening(kind)));
        }
        return trials.stream();
    }

    private static void allocate(Allocator allocator) {
        if (allocator instanceof TrackingAllocator tracking) {
            tracking.recordStacks(true);
        }
        allocator.allocateBlock(Kind.LARGEST);
    }

    /** The allocator is left so that its next block needs more records. */
    private static Scene on(Kind kind, Consumer<Allocator> operation) {
        Kind.Stack stack = kind.open();
        Allocator top = stack.top();
        long kept = top.allocateBlock(24);
        for (int more = blocksUntilRecordsGrow(kind) - 2; more > 0; more--) {
            top.allocateBlock(24);
        }
        return new Scene(
                () -> operation.accept(top),
                () -> top.usedBytes() * 1000 + top.blockCount() + top.sizeOf(kept),
                () -> {
                    stack.validate();
                    List<Object> seen = new ArrayList<>();
                    stack.layers().forEach(layer -> seen.add(layer.toString()));
                    seen.add(stack.budget().bytes());
                    top.free(kept);
                    top.allocateBlock(100);
                    stack.validate();
                    stack.close();
                    return seen;
                });
    }

    private static int blocksUntilRecordsGrow(Kind kind) {
        try (Kind.Stack stack = kind.open()) {
            AbstractAllocator top = (AbstractAllocator) stack.top();
            IntSupplier records =
                    () -> top.parts().stream().mapToInt(part -> part.records.capacity()).sum();
            top.allocateBlock(24);
            for (int first = records.getAsInt();
                    records.getAsInt() == first && top.blockCount() < 99; ) {
                top.allocateBlock(24);
            }
            return top.blockCount();
        }
    }

    private static Scene opening(Kind kind) {
        Budget budget = Budget.root("test");
        // What is beneath is made first, since only a constructor can undo its own work.
        List<Allocator> layers = new ArrayList<>(kind.beneath(budget));
        Allocator[] made = new Allocator[1];
        return new Scene(
                () -> made[0] = kind.make(budget, layers),
                () -> layers.isEmpty() ? budget.bytes() : layers.getLast().blockCount(),
                () -> {
                    made[0].allocateBlock(10);
                    String seen = made[0].toString();
                    layers.add(made[0]);
                    new Kind.Stack(budget, layers).close();
                    return seen;
                });
    }

    private static Trial growth(String name) {
        return new Trial(name + ": add", name.equals("IntSet"), () -> add(TwinSubject.of(name)));
    }

    /** Each block is an arena, so a growth takes heap for the new one and to close the old. */
    private static <C extends Container<C>> Scene add(TwinSubject<C> subject) {
        Budget budget = Budget.root("test");
        PageAllocator pages = new PageAllocator(budget);
        C container = subject.brimful(pages, 6);
        return new Scene(
                () -> subject.add(container, 1999),
                () -> {
                    container.validate();
                    assertEquals(1, pages.blockCount());
                    assertEquals(container.storageBytes(), pages.usedBytes());
                    return container.checksum();
                },
                () -> {
                    List<Object> seen = subject.contents(subject.fill(container, 2000, 2020));
                    container.release();
                    pages.close();
                    subject.close();
                    assertEquals(0, budget.bytes());
                    return seen;
                });
    }
}
