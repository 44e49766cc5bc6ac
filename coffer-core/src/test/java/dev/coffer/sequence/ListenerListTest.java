package dev.coffer.sequence;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.save.Saves;
import dev.coffer.sequence.ListenerSnapshots.Snapshot;
import dev.coffer.soak.Soak;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

class ListenerListTest {
    private final ListenerList<String> list = new ListenerList<>();
    private final List<String> visited = new ArrayList<>();

    /** Changes a list and a model alike, from within walks that nest and throw. */
    private static final class Play {
        private record Entry(int id, int priority) {}

        private final ListenerList<Entry> list = new ListenerList<>();
        private final ListenerSnapshots<Entry> snapshots =
                new ListenerSnapshots<>(list, Entry[]::new);
        private final List<Entry> model = new ArrayList<>();
        private final Random random;
        private int made;

        Play(long seed) {
            random = new Random(seed);
        }

        void step(int depth) {
            int choice = random.nextInt(100);
            if (choice < 40 && model.size() < 20) {
                Entry entry = new Entry(made++, random.nextInt(3) - 1);
                int index = (int) model.stream().filter(e -> e.priority <= entry.priority).count();
                model.add(index, entry);
                assertEquals(index, list.addWithPriority(entry, entry.priority));
            } else if (choice < 60 && !model.isEmpty()) {
                assertTrue(list.removeIdentical(model.remove(random.nextInt(model.size()))));
            } else if (choice < 64) {
                rearrange();
            } else if (choice < 80 && depth < 3) {
                walk(depth + 1);
            } else if (choice < 90 && depth < 3) {
                loopOverSnapshot(depth + 1);
            }
            list.validate();
            assertEquals(model, Arrays.asList(list.toArray()));
        }

        private void rearrange() {
            switch (random.nextInt(8)) {
                case 0 -> {
                    model.clear();
                    list.release();
                }
                case 1, 2 -> list.setCapacity(list.size() + random.nextInt(3));
                case 3 -> snapshots.release();
                case 4 -> snapshots.reserve(random.nextInt(4));
                default ->
                        assertEquals(
                                model.removeIf(e -> e.id % 3 == 0),
                                list.removeIf(e -> e.id % 3 == 0));
            }
        }

        private void loopOverSnapshot(int depth) {
            List<Entry> due = List.copyOf(model);
            try (Snapshot<Entry> snapshot = snapshots.open()) {
                for (int count = random.nextInt(6); count > 0; count--) {
                    step(depth);
                }
                List<Entry> slots = Arrays.asList(snapshot.array());
                assertEquals(due, slots.subList(0, snapshot.size()));
                assertEquals(slots.size() - due.size(), Collections.frequency(slots, null));
            }
        }

        private void walk(int depth) {
            List<Entry> due = new ArrayList<>(model);
            Consumer<Entry> visit =
                    entry -> {
                        assertSame(due.remove(0), entry);
                        for (int count = random.nextInt(3); count > 0; count--) {
                            step(depth);
                        }
                        due.retainAll(model);
                        if (random.nextInt(30) == 0) {
                            due.clear();
                            throw new ArithmeticException();
                        }
                    };
            try {
                switch (random.nextInt(3)) {
                    case 0 -> list.forEach(visit);
                    case 1 -> list.forEachWith(visit, (entry, each) -> each.accept(entry));
                    default -> list.iterator().forEachRemaining(visit);
                }
            } catch (ArithmeticException thrownByListener) {
                list.validate();
            }
            assertEquals(List.of(), due);
        }
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void walksAndSnapshotsAgreeWithAModel(@ForAll long seed) {
        Play play = new Play(seed);
        for (int step = 0; step < 150; step++) {
            play.step(0);
        }
    }

    @Test
    void anElementThatComesBackDuringAWalkIsNewToIt() {
        List.of("a", "b", "c").forEach(list::add);
        list.forEach(
                element -> {
                    visited.add(element);
                    list.removeValue("b");
                    list.add("b");
                    list.set(1, "z");
                });
        assertEquals(List.of("a", "z"), visited);
        assertEquals("[a, z, b]", list.toString());
    }

