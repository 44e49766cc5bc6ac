package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Threads read one store through the same {@code Config} objects. */
class SharedReadingTest {
    private static final int THREADS = 4;

    /** They take more pages than the cache has, and more names than are remembered. */
    private static final int UNITS = 2000;

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final ConfigStore store = new ConfigStore();
    private final Config root = store.newRoot();

    SharedReadingTest() {
        for (int unit = 0; unit < UNITS; unit++) {
            root.addChild("unit")
                    .set("id", unit)
                    .set("speed", unit + 0.5)
                    .set("even", unit % 2 == 0)
                    .set("name", Value.translatable("game", nameOf(unit)))
                    .set("key" + unit, -unit);
        }
    }

    @AfterEach
    void close() {
        threads.shutdown();
        store.close();
    }

    @ParameterizedTest
    @EnumSource
    void everyGetterGivesEachThreadTheRightValue(Residence residence) throws Exception {
        List<Config> units = root.children();
        root.moveTo(residence);
        together(
                thread -> {
                    for (int read = 0; read < 5 * UNITS; read++) {
                        int unit = (read * 7 + thread * 501) % UNITS;
                        check(units.get(unit), unit);
                    }
                });
    }

    @Test
    void threadsFindMovedNodesAgainTogether() throws Exception {
        List<Config> units = root.children();
        for (int round = 0; round < 12; round++) {
            Config removed = root.addChild(round, "removed");
            root.addChild(0, "first");
            removed.remove();
            root.moveTo(Residence.values()[(round + 1) % 3]);
            together(
                    thread -> {
                        assertFalse(removed.isLive());
                        for (int unit = 0; unit < UNITS; unit++) {
                            assertEquals(unit, units.get(unit).getInt("id", -1));
                        }
                    });
        }
    }

    @Test
    void interruptedThreadsWalkSaveAndCopyOneFile(@TempDir Path folder) throws Exception {
        root.save(folder.resolve("source"));
        Config opened = store.open(folder.resolve("source"));
        long bytes = store.heapBytes();
        together(
                thread -> {
                    Thread.currentThread().interrupt();
                    assertEquals(1, opened.query("unit[id=77]").size());
                    assertTrue(new ConfigStore().copyOf(opened).contentEquals(root));
                    assertDoesNotThrow(() -> opened.save(folder.resolve("copy")));
                    assertEquals(bytes, store.heapBytes());
                    assertTrue(Thread.interrupted());
                });
        assertTrue(store.open(folder.resolve("copy")).contentEquals(opened));
    }

    private void check(Config node, int unit) {
        assertEquals(unit, node.getInt(store.keyId("id"), -1));
        assertEquals(-unit, node.getLong("key" + unit, 1));
        assertEquals(unit + 0.5, node.getDouble("speed", 0));
        assertEquals(unit % 2 == 0, node.getBoolean("even", false));
        assertEquals(nameOf(unit), node.get("name"));
        Text text = new Text();
        node.appendTo(store.keyId("name"), text);
        assertEquals(nameOf(unit), text.toString());
    }

    private void together(IntConsumer work) throws Exception {
        CyclicBarrier start = new CyclicBarrier(THREADS);
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            int number = thread;
            tasks.add(
                    () -> {
                        start.await();
                        work.accept(number);
                        return number;
                    });
        }
        for (Future<Integer> done : threads.invokeAll(tasks)) {
            done.get();
        }
    }

    private static String nameOf(int unit) {
        return ("Unit " + unit).repeat(5);
    }
}
