package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.wml.Wml;
import dev.coffer.config.wml.WmlOptions;
import dev.coffer.memory.Budget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jol.info.GraphLayout;

/** Takes the game's own data through each state. */
@EnabledIfEnvironmentVariable(named = "COFFER_WESNOTH", matches = ".+")
class GameDataStatesTest {
    @TempDir Path folder;

    @Test
    void eachStateWritesWhatTheGameWrote() throws IOException {
        List<String> loads = Files.readAllLines(archive("expected/defines.tsv"));
        assertEquals(7, loads.size());
        for (String load : loads) {
            List<String> fields = List.of(load.strip().split("[\t,]"));
            byte[] expected = Files.readAllBytes(archive("expected/" + fields.get(0) + ".cfg"));
            try (ConfigStore store = new ConfigStore()) {
                Config root = read(fields.subList(1, fields.size()), store);
                for (Residence residence :
                        List.of(
                                Residence.BUILT,
                                Residence.PACKED,
                                Residence.STORED,
                                Residence.BUILT)) {
                    root.moveTo(residence);
                    assertArrayEquals(expected, written(root), load + ", " + residence);
                }
                root.save(folder.resolve("saved"));
                assertArrayEquals(expected, written(store.open(folder.resolve("saved"))), load);
            }
        }
    }

    @Test
    void theCoreDataIsReadThroughASixthOfItsSize() throws IOException {
        try (ConfigStore store = new ConfigStore(Budget.root("small", 500_000))) {
            assertArrayEquals(
                    Files.readAllBytes(archive("expected/core.cfg")),
                    written(read(List.of(), store)));
            assertTrue(store.heapBytes() <= 500_000 && store.temporaryFileBytes() > 500_000);
        }
    }

    @Test
    void theCoreDataFitsItsLimitsAndIsCountedTruly() throws IOException {
        Map<Residence, Integer> limits =
                Map.of(
                        Residence.BUILT,
                        3_300_000,
                        Residence.PACKED,
                        1_400_000,
                        Residence.STORED,
                        100_000);
        try (ConfigStore store = new ConfigStore()) {
            Config root = read(List.of(), store);
            for (Residence residence : Residence.values()) {
                if (residence != root.residence()) {
                    root.moveTo(residence);
                }
                written(root);
                long retained = retainedBy(root);
                assertTrue(retained <= limits.get(residence), residence + " takes " + retained);
                assertEquals(
                        (double) retained,
                        (double) store.heapBytes(),
                        0.02 * retained + 10_000,
                        residence.name());
            }
        }
    }

    /** Any open file leads to the JVM's own list of cleaners, which a tree does not retain. */
    private static long retainedBy(Config root) throws IOException {
        try (RandomAccessFile other =
                new RandomAccessFile(archive("data/_main.cfg").toFile(), "r")) {
            return GraphLayout.parseInstance(root, other).totalSize()
                    - GraphLayout.parseInstance(other).totalSize();
        }
    }

    private static Path archive(String path) {
        return Path.of(System.getenv("COFFER_WESNOTH"), path);
    }

    private static Config read(List<String> defines, ConfigStore store) throws IOException {
        return Wml.read(
                archive("data/_main.cfg"),
                WmlOptions.defaults().withData(archive("data")).withDefines(defines),
                store);
    }

    private static byte[] written(Config root) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Wml.write(root, out);
        return out.toByteArray();
    }
}
