package dev.coffer.intrusive;

import static dev.coffer.intrusive.IntrusiveContractTest.refused;
import static dev.coffer.intrusive.Unit.contents;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.Hashing;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.soak.Soak;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the sets and maps against a list that knows no hash codes and no tree. */
class IntrusiveTableTest {
    private static final int[] EDGES = {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE};

    private final Random random = new Random(Soak.seed(1));
    private final List<Unit> model = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("dev.coffer.intrusive.Kind#tables")
    @Tag(Soak.MODEL)
    void followsItsModel(Kind kind) {
        Driver driver = kind.make();
        for (int keys : new int[] {2, 10, 120}) {
            for (int step = 0; step < 500; step++) {
                Soak.countOperation();
                int key = random.nextInt(keys);
                Unit unit = new Unit(key < EDGES.length ? EDGES[key] : key);
                List<Unit> equal = matching(other -> other.key == unit.key);
                checkKey(driver, unit, equal);
                if (random.nextInt(10) < 6) {
                    add(driver, unit, equal);
                } else {
                    remove(driver, unit, equal);
                }
                assertEquals(model, contents(driver.container));
            }
            driver.container.clear();
            model.clear();
        }
    }

    private static void checkKey(Driver driver, Unit probe, List<Unit> equal) {
        List<Unit> visited = new ArrayList<>();
        driver.forEachOfKey.accept(probe, visited::add);
        for (Unit u = driver.find.apply(probe); u != null; u = driver.table().nextOfKey(u)) {
            assertSame(u, visited.remove(0));
        }
        assertEquals(List.of(), visited);
        assertSame(first(equal), driver.find.apply(probe));
        assertEquals(equal.size(), driver.count.applyAsInt(probe));
    }

    private void add(Driver driver, Unit unit, List<Unit> equal) {
        int index =
                driver.container instanceof IntrusiveTree
                        ? matching(other -> other.key <= unit.key).size()
                        : equal.isEmpty() ? model.size() : model.indexOf(last(equal)) + 1;
        if (random.nextInt(4) == 0) {
            assertSame(first(equal), driver.table().put(unit));
            if (!equal.isEmpty()) {
                index = model.indexOf(first(equal));
                model.remove(index);
            }
            model.add(index, unit);
        } else if (equal.isEmpty() || driver.table().equalKeys() == EqualKeys.KEEP) {
            assertTrue(driver.table().add(unit));
            model.add(index, unit);
        } else {
            assertFalse(driver.table().add(unit) || driver.linkOf.apply(unit).isLinked());
        }
    }

    private void remove(Driver driver, Unit probe, List<Unit> equal) {
        int choice = random.nextInt(10);
        if (choice == 0) {
            assertEquals(equal.size(), driver.removeAllOfKey.applyAsInt(probe));
            assertThrows(NoSuchElementException.class, () -> driver.get.apply(probe));
            model.removeAll(equal);
        } else if (choice < 4 || model.isEmpty()) {
            assertSame(first(equal), driver.removeKey.apply(probe));
            model.remove(first(equal));
        } else {
            driver.linkOf.apply(model.remove(random.nextInt(model.size()))).unlink();
        }
    }

    @ParameterizedTest
    @EnumSource
    void treesNavigate(EqualKeys equalKeys) {
        IntrusiveIntTreeMap<Unit> map =
                new IntrusiveIntTreeMap<>(u -> u.treeLink, u -> u.key, equalKeys);
        for (int step = 0; step < 2000; step++) {
            map.add(new Unit(random.nextInt(50)));
            model.clear();
            model.addAll(contents(map));
            int key = random.nextInt(52) - 1;
            int end = key + random.nextInt(5);
            assertSame(last(matching(u -> u.key <= key)), map.floor(key));
            assertSame(last(matching(u -> u.key < key)), map.lower(key));
            assertSame(first(matching(u -> u.key >= key)), map.ceiling(key));
            assertSame(first(matching(u -> u.key > key)), map.higher(key));
            assertEquals(!matching(u -> u.key == key).isEmpty(), map.containsKey(key));
            List<Unit> range = new ArrayList<>();
            map.forEachInRange(key, end, range::add);
            assertEquals(matching(u -> u.key >= key && u.key < end), range);
            if (step % 3 == 0) {
                assertEquals(range.size(), map.removeRange(key, end));
                model.removeAll(range);
                assertEquals(model, contents(map));
            }
        }
        refused(() -> map.removeRange(5, 4), "before its start");
    }

    @Test
    void anInconsistentComparatorLosesNoElement() {
        IntrusiveTreeSet<Unit> set =
                new IntrusiveTreeSet<>(
                        u -> u.treeLink, (a, b) -> random.nextInt(3) - 1, EqualKeys.KEEP);
        Unit[] units = Unit.upTo(1000);
        for (Unit unit : units) {
            set.add(unit);
        }
        assertEquals(Set.of(units), new HashSet<>(set.stream().toList()));
        for (Unit unit : units) {
            set.remove(unit);
        }
        assertEquals(List.of(), contents(set));
    }

    @Test
    void identityHashesLeaveTheOrderAlone() {
        IntrusiveSet<Unit> set =
                new IntrusiveSet<>(
                        u -> u.hashLink,
                        Hashing.identity(),
                        EqualKeys.REJECT,
                        ArrayAllocator.plain());
        Unit[] units = Unit.upTo(1000);
        for (Unit unit : units) {
            set.add(unit);
        }
        assertEquals(List.of(units), contents(set));
    }

    @Test
    void keysThatCannotServeAreRefusedAtOnce() {
        Unit unit = new Unit(0);
        assertThrows(
                ClassCastException.class,
                () -> new IntrusiveTreeSet<Unit>(u -> u.treeLink).add(unit));
        IntrusiveObjectMap<String, Unit> hashed =
                new IntrusiveObjectMap<>(u -> u.hashLink, u -> null);
        IntrusiveObjectTreeMap<String, Unit> sorted =
                new IntrusiveObjectTreeMap<>(u -> u.treeLink, u -> null);
        assertThrows(NullPointerException.class, () -> hashed.add(unit));
        assertThrows(NullPointerException.class, () -> sorted.add(unit));
        assertThrows(NullPointerException.class, () -> hashed.find(null));
        assertThrows(NullPointerException.class, () -> sorted.floor(null));
        assertFalse(unit.hashLink.isLinked() || unit.treeLink.isLinked());
    }

    private List<Unit> matching(Predicate<Unit> test) {
        return model.stream().filter(test).toList();
    }

    private static Unit first(List<Unit> units) {
        return units.isEmpty() ? null : units.get(0);
    }

    private static Unit last(List<Unit> units) {
        return units.isEmpty() ? null : units.get(units.size() - 1);
    }
}
