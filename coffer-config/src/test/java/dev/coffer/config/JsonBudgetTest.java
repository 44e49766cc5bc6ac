package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jol.info.GraphLayout;

class JsonBudgetTest {
    @TempDir Path folder;

    @Test
    void aRefusedOpenLeavesASmallStoreWithinItsLimitAndWritable() throws IOException {
        Path file = folder.resolve("wide.store");
        JsonConfig.parse(objectOf("other", 300), new ConfigStore()).save(file);
        int refusals = 0;
        for (int limit = 40_000; limit <= 80_000; limit += 2500) {
            try (ConfigStore store = new ConfigStore(Budget.root("small", limit))) {
                Config tree = JsonConfig.parse(objectOf("key", 100), store);
                try {
                    store.open(file);
                } catch (BudgetExceededException refused) {
                    refusals++;
                    assertTrue(store.heapBytes() <= limit, "under " + limit);
                    tree.child("key1").set("name", 1);
                }
            }
        }
        assertTrue(refusals > 5);
    }

    private static String objectOf(String prefix, int members) {
        return IntStream.range(0, members)
                .mapToObj(member -> prefix + member + ": {name: 'a longer text, " + member + "'}")
                .collect(Collectors.joining(",", "{", "}"));
    }

    @ParameterizedTest
    @EnumSource
    void textOfManyTimesTheBudgetLoads(Residence residence) {
        String text = array(20, part -> array(500, unit -> unit(500 * part + unit)));
        Budget budget = Budget.root("json", 200_000);
        try (ConfigStore store = new ConfigStore(budget, folder)) {
            assertTrue(text.length() > 4 * budget.limit());
            assertEquals(text, JsonConfig.toText(parse(text, store, residence)));
            assertTrue(store.heapBytes() <= budget.limit() && store.temporaryFileBytes() > 0);
        }
        assertEquals(0, budget.bytes());
    }

    @ParameterizedTest
    @EnumSource
    void aLongFlatArrayLoadsInAnyStateThatIsAskedFor(Residence residence) {
        try (ConfigStore store = new ConfigStore(Budget.root("tiles", 500_000), folder)) {
            Config tiles = parse(array(256 * 256, tile -> "" + tile % 7), store, residence);
            assertEquals(60_000 % 7, tiles.getIntAt(60_000, -1));
        }
    }

    @Test
    void aStreamThatOutgrowsNarrowNumbersIsWrittenAgain() {
        String text = array(14, part -> '"' + ("text " + part).repeat(160_000) + '"');
        Config root = JsonConfig.parse("{all: " + text + ", last: [-1.5]}", new ConfigStore());
        assertEquals(4, ((Stub) root.position.anchor()).image.width);
        assertEquals(text, JsonConfig.toText(root.child("all")));
        assertEquals(-1.5, root.child("last").getDoubleAt(0, 0));
    }

    @ParameterizedTest
    @EnumSource
    void aRefusalOrAFullDiskLeavesNothing(Residence residence) throws IOException {
        FillingDisk disk = new FillingDisk();
        try (ConfigStore store = new ConfigStore(Budget.root("json", 200_000), folder, disk)) {
            long empty = store.heapBytes();
            String manyKeys = array(50_000, key -> "{\"key number " + key + "\":1}");
            assertThrows(BudgetExceededException.class, () -> parse(manyKeys, store, residence));
            disk.room = 100_000;
            String large = array(20, part -> array(500, unit -> unit(500 * part + unit)));
            assertThrows(UncheckedIOException.class, () -> parse(large, store, residence));
            assertEquals(0, store.temporaryFileBytes());
            assertEquals(0, store.forest.top.childCount());
            assertEquals((double) empty, (double) store.heapBytes(), 2_000);
        }
        try (Stream<Path> left = Files.list(folder)) {
            assertEquals(0, left.count());
        }
    }

    @Test
    void theBytesAreCountedTruly() {
        String wide =
                IntStream.range(0, 3_000)
                        .mapToObj(key -> "k" + key + ":" + unit(key))
                        .collect(Collectors.joining(",", "{", "}"));
        for (Residence residence : new Residence[] {Residence.BUILT, Residence.PACKED}) {
            ConfigStore store = new ConfigStore();
            Config root = parse(wide, store, residence);
            double retained = (double) GraphLayout.parseInstance(root).totalSize();
            assertEquals(retained, (double) store.heapBytes(), 0.01 * retained + 5_000);
        }
    }

    private static String unit(int id) {
        return "{\"id\":"
                + id
                + ",\"name\":\"The unit with the number "
                + id
                + "\",\"at\":["
                + id
                + ".25,null],\"stats\":{\"hp\":"
                + 7 * id
                + "}}";
    }

    private static String array(int length, IntFunction<String> element) {
        return IntStream.range(0, length)
                .mapToObj(element)
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static Config parse(String text, ConfigStore store, Residence residence) {
        return JsonConfig.parse(text.getBytes(StandardCharsets.UTF_8), "x.json", store, residence);
    }
}