    @Test
    void everyWalkPassesItsArguments() {
        list.add("a");
        list.addWithPriority("b", Integer.MIN_VALUE);
        list.forEachWith("x", "y", (element, x, y) -> visited.add(element + x + y));
        list.removeAt(0);
        list.forEachWithInt(1, (element, value) -> visited.add(element + value));
        list.forEachWithLong(2, (element, value) -> visited.add(element + value));
        list.forEachWithFloat(3, (element, value) -> visited.add(element + value));
        list.forEachWithDouble(4, (element, value) -> visited.add(element + value));
        assertEquals(List.of("bxy", "axy", "a1", "a2", "a3.0", "a4.0"), visited);
    }

    @Test
    void aWalkStopsAtTheElementThatTakesTheEvent() {
        List.of("a", "b", "c").forEach(list::add);
        assertTrue(list.forEachUntil("b", (each, b) -> list.removeValue(each) && each.equals(b)));
        assertEquals("[c]", list.toString());
        assertFalse(list.forEachUntil("b", String::equals));
    }

    @Test
    void identityTellsEqualElementsApart() {
        ListenerList<Item> items = new ListenerList<>();
        Item first = new Item(1);
        Item second = new Item(1);
        items.add(first);
        items.add(second);
        assertEquals(List.of(0, 1), List.of(items.indexOf(second), items.indexOfIdentical(second)));
        assertFalse(items.containsIdentical(new Item(1)) || items.removeIdentical(null));
        assertTrue(items.removeIdentical(second));
        assertSame(first, items.getLast());
    }

    @Test
    void nestedWalksThatChangeTheListAndThrowMakeNoGarbage() {
        RuntimeException failure = new ArithmeticException();
        Garbage.assertNone(
                () -> {
                    ListenerList<Runnable> listeners = ListenerList.fixed(3);
                    int[] depth = {0};
                    Runnable fails =
                            () -> {
                                throw failure;
                            };
                    Runnable nests =
                            () -> {
                                listeners.removeIdentical(fails);
                                listeners.add(fails);
                                try {
                                    if (depth[0]++ < 50) {
                                        listeners.forEach(Runnable::run);
                                    }
                                } catch (ArithmeticException expected) {
                                    assertSame(failure, expected);
                                }
                            };
                    listeners.add(nests);
                    return () -> {
                        listeners.forEach(Runnable::run);
                        assertTrue(depth[0] == 51);
                    };
                });
    }

    @Test
    void aRestoreEndsAWalkWhetherItFollowsALogOrACopy() {
        for (int size : new int[] {3, 3000}) {
            History history = new History(4);
            ListenerList<Integer> tracked = history.track(new ListenerList<>());
            IntStream.range(0, size).forEach(tracked::add);
            history.save(0);
            tracked.removeAt(size - 1);
            assertRefused(
                    ConcurrentModificationException.class,
                    "replaced during a walk",
                    () -> tracked.forEach(element -> history.restore(0)));
            tracked.validate();
            assertEquals(size, tracked.size());
        }
    }

    @Test
    void prioritiesAreSavedAndCompared() throws IOException {
        list.addWithPriority("late", 5);
        list.add("early");
        ListenerList<String> loaded = new ListenerList<>();
        Saves.read(Saves.toBytes(list), loaded);
        assertEquals(list, loaded);
        assertEquals(1, loaded.addWithPriority(loaded.removeAt(1), 4));
        assertNotEquals(list, loaded);
        assertNotEquals(list.checksum(), loaded.checksum());
    }

    @Test
    void aTestThatThrowsKeepsWhatItHasNotPassed() {
        List.of("1", "2", "3", "x", "5").forEach(list::add);
        assertThrows(
                NumberFormatException.class, () -> list.removeIf(e -> Integer.parseInt(e) != 2));
        assertEquals("[2, x, 5]", list.toString());
        list.validate();
    }

    @Test
    @SuppressWarnings("NullAway")
    void nullAndAStepBeyondTheEndAreRefused() {
        assertThrows(NullPointerException.class, () -> list.add(null));
        list.add("a");
        assertThrows(NullPointerException.class, () -> list.set(0, null));
        assertThrows(IndexOutOfBoundsException.class, () -> list.priorityAt(1));
        Iterator<String> walk = list.iterator();
        list.clear();
        assertThrows(NoSuchElementException.class, walk::next);
    }
}
