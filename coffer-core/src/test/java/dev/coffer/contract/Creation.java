package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import java.lang.reflect.InvocationTargetException;
import java.util.List;

/** The promises, for containers that {@code copy} and {@code withCapacity} make. */
final class Creation {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "a new copy is exact, apart, and on the same allocator",
                            Creation::exactCopy,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "a new copy of a fixed container is fixed alike",
                            Creation::fixedCopy,
                            Fault.COPY_IS_GROWABLE),
                    new Check(
                            "a refused copy leaves nothing charged",
                            Creation::refusedCopy,
                            Fault.REFUSED_COPY_LEAKS),
                    new Check(
                            "withCapacity takes its storage now, and grows later",
                            Creation::withCapacity,
                            Fault.WITH_CAPACITY_IS_FIXED));

    private Creation() {}

    /** Calls the static {@code withCapacity} of a container's class, with that one's allocator. */
    @SuppressWarnings("unchecked") // The result is of the sample's class.
    static <C extends Container<C>> C callWithCapacity(C sample, int capacity) {
        Class<?> type = sample.getClass();
        try {
            Class<?> kindOfAllocator = type.getMethod("allocator").getReturnType();
            return (C)
                    type.getMethod("withCapacity", int.class, kindOfAllocator)
                            .invoke(null, capacity, sample.allocator());
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            throw new LinkageError(type.getName(), thrown);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(type.getName() + " needs withCapacity", missing);
        }
    }

    private static <C extends Container<C>> void exactCopy(Subject<C> given) {
        Subject<C> subject = given.withEqualElements();
        Churn churn = new Churn(31, 0, 300, 1500);
        for (int copiedAt : new int[] {0, 11, 700}) {
            Account account = subject.account();
            C original = churn.play(subject, subject.growable(account.allocator()), 0, copiedAt);
            long before = account.bytes();
            C copy = subject.copy(original);
            assertSame(account.allocator(), copy.allocator());
            assertFalse(copy.isFixed());
            assertEquals(before + copy.storageBytes(), account.bytes());
            assertEquals(original.checksum(), copy.checksum());

            List<Object> contents = subject.contents(original);
            churn.play(subject, original, copiedAt, 1500);
            assertEquals(contents, subject.contents(copy));
            churn.play(subject, copy, copiedAt, 1500);
            assertEquals(subject.contents(original), subject.contents(copy));
        }
    }

    private static <C extends Container<C>> void fixedCopy(Subject<C> given) {
        Subject<C> subject = given.withEqualElements();
        Churn churn = new Churn(32, 0, 100, 900);
        C original = subject.fixed(100, subject.plain(), Overflow.REFUSE);
        C copy = subject.copy(churn.play(subject, original, 0, 41));
        assertTrue(copy.isFixed());
        assertEquals(original.capacity(), copy.capacity());
        assertEquals(original.storageBytes(), copy.storageBytes());
        assertThrows(ContainerFullException.class, () -> copy.ensureCapacity(1000));
        assertEquals(
                subject.contents(churn.play(subject, original, 41, 900)),
                subject.contents(churn.play(subject, copy, 41, 900)));
        // Only containers that are fixed alike can be swapped.
        copy.swap(original);

        C spilled = subject.fill(subject.fixed(10, subject.plain(), Overflow.SPILL), 0, 90);
        C spilledCopy = subject.copy(spilled);
        assertEquals(
                subject.contents(subject.fill(spilled, 90, 400)),
                subject.contents(subject.fill(spilledCopy, 90, 400)));
        spilledCopy.swap(spilled);
    }

    /**
     * The budget's limit rises in steps, so that each of the copy's requests is refused in turn.
     */
    private static <C extends Container<C>> void refusedCopy(Subject<C> subject) {
        for (boolean isFixed : new boolean[] {false, true}) {
            Account account = subject.account();
            C original =
                    isFixed
                            ? subject.fixed(10, account.allocator(), Overflow.SPILL)
                            : subject.growable(account.allocator());
            List<Object> contents = subject.contents(subject.fill(original, 0, 200));
            long held = account.bytes();
            int refusals = 0;
            for (int eighths = 0; eighths < 8; eighths++) {
                account.budget().setLimit(account.budget().bytes() + held * eighths / 8);
                try {
                    subject.copy(original).release();
                } catch (BudgetExceededException refused) {
                    refusals++;
                }
                assertEquals(held, account.bytes());
            }
            assertTrue(refusals > 0);
            assertEquals(contents, subject.contents(original));
        }
    }

    private static <C extends Container<C>> void withCapacity(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.withCapacity(100, account.allocator());
        assertFalse(container.isFixed());
        assertEquals(0, container.size());
        assertEquals(100, container.capacity());
        assertEquals(container.storageBytes(), account.bytes());
        long requests = account.requestCount();
        subject.fill(container, 0, 100);
        assertEquals(requests, account.requestCount());
        assertEquals(500, subject.contents(subject.fill(container, 100, 500)).size());
        assertEquals(0, container.spillCount());

        assertEquals(0, subject.withCapacity(0, subject.plain()).storageBytes());
        assertThrows(
                IllegalArgumentException.class, () -> subject.withCapacity(-1, subject.plain()));
    }
}
