package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import dev.coffer.testing.RefusingAllocator;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jol.info.GraphLayout;
import org.openjdk.jol.info.GraphStats;

/** Promise 2. */
final class EveryByteOwned {
    /** What the manual says that the record of a fixed container's rules takes, uncounted. */
    private static final int RECORD_BYTES = 48;

    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "the budget is charged what is held",
                            EveryByteOwned::charged,
                            Fault.IGNORES_ALLOCATOR),
                    new Check(
                            "counted bytes are within 2% of JOL's",
                            EveryByteOwned::agreesWithJol, Fault.HIDES_STORAGE),
                    new Check(
                            "setCapacity is exact",
                            EveryByteOwned::exactCapacity,
                            Fault.MISQUOTES_BYTES),
                    new Check(
                            "a refused request changes nothing",
                            EveryByteOwned::refusals,
                            Fault.WRITES_BEFORE_GROWING),
                    new Check(
                            "a budget's limit changes nothing",
                            EveryByteOwned::limit,
                            Fault.WRITES_BEFORE_GROWING),
                    new Check(
                            "swap and setAllocator move the charge",
                            EveryByteOwned::movesCharge,
                            Fault.IGNORES_ALLOCATOR),
                    new Check(
                            "removed objects are let go",
                            EveryByteOwned::letsGo,
                            Fault.KEEPS_REMOVED),
                    new Check(
                            "objects removed during a walk are let go",
                            EveryByteOwned::sweepsLetGo,
                            Fault.SWEEP_KEEPS_REMOVED));

    private EveryByteOwned() {}

    private static <C extends Container<C>> void charged(Subject<C> subject) {
        Budget root = Budget.root("test");
        C container = subject.growable(root.child("child"));
        for (int id = 0; id < 2000; id++) {
            subject.add(container, id);
            assertEquals(container.storageBytes(), root.bytes());
        }
        container.release();
        assertEquals(0, root.bytes());

        ArrayPool pool = new ArrayPool(root);
        C pooled = subject.filled(pool, 2000);
        assertEquals(pooled.storageBytes() + pool.idleBytes(), root.bytes());
        pooled.release();
        pool.trim();
        assertEquals(0, root.bytes());
    }

    private static <C extends Container<C>> void agreesWithJol(Subject<C> subject) {
        for (int count : new int[] {1000, 5000}) {
            C grown = subject.filled(ArrayAllocator.plain(), count);
            C fixed =
                    subject.fill(
                            subject.fixed(count, ArrayAllocator.plain(), Overflow.REFUSE),
                            0,
                            count);
            for (C container : List.of(grown, fixed)) {
                // Constants such as the allocator are shared, and elements are not storage.
                C other = subject.fixed(0, ArrayAllocator.plain(), Overflow.REFUSE);
                C plain = subject.growable(ArrayAllocator.plain());
                GraphLayout both = GraphLayout.parseInstance(container, other, plain);
                long measured =
                        both.totalSize()
                                - GraphStats.parseInstance(other, plain).totalSize()
                                - both.getClassSizes().count(Item.class)
                                - (container.isFixed() ? RECORD_BYTES : 0);
                assertEquals(measured, container.storageBytes(), measured * 0.02);
            }
        }
    }

    private static <C extends Container<C>> void exactCapacity(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.fill(subject.peer(account.allocator()), 0, 100);
        C expected = subject.fill(subject.peer(subject.plain()), 0, 100);
        for (int capacity : new int[] {1000, 101, 100, 333, 100}) {
            container.setCapacity(capacity);
            container.validate();
            assertEquals(capacity, container.capacity());
            assertEquals(subject.bytesFor(capacity), account.bytes());
            assertEquals(expected, container);
        }
        subject.clear(container);
        container.setCapacity(0);
        assertEquals(0, account.bytes());
    }

    private static <C extends Container<C>> void refusals(Subject<C> subject) {
        C large = subject.filled(ArrayAllocator.plain(), 5000);
        List<Consumer<C>> operations =
                List.of(
                        c -> subject.add(c, 9000),
                        c -> c.ensureCapacity(5000),
                        c -> c.setCapacity(5000),
                        c -> c.copyFrom(large));
        for (int count : new int[] {0, 28}) {
            for (Consumer<C> operation : operations) {
                int nth = 1;
                while (refusedCleanly(subject, count, operation, nth)) {
                    nth++;
                }
                assertTrue(nth > 1, "the operation made no request");
            }
        }
    }

    private static <C extends Container<C>> boolean refusedCleanly(
            Subject<C> subject, int count, Consumer<C> operation, int nth) {
        RefusingAllocator allocator = new RefusingAllocator();
        C container = subject.brimful(allocator, count);
        List<Object> before = subject.contents(container);
        long bytes = allocator.budget().bytes();
        allocator.refuse(nth);
        try {
            operation.accept(container);
            return false;
        } catch (RefusingAllocator.Refusal refusal) {
            assertEquals(before, subject.contents(container));
            assertEquals(bytes, allocator.budget().bytes());
            operation.accept(container);
            container.release();
            assertEquals(0, allocator.budget().bytes());
            return true;
        }
    }

    private static <C extends Container<C>> void limit(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.brimful(account.allocator(), 100);
        List<Object> before = subject.contents(container);
        account.freeze();
        assertThrows(BudgetExceededException.class, () -> subject.add(container, 9000));
        assertEquals(before, subject.contents(container));
        assertEquals(container.storageBytes(), account.bytes());

        account.budget()
                .onExhausted(
                        (exhausted, missing) -> exhausted.setLimit(exhausted.limit() + missing));
        subject.add(container, 9000);
        assertEquals(before.size() + 1, subject.contents(container).size());
    }

    private static <C extends Container<C>> void movesCharge(Subject<C> subject) {
        Account first = subject.account();
        C full = subject.filled(first.allocator(), 100);
        C empty = subject.growable(first.allocator());
        long bytes = full.storageBytes();
        first.freeze();
        full.swap(empty);
        full.release();
        assertEquals(bytes, first.bytes());

        Account second = subject.account();
        assertThrows(
                IllegalStateException.class, () -> subject.setAllocator(empty, second.allocator()));
        empty.release();
        subject.setAllocator(empty, second.allocator());
        subject.fill(empty, 0, 100);
        assertSame(second.allocator(), empty.allocator());
        assertEquals(0, first.bytes());
        assertEquals(bytes, second.bytes());
    }

    private static <C extends Container<C>> void letsGo(Subject<C> subject) {
        ArrayPool pool = new ArrayPool(Budget.root("test"));
        List<Consumer<C>> removals =
                List.of(
                        c -> new Churn(3, 100, 0, 100).play(subject, c),
                        subject::clear,
                        C::release,
                        c -> c.copyFrom(subject.growable(pool)));
        for (Consumer<C> removal : removals) {
            C container = subject.filled(pool, 100);
            assertEquals(subject.holdsObjects(), reachableItems(container) > 0);
            removal.accept(container);
            if (subject.recyclesObjects()) {
                container.release();
            }
            assertEquals(0, reachableItems(container));
            container.release();
        }
    }

    private static <C extends Container<C>> void sweepsLetGo(Subject<C> subject) {
        if (!subject.holdsObjects() || subject.recyclesObjects()) {
            return;
        }
        for (Subject.Sweep<C> sweep : subject.sweeps()) {
            C container = subject.filled(subject.plain(), 100);
            int[] visits = {0};
            sweep.run(container, element -> visits[0]++ % 3 == 0);
            sweep.run(container, element -> true);
            assertEquals(0, reachableItems(container));
        }
    }

    private static long reachableItems(Object root) {
        return GraphLayout.parseInstance(root).getClassCounts().count(Item.class);
    }
}
