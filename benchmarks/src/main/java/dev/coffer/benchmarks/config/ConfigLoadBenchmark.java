package dev.coffer.benchmarks.config;

import dev.coffer.benchmarks.Settings;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.wml.Wml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Loads the core data. To read one unit, the plain tree has to parse it all. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class ConfigLoadBenchmark extends Settings {
    private static final String UNIT = "Elvish Archer";

    @Param({"Coffer", "TreeMap"})
    public String library = "Coffer";

    private byte[] core = {};
    private byte[] tenfold = {};
    private Path file = Path.of("");
    private int unitIndex;

    @Setup
    public void prepare() throws IOException {
        core = GameData.coreText();
        Config root = Wml.parse(core, "core", new ConfigStore());
        file = Files.createTempFile("core", ".store");
        root.save(file);
        unitIndex = root.child("units").children().indexOf(unitIn(root));

        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int copy = 0; copy < 10; copy++) {
            Config changed = new ConfigStore().copyOf(root);
            // Each copy has values of its own, or sharing would make the larger data too easy.
            for (Config node : copy == 0 ? List.<Config>of() : changed.query("//*")) {
                for (String key : node.keys()) {
                    node.set(key, node.value(key).plus(null, Integer.toString(copy)));
                }
            }
            Wml.write(changed, text);
        }
        tenfold = text.toByteArray();
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Object parse() {
        return treeOf(core);
    }

    @Benchmark
    public Object parseTenfold() {
        return treeOf(tenfold);
    }

    @Benchmark
    public int openAndReadAUnit() throws IOException {
        if (library.equals("TreeMap")) {
            return lengthOf(plainUnits().get(unitIndex));
        }
        try (ConfigStore store = new ConfigStore()) {
            return lengthOf(store.open(file).child("units").child(unitIndex));
        }
    }

    @Benchmark
    public int openAndSearchForAUnit() throws IOException {
        if (library.equals("TreeMap")) {
            return lengthOf(
                    plainUnits().stream()
                            .filter(unit -> UNIT.equals(unit.attributes().get("id")))
                            .findFirst()
                            .orElseThrow());
        }
        try (ConfigStore store = new ConfigStore()) {
            return lengthOf(unitIn(store.open(file)));
        }
    }

    private Object treeOf(byte[] text) {
        return library.equals("TreeMap")
                ? PlainNode.parse(text)
                : Wml.parse(text, "core", new ConfigStore());
    }

    private List<PlainNode> plainUnits() {
        return PlainNode.parse(core).children().stream()
                .filter(node -> node.tag().equals("units"))
                .findFirst()
                .orElseThrow()
                .children();
    }

    private static Config unitIn(Config root) {
        return root.child("units").children().stream()
                .filter(unit -> unit.getOrDefault("id", "").equals(UNIT))
                .findFirst()
                .orElseThrow();
    }

    private static int lengthOf(Config node) {
        return node.keys().stream().mapToInt(key -> node.get(key).length()).sum()
                + node.children().stream().mapToInt(ConfigLoadBenchmark::lengthOf).sum();
    }

    private static int lengthOf(PlainNode node) {
        return node.attributes().values().stream().mapToInt(String::length).sum()
                + node.children().stream().mapToInt(ConfigLoadBenchmark::lengthOf).sum();
    }
}
