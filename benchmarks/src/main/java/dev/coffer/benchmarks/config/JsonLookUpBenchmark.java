package dev.coffer.benchmarks.config;

import com.fasterxml.jackson.databind.JsonNode;
import dev.coffer.benchmarks.Settings;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.JsonConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reads members of objects that are picked at random from a folder of JSON files. */
public class JsonLookUpBenchmark extends Settings {
    static final int PICKS = 1 << 14;

    @Param({"Coffer", "Coffer, built", "Jackson"})
    public String library = "Coffer";

    private Pick[] ints = {};
    private Pick[] doubles = {};
    private Pick[] strings = {};
    private boolean jackson;
    private int next;

    /** The key is interned, as a literal is and as Jackson's own keys are. */
    private record Pick(Config node, JsonNode twin, String key, int id) {}

    @Setup
    public void prepare() throws IOException {
        prepare(JsonData.folder());
        System.gc();
    }

    void prepare(Path folder) throws IOException {
        Config root =
                JsonConfig.read(folder, new ConfigStore(), JsonLoadBenchmark.residenceOf(library));
        List<Pick> all = new ArrayList<>();
        collect(root, JsonData.jacksonTree(folder), all);
        ints = sample(all, JsonNode::isInt);
        doubles = sample(all, JsonNode::isDouble);
        strings = sample(all, JsonNode::isTextual);
        jackson = library.equals("Jackson");
    }

    @Benchmark
    public int intById() {
        Pick pick = ints[next++ & (PICKS - 1)];
        return jackson ? pick.twin.get(pick.key).intValue() : pick.node.getInt(pick.id, 0);
    }

    @Benchmark
    public double doubleById() {
        Pick pick = doubles[next++ & (PICKS - 1)];
        return jackson ? pick.twin.get(pick.key).doubleValue() : pick.node.getDouble(pick.id, 0);
    }

    @Benchmark
    public String stringByName() {
        Pick pick = strings[next++ & (PICKS - 1)];
        return jackson ? pick.twin.get(pick.key).textValue() : pick.node.get(pick.key);
    }

    private static void collect(Config node, JsonNode twin, List<Pick> into) {
        for (int index = 0; twin.isArray() && index < twin.size(); index++) {
            if (twin.get(index).isContainerNode()) {
                collect(node.child(index), twin.get(index), into);
            }
        }
        for (Map.Entry<String, JsonNode> member : twin.properties()) {
            String key = member.getKey().intern();
            if (member.getValue().isContainerNode()) {
                collect(node.child(key), member.getValue(), into);
            } else {
                into.add(new Pick(node, twin, key, node.store().keyId(key)));
            }
        }
    }

    private static Pick[] sample(List<Pick> all, Predicate<JsonNode> kind) {
        List<Pick> from = all.stream().filter(pick -> kind.test(pick.twin.get(pick.key))).toList();
        return new Random(7).ints(PICKS, 0, from.size()).mapToObj(from::get).toArray(Pick[]::new);
    }
}
