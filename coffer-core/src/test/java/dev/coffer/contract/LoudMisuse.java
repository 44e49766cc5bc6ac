package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;

/** Promise 4. */
final class LoudMisuse {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "a full fixed container refuses",
                            LoudMisuse::refusesWhenFull,
                            Fault.DROPS_WHEN_FULL),
                    new Check("a spill is counted", LoudMisuse::spills, Fault.DROPS_WHEN_FULL),
                    new Check(
                            "a change during a walk throws",
                            LoudMisuse::changeDuringWalk,
                            Fault.WALK_UNCHECKED),
                    new Check(
                            "a change from the budget's handler throws",
                            LoudMisuse::changeFromHandler,
                            Fault.REMOVE_UNGUARDED),
                    new Check(
                            "an impossible capacity is refused",
                            LoudMisuse::badCapacity,
                            Fault.ACCEPTS_NEGATIVE_CAPACITY),
                    new Check(
                            "swap refuses unlike containers",
                            LoudMisuse::unlikeSwap,
                            Fault.IGNORES_ALLOCATOR));

    private LoudMisuse() {}

    private static <C extends Container<C>> void refusesWhenFull(Subject<C> subject) {
        C container = subject.fill(subject.fixed(30, subject.plain(), Overflow.REFUSE), 0, 30);
        container.setName("bullets");
        List<Object> before = subject.contents(container);
        String message =
                assertThrows(ContainerFullException.class, () -> subject.add(container, 30))
                        .getMessage();
        assertTrue(message.contains("bullets") && message.contains("30"), message);
        assertThrows(ContainerFullException.class, () -> container.ensureCapacity(31));
        assertThrows(ContainerFullException.class, () -> container.setCapacity(31));
        assertThrows(
                ContainerFullException.class,
                () -> container.copyFrom(subject.filled(subject.plain(), 31)));
        assertEquals(before, subject.contents(container));
    }

    private static <C extends Container<C>> void spills(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.fill(subject.fixed(30, account.allocator(), Overflow.SPILL), 0, 30);
        assertEquals(0, container.spillCount());
        subject.add(container, 30);
        assertEquals(1, container.spillCount());
        assertEquals(31, subject.contents(container).size());
        assertEquals(container.storageBytes(), account.bytes());

        subject.remove(container, 30);
        container.setCapacity(30);
        assertEquals(subject.bytesFor(30), account.bytes());
        assertEquals(1, container.spillCount());
        assertEquals(31, container.highWaterMark());
    }

    private static <C extends Container<C>> void changeDuringWalk(Subject<C> subject) {
        MemorySource plain = subject.plain();
        List<Consumer<C>> edits =
                List.of(
                        c -> subject.add(c, 100),
                        c -> subject.remove(c, 5),
                        c -> {
                            subject.remove(c, 5);
                            subject.add(c, 5);
                        },
                        subject::clear,
                        C::release,
                        c -> c.setCapacity(100));
        List<Consumer<C>> replacements =
                List.of(
                        c -> c.copyFrom(subject.filled(plain, 10)),
                        c -> c.swap(subject.filled(plain, 10)),
                        c -> subject.filled(plain, 10).swap(c));
        List<Consumer<C>> all = new ArrayList<>(edits);
        all.addAll(replacements);
        assertEachEnds(
                subject, subject.walks(), subject.walksSurviveChanges() ? replacements : all);
        assertEachEnds(subject, subject.filters(), all);
    }

    private static <C extends Container<C>> void assertEachEnds(
            Subject<C> subject, List<Subject.Walk<C>> walks, List<Consumer<C>> changes) {
        MemorySource plain = subject.plain();
        for (Subject.Walk<C> walk : walks) {
            for (Consumer<C> change : changes) {
                for (int at : new int[] {1, 9, 10}) {
                    C container = subject.filled(plain, 10);
                    int[] visits = {0};
                    Consumer<Object> visitor =
                            element -> {
                                if (++visits[0] == at) {
                                    change.accept(container);
                                }
                            };
                    assertThrows(
                            ConcurrentModificationException.class,
                            () -> walk.run(container, visitor));
                    container.validate();
                }
            }
        }
    }

    private static <C extends Container<C>> void changeFromHandler(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.brimful(account.allocator(), 20);
        C other = subject.filled(account.allocator(), 3);
        List<Object> before = subject.contents(container);
        account.freeze();
        List<Consumer<C>> changes =
                List.of(
                        c -> subject.add(c, 9000),
                        c -> subject.remove(c, 5),
                        subject::clear,
                        C::release,
                        c -> c.setCapacity(c.size()),
                        c -> c.copyFrom(other),
                        other::swap);
        for (Consumer<C> change : changes) {
            account.budget()
                    .onExhausted(
                            (exhausted, missing) -> {
                                assertTrue(
                                        container.isBusy()
                                                && !other.isBusy()
                                                && container.size() == before.size());
                                change.accept(container);
                            });
            assertThrows(ConcurrentModificationException.class, () -> subject.add(container, 9001));
            assertEquals(before, subject.contents(container));
        }
    }

    private static <C extends Container<C>> void badCapacity(Subject<C> subject) {
        Account account = subject.account();
        account.budget().setLimit(1 << 20);
        C container = subject.filled(account.allocator(), 5);
        for (int capacity : new int[] {-1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> subject.fixed(capacity, account.allocator(), Overflow.REFUSE));
            assertThrows(IllegalArgumentException.class, () -> subject.bytesFor(capacity));
            assertThrows(IllegalArgumentException.class, () -> container.ensureCapacity(capacity));
            assertThrows(IllegalArgumentException.class, () -> container.setCapacity(capacity));
        }
        assertThrows(IllegalArgumentException.class, () -> container.setCapacity(4));

        long previous = 0;
        for (int capacity :
                new int[] {
                    (1 << 24) - 1,
                    (1 << 24) + 1,
                    1 << 29,
                    (1 << 30) - 1,
                    (1 << 30) + 1,
                    Integer.MAX_VALUE - 8
                }) {
            RuntimeException refusal =
                    assertThrows(RuntimeException.class, () -> container.ensureCapacity(capacity));
            if (refusal instanceof BudgetExceededException exceeded) {
                int oneBitEach = capacity / Byte.SIZE;
                assertTrue(subject.bytesFor(capacity) >= Math.max(previous, oneBitEach));
                assertTrue(exceeded.requestedBytes() > oneBitEach);
                previous = subject.bytesFor(capacity);
            } else {
                assertTrue(
                        capacity > subject.promisedCapacity()
                                && refusal.getMessage().startsWith("capacity must be"));
            }
        }
        assertEquals(5, subject.contents(container).size());
    }

    private static <C extends Container<C>> void unlikeSwap(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.filled(account.allocator(), 5);
        List<Object> before = subject.contents(container);
        assertThrows(
                IllegalArgumentException.class,
                () -> container.swap(subject.growable(subject.account().allocator())));
        assertThrows(
                IllegalArgumentException.class,
                () -> container.swap(subject.fixed(9, account.allocator(), Overflow.REFUSE)));
        assertEquals(before, subject.contents(container));
    }
}
