package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import java.util.List;
import java.util.function.Consumer;

/** Promise 1. */
final class NoHiddenGarbage {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "a new container holds no storage",
                            NoHiddenGarbage::startsEmpty,
                            Fault.STARTS_WITH_STORAGE),
                    new Check(
                            "fixed takes all its storage at once",
                            NoHiddenGarbage::fixedUpFront,
                            Fault.FIXED_LAZILY),
                    new Check(
                            "fixed holds its capacity after any history",
                            NoHiddenGarbage::fixedAfterHistory,
                            Fault.LOSES_ROOM),
                    new Check(
                            "no operation within capacity allocates",
                            NoHiddenGarbage::operations,
                            Fault.WALK_ALLOCATES),
                    new Check(
                            "churn allocates nothing",
                            NoHiddenGarbage::churn,
                            Fault.REMOVE_ALLOCATES),
                    new Check(
                            "rollback across a growth allocates nothing",
                            NoHiddenGarbage::rollback,
                            Fault.COPY_ALLOCATES),
                    new Check(
                            "growing on a warm pool allocates nothing",
                            NoHiddenGarbage::pooled,
                            Fault.IGNORES_ALLOCATOR),
                    new Check(
                            "nothing shrinks unasked",
                            NoHiddenGarbage::neverShrinks,
                            Fault.SHRINKS));

    private NoHiddenGarbage() {}

    private static <C extends Container<C>> void startsEmpty(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.growable(account.allocator());
        assertEquals(List.of(), subject.contents(container));
        subject.clear(container);
        container.copyFrom(subject.growable(account.allocator()));
        assertEquals(0, container.capacity());
        assertEquals(0, container.storageBytes());
        assertEquals(0, account.requestCount());
    }

    private static <C extends Container<C>> void fixedUpFront(Subject<C> subject) {
        for (int capacity : new int[] {0, 1, 2, 7, 8, 9, 64, 1000}) {
            Account account = subject.account();
            C container = subject.fixed(capacity, account.allocator(), Overflow.REFUSE);
            assertEquals(capacity, container.capacity());
            assertEquals(subject.bytesFor(capacity), account.bytes());
            long requests = account.requestCount();
            subject.fill(container, 0, capacity);
            assertEquals(capacity, subject.contents(container).size());
            assertEquals(requests, account.requestCount());
        }
    }

    private static <C extends Container<C>> void fixedAfterHistory(Subject<C> subject) {
        for (int capacity : new int[] {1, 7, 8, 14, 50, 333}) {
            MemorySource allocator = subject.exactly(subject.bytesFor(capacity));
            C container = subject.fixed(capacity, allocator, Overflow.REFUSE);
            Churn churn = new Churn(capacity, 0, capacity, 40 * capacity);
            List<Consumer<C>> resets =
                    List.of(
                            subject::clear,
                            C::release,
                            c -> c.copyFrom(subject.growable(allocator)),
                            c -> {
                                subject.clear(c);
                                c.setCapacity(0);
                            });
            for (Consumer<C> reset : resets) {
                churn.play(subject, container);
                subject.fill(container, 60_000, 60_000 + capacity - container.size());
                assertEquals(capacity, subject.contents(container).size());
                reset.accept(container);
            }
        }
    }

    private static <C extends Container<C>> void operations(Subject<C> subject) {
        Garbage.assertNone(
                () -> {
                    Account account = subject.account();
                    C container =
                            subject.fill(
                                    subject.fixed(200, account.allocator(), Overflow.REFUSE),
                                    0,
                                    100);
                    C spare = subject.fixed(200, account.allocator(), Overflow.REFUSE);
                    return () -> {
                        spare.copyFrom(container);
                        container.swap(spare);
                        container.ensureCapacity(200);
                        container.validate();
                        assertTrue(
                                container.equals(spare)
                                        && container.hashCode() == spare.hashCode());
                        assertTrue(
                                container.storageBytes()
                                        > container.capacity() + container.highWaterMark() - 300);
                        subject.exercise(container, spare);
                        subject.clear(container);
                    };
                });
    }

    private static <C extends Container<C>> void churn(Subject<C> subject) {
        Churn churn = new Churn(1, 0, 500, 40_000);
        Garbage.assertNone(
                () -> {
                    C container = subject.growable(subject.account().allocator());
                    container.setCapacity(500);
                    return () -> churn.play(subject, container);
                });
    }

    private static <C extends Container<C>> void rollback(Subject<C> subject) {
        Churn churn = new Churn(2, 20, 900, 3000);
        Garbage.assertNone(
                () -> {
                    C live = subject.filled(subject.plain(), 20);
                    // The snapshot's spare room must not come back with its contents.
                    C snapshot = subject.fixed(5000, subject.plain(), Overflow.REFUSE);
                    snapshot.copyFrom(live);
                    churn.play(subject, live);
                    return () -> {
                        live.copyFrom(snapshot);
                        churn.play(subject, live);
                    };
                });
    }

    private static <C extends Container<C>> void pooled(Subject<C> subject) {
        Garbage.assertNone(
                () -> {
                    C container = subject.filled(subject.recycling(), 1000);
                    container.release();
                    return () -> subject.fill(container, 0, 1000).release();
                });
    }

    private static <C extends Container<C>> void neverShrinks(Subject<C> subject) {
        C container = subject.filled(subject.plain(), 1000);
        container.setCapacity(1001);
        long bytes = container.storageBytes();
        int capacity = container.capacity();
        for (int id = 0; id < 990; id++) {
            subject.remove(container, id);
        }
        assertEquals(bytes, container.storageBytes());
        container.ensureCapacity(1);
        container.copyFrom(subject.filled(subject.plain(), 3));
        subject.clear(container);
        assertEquals(1000, container.highWaterMark());
        assertEquals(capacity, container.capacity());
        assertEquals(bytes, subject.fill(container, 0, capacity).storageBytes());
    }
}
