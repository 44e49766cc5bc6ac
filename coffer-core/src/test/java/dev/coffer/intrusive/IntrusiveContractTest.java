package dev.coffer.intrusive;

import static com.google.common.collect.testing.IteratorFeature.MODIFIABLE;
import static dev.coffer.intrusive.Unit.contents;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.testing.IteratorTester;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.RefusingAllocator;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Holds every intrusive container to the promises, as far as they apply to it. */
class IntrusiveContractTest {
    /** What a test's callback throws. */
    private static final class Sabotage extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A check, and a broken container that must fail it. */
    private record Check(String name, ThrowingConsumer<Kind> test, Kind broken) {}

    private static final List<Check> OF_CONTAINERS =
            List.of(
                    new Check(
                            "makes no garbage", IntrusiveContractTest::noGarbage, Faults.ALLOCATES),
                    new Check(
                            "refuses linked elements and strangers",
                            IntrusiveContractTest::strangers,
                            Faults.STEALS),
                    new Check(
                            "notices a change during a walk",
                            IntrusiveContractTest::changeDuringWalk,
                            Faults.TURNS_STAMP_BACK),
                    new Check(
                            "keeps no trace of a removal",
                            IntrusiveContractTest::noTrace,
                            Faults.LEAVES_A_TRACE),
                    new Check(
                            "reads alike by every walk",
                            IntrusiveContractTest::walks,
                            Faults.ADDS_AT_FRONT),
                    new Check(
                            "has a lawful iterator",
                            IntrusiveContractTest::lawfulIterator,
                            Faults.ADDS_AT_FRONT));

    private static final List<Check> OF_TABLES =
            List.of(
                    new Check(
                            "searches without garbage",
                            IntrusiveContractTest::noGarbageByKey,
                            Faults.ALLOCATES),
                    new Check(
                            "survives callbacks that throw",
                            IntrusiveContractTest::throwingCallback,
                            Faults.LOSES_ONE_ON_FAILURE),
                    new Check(
                            "notices callbacks that re-enter",
                            IntrusiveContractTest::reentry,
                            Faults.IGNORES_REENTRY),
                    new Check(
                            "finds a key changed in place",
                            IntrusiveContractTest::changedKey,
                            Faults.TRUSTS_ITS_KEYS));

    private static final List<Check> OF_HASH_TABLES =
            List.of(
                    new Check(
                            "charges its buckets",
                            IntrusiveContractTest::charges,
                            Faults.BYPASSES_ALLOCATOR),
                    new Check(
                            "has a fixed form",
                            IntrusiveContractTest::fixedForm,
                            Faults.ALWAYS_SPILLS),
                    new Check(
                            "is unchanged by a refusal",
                            IntrusiveContractTest::refusal,
                            Faults.LOSES_ONE_ON_FAILURE),
                    new Check(
                            "cannot be changed by its budget's handler",
                            IntrusiveContractTest::handler,
                            Faults.IGNORES_REENTRY),
                    new Check(
                            "grows on a warm pool without garbage",
                            IntrusiveContractTest::pooled,
                            Faults.BYPASSES_ALLOCATOR));

    @TestFactory
    Stream<DynamicTest> everyContainer() {
        return Kind.all().flatMap(kind -> run(kind, OF_CONTAINERS));
    }

    @TestFactory
    Stream<DynamicTest> everyTable() {
        return Kind.tables().flatMap(kind -> run(kind, OF_TABLES));
    }

    @TestFactory
    Stream<DynamicTest> everyHashTable() {
        return Kind.hashTables().flatMap(kind -> run(kind, OF_HASH_TABLES));
    }

    @TestFactory
    Stream<DynamicTest> everyCheckFailsOnABrokenContainer() {
        return DynamicTest.stream(
                Stream.of(OF_CONTAINERS, OF_TABLES, OF_HASH_TABLES).flatMap(List::stream),
                Check::name,
                check ->
                        assertThrows(
                                AssertionError.class, () -> check.test().accept(check.broken())));
    }

