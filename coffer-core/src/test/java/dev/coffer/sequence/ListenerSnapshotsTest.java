package dev.coffer.sequence;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.save.Saves;
import dev.coffer.sequence.ListenerSnapshots.Snapshot;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.io.IOException;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The model in {@link ListenerListTest} mixes snapshots with walks and changes. */
class ListenerSnapshotsTest {
    private final Budget budget = Budget.root("game");
    private final ListenerList<String> list = new ListenerList<>(budget);
    private final ListenerSnapshots<String> snapshots =
            new ListenerSnapshots<>(list, String[]::new);

    private static List<String> contents(Snapshot<String> snapshot) {
        return List.of(Arrays.copyOf(snapshot.array(), snapshot.size()));
    }

    private List<String> contents() {
        try (Snapshot<String> snapshot = snapshots.open()) {
            return contents(snapshot);
        }
    }

    private static void send(ListenerSnapshots<Runnable> from) {
        try (Snapshot<Runnable> snapshot = from.open()) {
            Runnable[] items = snapshot.array();
            for (int index = 0, count = snapshot.size(); index < count; index++) {
                items[index].run();
            }
        }
    }

    @Test
    void changesThatKeepTheSizeShowInTheNextSnapshot() throws IOException {
        ListenerList<String> other = new ListenerList<>(budget);
        other.add("other");
        list.add("a");
        byte[] saved = Saves.toBytes(list);
        assertEquals(List.of("a"), contents());
        list.set(0, "b");
        assertEquals(List.of("b"), contents());
        list.swap(other);
        assertEquals(List.of("other"), contents());
        list.copyFrom(other);
        assertEquals(List.of("b"), contents());
        Saves.read(saved, list);
        assertEquals(List.of("a"), contents());
    }

    @Test
    void aRestoreShowsInTheNextSnapshotButNotInAnOpenOne() {
        for (int size : new int[] {3, 3000}) {
            list.clear();
            IntStream.range(0, size).forEach(number -> list.add("n" + number));
            History history = new History(4);
            history.track(list);
            history.save(0);
            list.set(0, "later");
            history.save(1);
            assertEquals("later", contents().get(0));
            history.restore(0);
            try (Snapshot<String> snapshot = snapshots.open()) {
                history.restore(1);
                assertEquals("n0", snapshot.array()[0]);
                assertEquals("later", contents().get(0));
            }
            assertEquals("later", contents().get(0));
        }
    }

    @Test
    void reservedSnapshotsMakeNoGarbageThoughListenersChangeNestAndThrow() {
        RuntimeException failure = new ArithmeticException();
        Garbage.assertNone(
                () -> {
                    ListenerList<Runnable> listeners = ListenerList.fixed(2, budget);
                    ListenerSnapshots<Runnable> own =
                            new ListenerSnapshots<>(listeners, Runnable[]::new);
                    own.reserve(5);
                    int[] calls = {0};
                    Runnable fails =
                            () -> {
                                throw failure;
                            };
                    listeners.add(
                            () -> {
                                listeners.add(fails);
                                listeners.removeAt(1);
                                if (++calls[0] % 5 == 0) {
                                    fails.run();
                                }
                                send(own);
                            });
                    return () -> {
                        for (int round = 0; round < 100; round++) {
                            try {
                                send(own);
                            } catch (ArithmeticException expected) {
                                assertSame(failure, expected);
                            }
                        }
                        assertTrue(calls[0] == 500);
                    };
                });
    }

    @Test
    void aFixedListNeedsNoMoreMemoryForItsFirstLevel() {
        ListenerList<String> fixed = ListenerList.fixed(20, budget);
        ListenerSnapshots<String> own = new ListenerSnapshots<>(fixed, String[]::new);
        budget.setLimit(budget.bytes());
        IntStream.range(0, 20).forEach(number -> fixed.add("n"));
        try (Snapshot<String> snapshot = own.open()) {
            assertEquals(20, snapshot.size());
            assertThrows(BudgetExceededException.class, own::open);
        }
    }

