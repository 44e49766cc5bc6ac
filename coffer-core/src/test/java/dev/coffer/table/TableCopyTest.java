package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.testing.RefusingAllocator;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What copies and snapshots of a table take and keep. */
class TableCopyTest {
    private final Budget budget = Budget.root("copies");
    private final Table units = new Table();
    private final IntColumn id = units.intColumn("id");
    private final IntColumn hex = units.intColumn("hex");
    private final HashIndex byId = units.uniqueHashIndex(id);

    @ParameterizedTest
    @ValueSource(ints = {0, 8})
    void aRefusedCopyLeavesNothingCharged(int capacity) {
        fill(100);
        RefusingAllocator allocator = new RefusingAllocator();
        Table copy = new Table(allocator);
        copy.setCapacity(capacity);
        long bytes = allocator.budget().bytes();
        for (int nth = 1; copy.isEmpty(); nth++) {
            allocator.refuse(nth);
            try {
                copy.copyFrom(units);
            } catch (RefusingAllocator.Refusal refusal) {
                assertEquals(capacity, copy.capacity());
                assertEquals(bytes, allocator.budget().bytes());
                copy.validate();
            }
        }
        assertEquals(units, copy);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSourceThatABudgetsHandlerAltersIsRefusedBeforeTheCopy(boolean gainsColumn) {
        fill(1);
        Table copy = new Table(budget);
        copy.copyFrom(units);
        fill(99);
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (full, missing) -> {
                    full.setLimit(Budget.UNLIMITED);
                    if (gainsColumn) {
                        units.intColumn("late");
                    } else {
                        clash();
                    }
                });
        assertThrows(ConcurrentModificationException.class, () -> copy.copyFrom(units));
        assertEquals(1, copy.size());
        copy.copyFrom(units);
        assertEquals(units, copy);
    }

    @Test
    void partsPreparedForACopyThatNeverCameGoWithTheNextCopy() {
        fill(10);
        Table earlier = new Table();
        earlier.copyFrom(units);
        Table copy = new Table(budget);
        copy.copyFrom(earlier);
        long bytes = budget.bytes();
        units.orderedIndex(hex);
        copy.prepareCopyFrom(units);
        copy.copyFrom(earlier);
        assertEquals(bytes, budget.bytes());
    }

    @Test
    void handlesStayTheSameAfterARollbackToBeforeAColumn() {
        History history = new History(2);
        history.track(units);
        history.save(0);
        units.intColumn("late");
        Table peer = new History(1).track(new Table());
        peer.copyFrom(units);
        long row = units.stage().insert();
        history.restore(0);
        assertEquals(row, units.stage().insert());
        peer.copyFrom(new Table());
        assertEquals(row, peer.stage().insert());
    }

    @Test
    void aCopyWithinTheCapacityTakesNoStorage() {
        units.ensureCapacity(10_000);
        fill(1100);
        Table copy = new Table(budget);
        copy.copyFrom(units);
        copy.setCapacity(1100);
        budget.setLimit(budget.bytes());
        copy.copyFrom(units);
        copy.validate();
        assertEquals(units.row(700), copy.counterpart(byId).rowOf(700));
    }

    @Test
    void reservedSnapshotsSufficeWhileTheRowsAreNoMore() {
        Table board = new Table();
        IntColumn place = board.intColumn("place");
        board.hashIndex(place);
        board.ensureCapacity(10_000);
        IntStream.range(0, 1100).forEach(row -> board.stage().insert());
        units.ensureCapacity(1024);
        fill(1000);
        History history = new History(2, budget);
        history.track(board);
        history.track(units);
        history.reserve();
        long allocations = budget.allocationCount();
        IntStream.range(0, 1100).forEach(row -> place.setAt(row, row));
        clash();
        history.save(0);
        assertEquals(allocations, budget.allocationCount());
        assertEquals(history.checksum(), history.checksum(0));
    }

    @Test
    void aSnapshotIsNoLargerThanItsTable() {
        units.setCapacity(1000);
        History history = new History(1);
        history.track(units);
        while (units.size() < 1000) {
            // That is a change which no log covers.
            units.setCapacity(1000);
            fill(50);
            history.save(0);
            assertTrue(history.storageBytes() <= units.storageBytes());
        }
    }

    @Test
    void aSwapDropsUnfinishedEdits() {
        fill(1);
        Table other = new Table();
        other.copyFrom(units);
        Update update = units.update(units.row(0)).set(hex, 5);
        Insertion insertion = other.stage().set(other.counterpart(id), 9);
        units.swap(other);
        assertThrows(IllegalStateException.class, update::apply);
        assertThrows(IllegalStateException.class, insertion::insert);
        assertEquals(List.of(0, 1), List.of(hex.at(0), other.size()));
    }

    @Test
    void aCopyNamesItsIndexesAsItsSourceDoes() {
        byId.setName("byId");
        Table copy = new Table();
        copy.copyFrom(units);
        assertEquals("byId", copy.counterpart(byId).name());
        assertFalse(copy.counterpart(byId).containsKey(0));
    }

    private void fill(int rows) {
        IntStream.range(0, rows).forEach(row -> units.stage().set(id, units.size()).insert());
    }

    /** A rejected insert brings a slot into use, and voids no cursor. */
    private void clash() {
        assertThrows(DuplicateKeyException.class, () -> units.stage().set(id, 0).insert());
    }
}