    private static Stream<DynamicTest> run(Kind kind, List<Check> checks) {
        return DynamicTest.stream(
                checks.stream(),
                check -> kind + " " + check.name(),
                check -> check.test().accept(kind));
    }

    private static void noGarbage(Kind kind) {
        Garbage.assertNone(
                () -> {
                    Unit[] units = Unit.upTo(200);
                    Driver driver = kind.fixed(200, Budget.root("test"), Overflow.REFUSE);
                    IntrusiveContainer<Unit> container = driver.container;
                    Consumer<Unit> visitor = unit -> assertTrue(container.contains(unit));
                    Predicate<Unit> odd = unit -> unit.key % 2 == 1;
                    return () -> {
                        driver.fill(units);
                        for (Unit u = container.first(); u != null; u = container.next(u)) {
                            visitor.accept(u);
                        }
                        container.forEach(visitor);
                        container.remove(container.previous(units[51]));
                        assertTrue(driver.linkOf.apply(units[60]).unlink());
                        assertTrue(container.removeIf(odd));
                        assertSame(units[0], container.removeFirst());
                        assertSame(units[198], container.removeLast());
                        container.validate();
                        container.clear();
                    };
                });
    }

    private static void noGarbageByKey(Kind kind) {
        Garbage.assertNone(
                () -> {
                    Unit[] units = Unit.upTo(300);
                    Unit[] twins = Unit.upTo(300);
                    Driver driver = kind.make().fill(units);
                    Consumer<Unit> visitor = unit -> assertNull(driver.table().nextOfKey(unit));
                    return () -> {
                        for (Unit twin : twins) {
                            assertSame(units[twin.key], driver.table().put(twin));
                            assertSame(twin, driver.get.apply(twin));
                            assertEquals(1, driver.count.applyAsInt(twin));
                            driver.forEachOfKey.accept(twin, visitor);
                            assertSame(twin, driver.removeKey.apply(twin));
                            assertNull(driver.find.apply(twin));
                            driver.add(twin);
                            assertEquals(1, driver.removeAllOfKey.applyAsInt(twin));
                        }
                    };
                });
    }

    private static void strangers(Kind kind) {
        Unit[] units = Unit.upTo(5);
        Driver driver = kind.make().fill(units);
        IntrusiveContainer<Unit> container = driver.container;
        Unit stranger = new Unit(2);
        Driver other = kind.make().fill(new Unit[] {stranger});
        other.container.setName("enemies");
        Unit free = new Unit(2);

        refused(() -> driver.add(units[1]), "already linked in it");
        refused(() -> driver.add(stranger), "enemies");
        refused(() -> container.remove(stranger), "enemies");
        refused(() -> container.next(stranger), "enemies");
        refused(() -> container.previous(stranger), "enemies");
        refused(() -> container.remove(free), "removed or never added");
        assertThrows(NullPointerException.class, () -> driver.add(null));
        assertFalse(container.contains(stranger) || container.contains(free));
        assertFalse(driver.linkOf.apply(free).unlink());
        assertEquals(List.of(units), contents(container));
        assertEquals(List.of(stranger), contents(other.container));

        container.clear();
        assertNull(container.pollFirst());
        assertNull(container.pollLast());
        assertThrows(NoSuchElementException.class, container::removeFirst);
        assertThrows(NoSuchElementException.class, container::removeLast);
    }

