package dev.coffer.benchmarks.config;

import dev.coffer.benchmarks.Settings;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.Residence;
import dev.coffer.config.wml.Wml;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reads attributes that are picked at random from all of the core data. */
public class ConfigLookUpBenchmark extends Settings {
    private static final int PICKS = 1 << 14;

    @Param({"Coffer", "Coffer, packed", "TreeMap"})
    public String library = "Coffer";

    private Pick[] any = {};
    private Pick[] numbers = {};
    private boolean plain;
    private int next;

    private record Pick(Config node, Map<String, String> map, String key, int id) {}

    @Setup
    public void prepare() throws IOException {
        byte[] text = GameData.coreText();
        Config root = Wml.parse(text, "core", new ConfigStore());
        root.moveTo(library.endsWith("packed") ? Residence.PACKED : Residence.BUILT);
        List<Pick> all = new ArrayList<>();
        collect(root, PlainNode.parse(text), all);
        any = sample(all);
        numbers =
                sample(
                        all.stream()
                                .filter(pick -> pick.node.get(pick.key).matches("-?\\d{1,9}"))
                                .toList());
        plain = library.equals("TreeMap");
        System.gc();
    }

    @Benchmark
    public boolean findByName() {
        Pick pick = any[next++ & (PICKS - 1)];
        return plain ? pick.map.containsKey(pick.key) : pick.node.has(pick.key);
    }

    @Benchmark
    public boolean findById() {
        Pick pick = any[next++ & (PICKS - 1)];
        return plain ? pick.map.containsKey(pick.key) : pick.node.has(pick.id);
    }

    @Benchmark
    public @Nullable String stringByName() {
        Pick pick = any[next++ & (PICKS - 1)];
        return plain ? pick.map.get(pick.key) : pick.node.get(pick.key);
    }

    @Benchmark
    public int intById() {
        Pick pick = numbers[next++ & (PICKS - 1)];
        return plain
                ? Integer.parseInt(pick.map.getOrDefault(pick.key, "0"))
                : pick.node.getInt(pick.id, 0);
    }

    private static void collect(Config node, PlainNode twin, List<Pick> into) {
        for (String key : twin.attributes().keySet()) {
            // Like a literal in a program: one object for each key, and not the map's own.
            String literal = new String(key.toCharArray()).intern();
            into.add(new Pick(node, twin.attributes(), literal, node.store().keyId(key)));
        }
        for (int index = 0; index < node.childCount(); index++) {
            collect(node.child(index), twin.children().get(index), into);
        }
    }

    private static Pick[] sample(List<Pick> from) {
        return new Random(7).ints(PICKS, 0, from.size()).mapToObj(from::get).toArray(Pick[]::new);
    }
}
