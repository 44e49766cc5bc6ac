package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jol.info.GraphLayout;

/** Heap and disk come back when data leaves them. */
class UnloadingTest {
    private final FillingDisk disk = new FillingDisk();
    private ConfigStore store;
    private Config root;
    private Config small;
    private Config large;

    @BeforeEach
    void fill(@TempDir Path folder) {
        store = new ConfigStore(Budget.root("config"), folder, disk);
        root = store.newRoot();
        small = root.addChild("small").set("id", 7);
        large = root.addChild("large");
        for (int index = 0; index < 5000; index++) {
            large.addChild("item").set("text", index + "x".repeat(100));
        }
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aHeldConfigDoesNotKeepTheFormThatItLastRead() {
        root.remove();
        long retained = GraphLayout.parseInstance(large).totalSize();
        assertTrue(retained < GraphLayout.parseInstance(store).totalSize() + 1000, "" + retained);
    }

    @Test
    void removingMostOfAPackedTreeFreesIt() {
        root.moveTo(Residence.PACKED);
        large.remove();
        assertTrue(store.heapBytes() < 20_000, "holds " + store.heapBytes());
        assertEquals(7, small.getInt("id", 0));
        assertEquals(Residence.PACKED, small.residence());
    }

    @Test
    void storingMostOfAPackedTreeFreesIt() {
        root.moveTo(Residence.PACKED);
        large.moveTo(Residence.STORED);
        assertTrue(store.heapBytes() < 70_000, "holds " + store.heapBytes());
        assertEquals(7, small.getInt("id", 0));
    }

    @Test
    void theTemporaryFileShrinksAfterARemovalAndAFailedWrite() throws IOException {
        small.moveTo(Residence.STORED);
        disk.room = 100_000;
        assertThrows(UncheckedIOException.class, () -> large.moveTo(Residence.STORED));
        assertEquals(store.temporaryFileBytes(), disk.latestLength());
        disk.room = Long.MAX_VALUE;
        large.moveTo(Residence.STORED);
        large.remove();
        assertEquals(store.temporaryFileBytes(), disk.latestLength());
        assertEquals(7, small.getInt("id", 0));
    }
}