    @Test
    void theBudgetPaysForEachArrayUntilARelease() {
        list.add("a");
        snapshots.reserve(2);
        long before = snapshots.capacityBytes();
        list.ensureCapacity(108);
        snapshots.reserve(2);
        assertEquals(2 * 4 * (list.capacity() - 8), snapshots.capacityBytes() - before);
        assertEquals(list.storageBytes() + snapshots.capacityBytes(), budget.bytes());
        assertTrue(
                budget.survey().get(0).holders().stream()
                        .anyMatch(holder -> holder.name().equals("snapshots of ListenerList")));
        try (Snapshot<String> snapshot = snapshots.open()) {
            snapshots.release();
            list.release();
            assertEquals(0, budget.bytes());
            assertEquals(List.of("a"), contents(snapshot));
        }
        assertEquals(List.of(), contents());
    }

    @Test
    void aRefusedGrowthChangesNothing() {
        assertEquals(List.of(), contents());
        list.add("a");
        long before = budget.bytes();
        budget.setLimit(before);
        assertThrows(BudgetExceededException.class, snapshots::open);
        assertEquals(before, budget.bytes());
        budget.setLimit(Budget.UNLIMITED);
        assertEquals(List.of("a"), contents());
    }

    @Test
    void aHandlerMayChangeTheListButNotUseTheGrowingSnapshots() {
        list.add("a");
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (full, missing) -> {
                    assertThrows(ConcurrentModificationException.class, snapshots::open);
                    assertThrows(ConcurrentModificationException.class, snapshots::release);
                    full.setLimit(Budget.UNLIMITED);
                    IntStream.range(0, 20).forEach(number -> list.add("b"));
                });
        assertEquals(21, contents().size());
        assertEquals(list.storageBytes() + snapshots.capacityBytes(), budget.bytes());
    }

    @Test
    void aWrongArrayIsRefusedAndNotCharged() {
        list.add("a");
        ListenerSnapshots<String> wrong = new ListenerSnapshots<>(list, length -> new String[1]);
        assertRefused(IllegalArgumentException.class, "length that it is given", wrong::open);
        assertEquals(list.storageBytes(), budget.bytes());
        assertThrows(IllegalArgumentException.class, () -> snapshots.reserve(-1));
    }

    @Test
    void forgottenAndRepeatedClosesAreLoud() {
        list.add("a");
        Snapshot<String> closed = snapshots.open();
        closed.close();
        assertRefused(IllegalStateException.class, "has been closed", closed::close);
        assertRefused(IllegalStateException.class, "has been closed", closed::array);
        for (int count = 0; count < ListenerSnapshots.MAX_OPEN; count++) {
            assertEquals(List.of("a"), contents(snapshots.open()));
        }
        assertRefused(IllegalStateException.class, "close each one", snapshots::open);
    }

    @Test
    void aWriteToTheArrayIsFoundAndRepaired() {
        list.add("a");
        try (Snapshot<String> snapshot = snapshots.open()) {
            snapshot.array()[0] = "stray";
        }
        assertRefused(
                IllegalStateException.class,
                "was written to",
                () -> IntStream.range(0, 32).forEach(use -> snapshots.open().close()));
        assertEquals("a", list.get(0));
        assertEquals(List.of("a"), contents());
    }

    @Test
    void anIdleArrayLetsGoOfARemovedElement() {
        for (int added : new int[] {0, 20}) {
            list.add("gone");
            String[] inner;
            try (Snapshot<String> outer = snapshots.open();
                    Snapshot<String> nested = snapshots.open()) {
                assertEquals(contents(outer), contents(nested));
                inner = nested.array();
            }
            list.clear();
            IntStream.range(0, added).forEach(number -> list.add("new"));
            IntStream.range(0, 32).forEach(use -> snapshots.open().close());
            assertFalse(Arrays.asList(inner).contains("gone"));
        }
    }

    @Test
    void aListThatIsHalfFilteredGivesNoSnapshot() {
        list.add("a");
        assertEquals(List.of("a"), contents());
        assertThrows(
                ConcurrentModificationException.class,
                () -> list.removeIf(element -> contents().isEmpty()));
    }
}
