package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

class ObjectPoolTest {
    private static final class Counted extends Pooled {
        int loans;
        int resets;
    }

    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    /** Empty lists are all equal, so only identity can tell them apart. */
    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void lendsOnlyCleanObjectsThatNobodyHolds(@ForAll("histories") List<Long> numbers) {
        ObjectPool<List<Long>> pool = new ObjectPool<>(ArrayList::new, List::clear);
        List<List<Long>> out = new ArrayList<>();
        int most = 0;
        for (long number : numbers) {
            Step step = new Step(number);
            int choice = step.below(60);
            if (choice == 0) {
                pool.freeAll();
                out.clear();
            } else if (choice == 1) {
                pool.setCapacity(pool.leastCapacity());
            } else if (choice < 35 || out.isEmpty()) {
                List<Long> object = pool.acquire();
                assertEquals(List.of(), object);
                object.add(number);
                out.add(object);
            } else {
                List<Long> object = out.remove(step.below(out.size()));
                pool.free(object);
                assertEquals(List.of(), object);
                assertRefused(
                        IllegalArgumentException.class, "double free", () -> pool.free(object));
                assertRefused(
                        IllegalArgumentException.class,
                        "is not from",
                        () -> pool.free(new ArrayList<>()));
            }
            pool.validate();
            most = Math.max(most, out.size());
            assertEquals(List.of(out.size(), most), List.of(pool.size(), pool.highWaterMark()));
            assertTrue(out.stream().allMatch(pool::isOut));
        }
    }

    /** The model is a stack of the objects that were freed, and a count of each one's resets. */
    @Tag(Soak.MODEL)
    @Property(seed = "20270101", tries = 40)
    void lendsTheLastFreedFirstAndResetsOnceForEachLoan(@ForAll("histories") List<Long> numbers) {
        ObjectPool<Counted> pool = new ObjectPool<>(Counted::new, object -> object.resets++);
        List<Counted> out = new ArrayList<>();
        Deque<Counted> freed = new ArrayDeque<>();
        for (long number : numbers) {
            Step step = new Step(number);
            int choice = step.below(60);
            if (choice == 0) {
                pool.freeAll();
                out.forEach(object -> assertDoubleFree(pool, object));
                out.clear();
                freed.clear();
            } else if (choice < 35 || out.isEmpty()) {
                Counted object = pool.acquire();
                assertSame(freed.isEmpty() ? object : freed.pop(), object);
                assertEquals(object.loans++, object.resets);
                out.add(object);
            } else {
                Counted object = out.remove(step.below(out.size()));
                pool.free(object);
                assertDoubleFree(pool, object);
                freed.push(object);
            }
            pool.validate();
            List<Counted> walked = new ArrayList<>();
            pool.forEach(walked::add);
            assertEquals(out.size(), walked.size());
            assertEquals(Set.copyOf(out), Set.copyOf(walked));
        }
    }

    @Example
    void aPooledObjectsMarkIsNeverTrusted() {
        ObjectPool<Counted> pool = new ObjectPool<>(Counted::new, object -> {});
        List<Counted> out = Stream.generate(pool::acquire).limit(20).toList();
        assertRefused(
                IllegalArgumentException.class, "is not from", () -> pool.free(new Counted()));

        // A second pool takes the same objects in another order, and so overwrites their marks.
        Deque<Counted> supply = new ArrayDeque<>(out);
        ObjectPool<Counted> other = ObjectPool.fixed(5, supply::removeLast, object -> {});
        other.acquire();
        assertRefused(IllegalArgumentException.class, "is not from", () -> other.free(out.get(9)));
        for (Counted object : out) {
            pool.free(object);
            assertFalse(pool.isOut(object));
            assertDoubleFree(pool, object);
        }
        assertEquals(List.of(0, 20), List.of(pool.size(), pool.idleCount()));
    }

    @Example
    void aShrinkKeepsTheLoansAndTheOrderOfTheIdle() {
        ObjectPool<Object> pool = new ObjectPool<>(Object::new, object -> {});
        List<Object> made = Stream.generate(pool::acquire).limit(8).toList();
        IntStream.of(7, 1, 6, 5, 0, 4).forEach(index -> pool.free(made.get(index)));
        assertEquals(4, pool.leastCapacity());
        pool.setCapacity(4);
        pool.validate();
        pool.free(made.get(2));
        assertEquals(
                List.of(made.get(2), made.get(0), made.get(1)),
                Stream.generate(pool::acquire).limit(3).toList());
    }

    @Example
    void aFixedPoolMakesItsObjectsAtOnce() {
        AtomicInteger made = new AtomicInteger();
        ObjectPool<int[]> pool =
                ObjectPool.fixed(3, () -> new int[made.incrementAndGet()], object -> {});
        assertEquals(List.of(3, 3), List.of(made.get(), pool.idleCount()));
        IntStream.range(0, 3).forEach(i -> pool.acquire());
        assertTrue(pool.isFull());
        assertThrows(ContainerFullException.class, pool::acquire);
        assertEquals(3, made.get());
    }

    @Example
    void aBadFactoryChangesNothing() {
        Object same = new Object();
        ObjectPool<Object> pool = new ObjectPool<>(() -> same, object -> {});
        pool.acquire();
        assertRefused(IllegalStateException.class, "same object twice", pool::acquire);
        pool.validate();
        assertEquals(List.of(1, 0), List.of(pool.size(), pool.idleCount()));

        Budget budget = Budget.root("test");
        assertRefused(
                NullPointerException.class,
                "factory",
                () -> ObjectPool.fixed(9, () -> null, object -> {}, budget));
        assertEquals(0, budget.bytes());
    }

    @Example
    void aResetThatFailsRunsAgainBeforeTheNextLoan() {
        AtomicInteger resets = new AtomicInteger();
        List<ObjectPool<Object>> self = new ArrayList<>();
        ObjectPool<Object> pool =
                new ObjectPool<>(
                        Object::new,
                        object -> {
                            if (resets.incrementAndGet() < 3) {
                                self.get(0).acquire();
                            }
                        });
        self.add(pool);
        Object object = pool.acquire();
        assertThrows(ConcurrentModificationException.class, () -> pool.free(object));
        assertThrows(ConcurrentModificationException.class, pool::acquire);
        assertEquals(0, pool.size());
        assertSame(object, pool.acquire());
        assertEquals(3, resets.get());
    }

    @Example
    void aSnapshotResetsNothingAndARollbackLendsCleanObjects() {
        ObjectPool<StringBuilder> pool =
                ObjectPool.fixed(4, StringBuilder::new, text -> text.setLength(0));
        ObjectPool<StringBuilder> snapshot =
                new ObjectPool<>(StringBuilder::new, text -> text.setLength(0));
        StringBuilder held = pool.acquire().append("held");
        snapshot.copyFrom(pool);
        snapshot.copyFrom(pool);
        StringBuilder later = pool.acquire().append("later");
        pool.copyFrom(snapshot);
        assertEquals("[held]", pool.toString());
        assertSame(later, pool.acquire());
        assertEquals("", later.toString());
        pool.free(held);
    }

    private static <T> void assertDoubleFree(ObjectPool<T> pool, T object) {
        assertRefused(IllegalArgumentException.class, "double free", () -> pool.free(object));
    }
}