    private static void changeDuringWalk(Kind kind) {
        List<BiConsumer<IntrusiveContainer<Unit>, Consumer<Unit>>> walks =
                List.of(
                        IntrusiveContainer::forEach,
                        (c, visitor) -> c.iterator().forEachRemaining(visitor),
                        (c, visitor) -> c.stream().forEach(visitor),
                        (c, visitor) ->
                                c.removeIf(
                                        unit -> {
                                            visitor.accept(unit);
                                            return false;
                                        }));
        for (var walk : walks) {
            for (Consumer<Driver> change : changes()) {
                for (int at : new int[] {0, 8, 9}) {
                    Driver driver = kind.make().fill(Unit.upTo(10));
                    Consumer<Unit> visitor =
                            unit -> {
                                if (unit.key == at) {
                                    change.accept(driver);
                                }
                            };
                    assertThrows(
                            ConcurrentModificationException.class,
                            () -> walk.accept(driver.container, visitor));
                    driver.container.validate();
                }
            }
        }
    }

    private static void noTrace(Kind kind) throws IllegalAccessException {
        List<Consumer<Driver>> routes =
                new ArrayList<>(
                        List.of(
                                d -> d.container.remove(d.container.next(d.container.first())),
                                d -> d.linkOf.apply(d.container.first()).unlink(),
                                d -> d.container.removeLast(),
                                d -> d.container.removeIf(unit -> unit.key % 3 != 0),
                                d -> d.container.clear()));
        if (kind.make().container instanceof IntrusiveTable) {
            routes.add(d -> d.table().put(new Unit(3)));
            routes.add(d -> d.removeAllOfKey.applyAsInt(new Unit(3)));
        }
        for (Consumer<Driver> route : routes) {
            Driver driver = kind.make().fill(Unit.upTo(8)).fill(Unit.upTo(8)).fill(Unit.upTo(4));
            List<Unit> removed = contents(driver.container);
            route.accept(driver);
            // Validation has shown that the container reaches nothing but these.
            removed.removeAll(contents(driver.container));
            assertFalse(removed.isEmpty());
            for (Unit unit : removed) {
                assertOnlyRefersTo(unit, driver.linkOf.apply(unit));
            }
        }
    }

