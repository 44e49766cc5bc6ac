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

    private static String noteOf(int index) {
        return index + "n".repeat(1000);
    }
}
