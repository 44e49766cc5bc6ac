package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphLayout;

/** Nodes that grow past the sizes at which they change their form, and shrink again. */
class WideNodeTest {
    private static final int STEPS = 12_000;

    private final Random random = new Random(14);

    @ParameterizedTest
    @ValueSource(longs = {Budget.UNLIMITED, 260_000})
    void childrenKeepTheirOrderAndIdentity(long limit) {
        Budget budget = Budget.root("wide", limit);
        try (ConfigStore store = new ConfigStore(budget)) {
            Config root = store.newRoot();
            List<Config> held = new ArrayList<>();
            List<Integer> ids = new ArrayList<>();
            for (int step = 0; step < STEPS; step++) {
                if (held.isEmpty() || grows(step)) {
                    int index = step % 3 == 0 ? 0 : random.nextInt(held.size() + 1);
                    held.add(index, root.addChild(index, "u").set("id", step));
                    ids.add(index, step);
                } else {
                    int index = random.nextInt(held.size());
                    Config gone = held.remove(index);
                    assertEquals(ids.remove(index), gone.getInt("id", -1));
                    gone.remove();
                    assertFalse(gone.isLive());
                }
                assertTrue(store.heapBytes() <= budget.bytes());
                if (step % 1500 == 0) {
                    root.moveTo(Residence.STORED);
                    assertEquals(held, root.children());
                    assertEquals(ids, held.stream().map(node -> node.getInt("id", -1)).toList());
                }
            }
            assertEquals(held, root.children());
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void attributesActAsAMap() {
        Config root = new ConfigStore().newRoot();
        Map<String, String> model = new TreeMap<>();
        for (int step = 0; step < STEPS; step++) {
            String key = "key" + random.nextInt(1500);
            assertEquals(model.getOrDefault(key, "none"), root.getOrDefault(key, "none"));
            if (grows(step)) {
                model.put(key, "" + step);
                root.set(key, step);
            } else {
                assertEquals(model.remove(key) != null, root.removeAttribute(key));
            }
            if (step % 1000 == 0) {
                assertEquals(List.copyOf(model.keySet()), root.keys());
                root.moveTo(Residence.PACKED);
            }
        }
        model.forEach((key, text) -> assertEquals(text, root.get(key)));
    }

    @Test
    void theirBytesAreCountedTrulyAndComeBack() {
        ConfigStore store = new ConfigStore();
        Config root = store.newRoot();
        for (int index = 0; index < 10_000; index++) {
            root.set("key" + index % 2000, 1).addChild(0, "u");
        }
        double retained = (double) GraphLayout.parseInstance(store).totalSize();
        assertEquals(retained, (double) store.heapBytes(), 0.02 * retained);
        root.children().forEach(Config::remove);
        root.remove();
        assertTrue(store.heapBytes() < 80_000, "only the names stay, not " + store.heapBytes());
    }

    private boolean grows(int step) {
        return random.nextInt(100) < (step < STEPS / 2 ? 70 : 25);
    }
}