    private static void assertOnlyRefersTo(Unit unit, Link<Unit> link)
            throws IllegalAccessException {
        for (Class<?> type = link.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (type != Unit.class && !field.isSynthetic() && !field.getType().isPrimitive()) {
                    Object value = field.get(link);
                    assertTrue(value == null || value == unit, field.getName());
                }
            }
        }
    }

    private static void walks(Kind kind) {
        Unit[] units = Unit.upTo(3);
        IntrusiveContainer<Unit> container = kind.make().fill(units).container;
        assertEquals(List.of(units), container.stream().toList());
        List<Unit> backwards = new ArrayList<>();
        for (Unit unit = container.last(); unit != null; unit = container.previous(unit)) {
            backwards.add(0, unit);
        }
        assertEquals(List.of(units), backwards);
        String text = container.toString();
        assertTrue(
                text.matches(
                        kind.title().contains("Map")
                                ? "\\{0=u0, \\d+=u1, \\d+=u2}"
                                : "\\[u0, u1, u2]"),
                text);
    }

    private static void lawfulIterator(Kind kind) {
        Unit[] units = Unit.upTo(3);
        Driver driver = kind.make();
        new IteratorTester<Unit>(
                5, MODIFIABLE, List.of(units), IteratorTester.KnownOrder.KNOWN_ORDER) {
            @Override
            protected Iterator<Unit> newTargetIterator() {
                driver.container.clear();
                return driver.fill(units).container.iterator();
            }

            @Override
            protected void verify(List<Unit> expected) {
                assertEquals(expected, contents(driver.container));
            }
        }.test();
    }

    private static void throwingCallback(Kind kind) {
        atEveryCallback(
                kind,
                driver -> {
                    throw new Sabotage();
                },
                (driver, operation) -> {
                    List<Unit> before = driver.container.stream().toList();
                    assertThrows(Sabotage.class, operation);
                    assertEquals(before, contents(driver.container));
                });
    }

    private static void reentry(Kind kind) {
        for (Consumer<Driver> change : changes()) {
            atEveryCallback(
                    kind,
                    change,
                    (driver, operation) -> {
                        assertThrows(ConcurrentModificationException.class, operation);
                        driver.container.validate();
                    });
        }
        Driver driver = kind.make().fill(Unit.upTo(3));
        Driver thief = kind.make();
        Unit unit = new Unit(7);
        interfereOnce(driver, 1, () -> thief.add(unit));
        refused(() -> driver.add(unit), "already linked");
        assertEquals(3, contents(driver.container).size());
        assertEquals(List.of(unit), contents(thief.container));
    }

    /** Interferes with each keyed operation in its first callback, its second, and so on. */
    private static void atEveryCallback(
            Kind kind, Consumer<Driver> interference, BiConsumer<Driver, Executable> check) {
        List<Consumer<Driver>> operations =
                List.of(
                        d -> d.add(new Unit(50)),
                        d -> d.add(new Unit(3)),
                        d -> d.table().put(new Unit(3)),
                        d -> d.find.apply(new Unit(4)),
                        d -> d.removeKey.apply(new Unit(4)),
                        d -> d.removeAllOfKey.applyAsInt(new Unit(1)));
        int tried = 0;
        for (Consumer<Driver> operation : operations) {
            int[] calls = {0};
            Driver rehearsal = kind.make().fill(Unit.upTo(6)).fill(Unit.upTo(2));
            rehearsal.onCallback = () -> calls[0]++;
            operation.accept(rehearsal);
            for (int nth = 1; nth <= calls[0]; nth++, tried++) {
                Driver driver = kind.make().fill(Unit.upTo(6)).fill(Unit.upTo(2));
                interfereOnce(driver, nth, () -> interference.accept(driver));
                check.accept(driver, () -> operation.accept(driver));
            }
        }
        assertTrue(tried >= 3);
    }

    private static void interfereOnce(Driver driver, int nth, Runnable interference) {
        int[] calls = {0};
        driver.onCallback =
                () -> {
                    if (++calls[0] == nth) {
                        interference.run();
                    }
                };
    }

    private static void changedKey(Kind kind) {
        for (int victim = 0; victim < 20; victim++) {
            Unit[] units = Unit.upTo(20);
            Driver driver = kind.make().fill(units);
            units[victim].setKey(victim < 10 ? 1000 : -1000);
            String message =
                    assertThrows(IllegalStateException.class, driver.container::validate)
                            .getMessage();
            assertTrue(message.contains("changed in place"), message);
            driver.container.remove(units[victim]);
            assertEquals(19, contents(driver.container).size());
            driver.add(units[victim]);
            assertSame(units[victim], driver.find.apply(new Unit(units[victim].key)));
        }
    }

    private static void charges(Kind kind) {
        Budget budget = Budget.root("test");
        Driver driver = kind.growable(budget);
        IntrusiveHashTable<Unit> table = driver.hashTable();
        assertNull(driver.find.apply(new Unit(0)));
        table.clear();
        assertEquals(0, budget.peakBytes() + table.capacity() + table.storageBytes());

        Unit[] units = Unit.upTo(100);
        driver.fill(units);
        assertEquals(table.storageBytes(), budget.bytes());
        assertThrows(IllegalStateException.class, () -> table.setAllocator(ArrayAllocator.plain()));
        assertThrows(IllegalArgumentException.class, () -> table.setCapacity(99));
        assertThrows(IllegalArgumentException.class, () -> table.ensureCapacity(-1));
        assertThrows(IllegalArgumentException.class, () -> table.ensureCapacity((1 << 30) + 1));
        for (int capacity : new int[] {1000, 100, 129}) {
            table.setCapacity(capacity);
            table.setSeed(capacity);
            assertEquals(IntrusiveHashTable.bytesFor(capacity), budget.bytes());
            assertEquals(List.of(units), contents(table));
        }
        table.clear();
        assertEquals(129, table.capacity());
        driver.fill(units).hashTable().release();
        assertEquals(0, budget.bytes());
        assertEquals(100, table.highWaterMark());
        assertEquals(List.of(units), contents(driver.fill(units).container));
    }

    private static void fixedForm(Kind kind) {
        for (int capacity : new int[] {0, 1, 2, 8, 9, 100}) {
            Budget budget = Budget.root("test", IntrusiveHashTable.bytesFor(capacity));
            Driver driver = kind.fixed(capacity, budget, Overflow.REFUSE);
            driver.container.setName("bullets");
            assertEquals(IntrusiveHashTable.bytesFor(capacity), budget.bytes());
            Unit[] units = Unit.upTo(capacity);
            driver.fill(units);
            Unit extra = new Unit(-1);
            String message =
                    assertThrows(ContainerFullException.class, () -> driver.add(extra))
                            .getMessage();
            assertTrue(message.contains("bullets"), message);
            assertFalse(extra.hashLink.isLinked());
            assertEquals(List.of(units), contents(driver.container));
            if (capacity > 0) {
                assertSame(units[0], driver.table().put(new Unit(0)));
                assertEquals(capacity, driver.hashTable().highWaterMark());
                assertTrue(budget.report().contains("bullets"));
            }
        }
        Driver spilling = kind.fixed(8, Budget.root("test"), Overflow.SPILL).fill(Unit.upTo(9));
        assertEquals(1, spilling.hashTable().spillCount());
        assertEquals(9, contents(spilling.container).size());
    }

    private static void refusal(Kind kind) {
        RefusingAllocator allocator = new RefusingAllocator();
        Driver driver = kind.growable(allocator);
        for (Unit unit : Unit.upTo(70)) {
            if (driver.container.size() == driver.hashTable().capacity()) {
                List<Unit> before = contents(driver.container);
                long bytes = allocator.budget().bytes();
                allocator.refuse(1);
                assertThrows(RefusingAllocator.Refusal.class, () -> driver.add(unit));
                assertEquals(before, contents(driver.container));
                assertEquals(bytes, allocator.budget().bytes());
            }
            driver.add(unit);
        }
        assertEquals(70, contents(driver.container).size());
    }

    private static void handler(Kind kind) {
        Budget budget = Budget.root("test");
        Unit[] units = Unit.upTo(16);
        Driver driver = kind.growable(budget).fill(units);
        budget.setLimit(budget.bytes());
        assertThrows(BudgetExceededException.class, () -> driver.add(new Unit(99)));
        List<Consumer<Driver>> changes = new ArrayList<>(changes());
        changes.add(d -> d.hashTable().release());
        changes.add(d -> d.hashTable().setSeed(1));
        changes.add(d -> d.table().put(new Unit(3)));
        for (Consumer<Driver> change : changes) {
            budget.onExhausted(
                    (exhausted, missing) -> {
                        assertTrue(driver.hashTable().isBusy());
                        change.accept(driver);
                    });
            assertThrows(ConcurrentModificationException.class, () -> driver.add(new Unit(99)));
            assertEquals(List.of(units), contents(driver.container));
        }
    }

    private static void pooled(Kind kind) {
        Garbage.assertNone(
                () -> {
                    Unit[] units = Unit.upTo(500);
                    Driver driver = kind.growable(new ArrayPool(Budget.root("test"))).fill(units);
                    driver.hashTable().release();
                    return () -> {
                        driver.fill(units).container.validate();
                        driver.hashTable().release();
                    };
                });
    }

    /** Changes to a container that is not empty; one of them leaves the size as it was. */
    private static List<Consumer<Driver>> changes() {
        return List.of(
                d -> d.add(new Unit(100)),
                d -> d.linkOf.apply(d.container.last()).unlink(),
                d -> d.add(d.container.removeFirst()),
                d -> d.container.clear());
    }

    static void refused(Executable misuse, String cause) {
        String message = assertThrows(IllegalArgumentException.class, misuse).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
