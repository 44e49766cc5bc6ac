package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store at its budget's limit. */
class StepDownTest {
    private static final int LIMIT = 300_000;

    private final Budget budget = Budget.root("small", LIMIT);
    private final FillingDisk disk = new FillingDisk();
    private ConfigStore store;
    private Config root;

    @BeforeEach
    void open(@TempDir Path folder) {
        store = new ConfigStore(budget, folder, disk);
        root = store.newRoot();
    }

    @AfterEach
    void close() {
        store.close();
        assertEquals(0, budget.bytes());
    }

    @Test
    void nodesWithManyChildrenStepDownToo() {
        for (int group = 0; group < 40; group++) {
            Config parent = root.addChild("group");
            for (int item = 0; item < 1000; item++) {
                parent.addChild("item").set("id", 1000 * group + item);
            }
        }
        assertTrue(store.heapBytes() <= LIMIT);
        for (int id = 0; id < 40_000; id += 7) {
            assertEquals(id, root.child(id / 1000).child(id % 1000).getInt("id", -1));
        }
    }

    @Test
    void soDoSmallNodesAboveLargeSubtrees() {
        Config large = store.newRoot().set("text", "x".repeat(30_000));
        large.moveTo(Residence.STORED);
        for (int index = 0; index < 500; index++) {
            root.addChild("group").set("note", noteOf(index)).addCopy("large", large);
        }
        assertTrue(store.heapBytes() <= LIMIT);
        for (int index = 0; index < 500; index++) {
            assertEquals(noteOf(index), root.child(index).get("note"));
        }
        store.stepDown(Long.MAX_VALUE);
        assertEquals(Residence.STORED, root.residence());
    }

    @Test
    void writesThatAFullDiskRefusesLeaveNothingBehind() {
        disk.room = 0;
        root.addChild("cold").set("a", 1).set("worthStoring", "x".repeat(LIMIT / 4));
        for (int time = 0; time < 10; time++) {
            String text = time + "x".repeat(LIMIT);
            assertThrows(UncheckedIOException.class, () -> root.set("text", text));
            assertTrue(store.heapBytes() <= LIMIT, "holds " + store.heapBytes());
        }
        assertFalse(root.has("text"));
        assertEquals(1, root.child("cold").getInt("a", 0));
    }

    @Test
    void aValueThatDoesNotFitIsNotBuilt() {
        budget.setLimit(10 * LIMIT);
        Config leaf = root.addChild("leaf").set("text", "x".repeat(2 * LIMIT));
        root.moveTo(Residence.STORED);
        budget.setLimit(LIMIT);
        assertThrows(BudgetExceededException.class, () -> root.moveTo(Residence.BUILT));
        assertThrows(BudgetExceededException.class, () -> leaf.set("a", 1));
        assertTrue(store.heapBytes() <= LIMIT, "holds " + store.heapBytes());
        assertEquals(2 * LIMIT, leaf.get("text").length());
    }

    @Test
    void packingStopsOnceItCannotFit() {
        for (int index = 0; index < 2000; index++) {
            root.addChild("item").set("note", noteOf(index));
        }
        root.moveTo(Residence.STORED);
        disk.bytesRead = 0;
        assertThrows(BudgetExceededException.class, () -> root.moveTo(Residence.PACKED));
        assertTrue(disk.bytesRead < 2 * LIMIT, "read " + disk.bytesRead);
        assertEquals(noteOf(1999), root.child(1999).get("note"));
    }

    @Test
    void storingIsNotRefusedForWantOfRoomToGrow() {
        budget.setLimit(Budget.UNLIMITED);
        for (int index = 0; index < 1 << 15; index++) {
            root.addChild("item");
        }
        root.child(0).set("note", noteOf(0));
        root.child(1).moveTo(Residence.STORED);
        budget.setLimit(LIMIT);
        root.child(0).moveTo(Residence.STORED);
        root.moveTo(Residence.STORED);
        assertTrue(budget.bytes() < LIMIT);
    }

    private static String noteOf(int index) {
        return index + "n".repeat(1000);
    }
}
