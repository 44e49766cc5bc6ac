package dev.coffer.benchmarks;

import dev.coffer.benchmarks.allocators.ChurnBenchmark;
import dev.coffer.benchmarks.allocators.FrameBenchmark;
import dev.coffer.benchmarks.allocators.StructFillBenchmark;
import dev.coffer.benchmarks.bits.BitsBenchmark;
import dev.coffer.benchmarks.config.ConfigFootprint;
import dev.coffer.benchmarks.config.ConfigLoadBenchmark;
import dev.coffer.benchmarks.config.ConfigLookUpBenchmark;
import dev.coffer.benchmarks.config.PreprocessBenchmark;
import dev.coffer.benchmarks.deque.DequeBenchmark;
import dev.coffer.benchmarks.hash.MapBenchmark;
import dev.coffer.benchmarks.hash.MapFootprint;
import dev.coffer.benchmarks.heap.DijkstraBenchmark;
import dev.coffer.benchmarks.intrusive.RequeueBenchmark;
import dev.coffer.benchmarks.life.LifeBenchmark;
import dev.coffer.benchmarks.linked.RangeMoveBenchmark;
import dev.coffer.benchmarks.list.ListBenchmark;
import dev.coffer.benchmarks.offheap.TwinMapBenchmark;
import dev.coffer.benchmarks.offheap.TwinSequenceBenchmark;
import dev.coffer.benchmarks.skirmish.SkirmishBenchmark;
import dev.coffer.benchmarks.slots.SlotMapBenchmark;
import dev.coffer.benchmarks.sort.ComparisonSortBenchmark;
import dev.coffer.benchmarks.sort.RadixSortBenchmark;
import dev.coffer.benchmarks.strings.InternBenchmark;
import dev.coffer.benchmarks.strings.InternFootprint;
import dev.coffer.benchmarks.strings.LargePoolBenchmark;
import dev.coffer.benchmarks.table.ColumnScanBenchmark;
import dev.coffer.benchmarks.table.RollbackBenchmark;
import dev.coffer.benchmarks.table.TableBenchmark;
import dev.coffer.benchmarks.text.HudBenchmark;
import dev.coffer.benchmarks.tree.TreeBenchmark;
import dev.coffer.ordered.LongLongTreeMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs suites, and writes each one's table into the page given as the first argument. */
public final class Scoreboard {
    private static final SequencedMap<String, Suite> SUITES = new LinkedHashMap<>();

    static {
        SUITES.put("long-maps", () -> maps("long"));
        SUITES.put("int-maps", () -> maps("int"));
        SUITES.put("string-maps", () -> maps("String"));
        SUITES.put("map-bytes", Scoreboard::mapBytes);
        SUITES.put("lists", () -> measure(all(ListBenchmark.class), "ns"));
        SUITES.put("life", () -> measure(all(LifeBenchmark.class), "ms"));
        SUITES.put("trees", Scoreboard::trees);
        SUITES.put("tree-bytes", Scoreboard::treeBytes);
        SUITES.put("radix-sort", () -> measure(all(RadixSortBenchmark.class), "ns"));
        SUITES.put("comparison-sort", () -> measure(all(ComparisonSortBenchmark.class), "ns"));
        SUITES.put("dijkstra", () -> measure(all(DijkstraBenchmark.class), "ns"));
        SUITES.put("deques", () -> measure(all(DequeBenchmark.class), "ns"));
        SUITES.put("bit-sets", () -> measure(all(BitsBenchmark.class), "ns"));
        SUITES.put("slot-maps", () -> measure(all(SlotMapBenchmark.class), "ns"));
        SUITES.put("range-moves", () -> measure(all(RangeMoveBenchmark.class), "ns"));
        SUITES.put("intrusive", () -> measure(all(RequeueBenchmark.class), "ns"));
        SUITES.put("table", () -> measure(all(TableBenchmark.class), "ns"));
        SUITES.put("table-bytes", Scoreboard::tableBytes);
        SUITES.put("column-scans", () -> measure(all(ColumnScanBenchmark.class), "ns"));
        SUITES.put("rollback", () -> measure(all(RollbackBenchmark.class), "ns"));
        SUITES.put("allocators", Scoreboard::allocators);
        SUITES.put("worst-allocation", Scoreboard::worstAllocation);
        SUITES.put("struct-lists", () -> measure(all(StructFillBenchmark.class), "ns"));
        SUITES.put("off-heap-maps", () -> measure(all(TwinMapBenchmark.class), "ns"));
        SUITES.put("off-heap-sequences", () -> measure(all(TwinSequenceBenchmark.class), "ns"));
        SUITES.put("hud", () -> measure(all(HudBenchmark.class), "ns"));
        SUITES.put("interning", () -> measure(all(InternBenchmark.class), "ns"));
        SUITES.put("interning-bytes", Scoreboard::internBytes);
        SUITES.put("large-pools", () -> measure(all(LargePoolBenchmark.class), "ns"));
        SUITES.put("config-bytes", Scoreboard::configBytes);
        SUITES.put("config-look-ups", () -> measure(all(ConfigLookUpBenchmark.class), "ns"));
        SUITES.put("config-loads", () -> measure(all(ConfigLoadBenchmark.class), "ms"));
        SUITES.put("preprocessing", () -> measure(all(PreprocessBenchmark.class), "ms"));
        SUITES.put("skirmish", Scoreboard::skirmish);
    }

    private interface Suite {
        String run() throws RunnerException;
    }

    private Scoreboard() {}

    public static void main(String[] args) throws IOException, RunnerException {
        Path page = Path.of(args[0]);
        List<String> chosen =
                args.length > 1
                        ? List.of(args).subList(1, args.length)
                        : List.copyOf(SUITES.keySet());
        if (!SUITES.keySet().containsAll(chosen)) {
            System.err.println("The suites are: " + String.join(" ", SUITES.keySet()));
            System.exit(2);
        }
        for (Map.Entry<String, Suite> suite : SUITES.entrySet()) {
            if (chosen.contains(suite.getKey())) {
                String section = suite.getValue().run() + "\n" + machine() + "\n";
                System.out.println(section);
                Files.writeString(
                        page,
                        Markdown.withSection(Files.readString(page), suite.getKey(), section));
            }
        }
    }

    private static String maps(String keys) throws RunnerException {
        List<RunResult> results = new ArrayList<>(run(all(MapBenchmark.class).param("keys", keys)));
        results.addAll(
                run(
                        all(MapBenchmark.class)
                                .param("keys", keys)
                                .param("size", "2000000")
                                .jvmArgsAppend("-Xms3g", "-Xmx3g")));
        return Grid.of(results).table("ns");
    }

    /** Each size gets a table, and so a mean, of its own. */
    private static String trees() throws RunnerException {
        return measure(all(TreeBenchmark.class).param("size", "10000"), "ns")
                + "\n"
                + measure(
                        all(TreeBenchmark.class)
                                .param("size", "1000000")
                                .warmupIterations(1)
                                .measurementIterations(3),
                        "ns");
    }

    private static String skirmish() throws RunnerException {
        List<List<String>> rows = new ArrayList<>();
        double before = 0;
        for (RunResult result : run(all(SkirmishBenchmark.class))) {
            double millis = result.getPrimaryResult().getScore();
            rows.add(
                    List.of(
                            Markdown.number(
                                    Double.parseDouble(result.getParams().getParam("units"))),
                            Markdown.number(millis),
                            before == 0 ? "" : Markdown.number(millis / before) + "×"));
            before = millis;
        }
        return Markdown.table(List.of("Units", "Four turns, ms", "Over the row before"), rows);
    }

    private static String treeBytes() {
        List<List<String>> rows = new ArrayList<>();
        for (int size : new int[] {10_000, 1_000_000}) {
            LongLongTreeMap map = new LongLongTreeMap();
            new Random(size).longs(size).forEach(key -> map.put(key, key));
            rows.add(
                    List.of(
                            Markdown.number(size),
                            Markdown.number((double) map.usedBytes() / size),
                            Markdown.number((double) map.storageBytes() / size)));
        }
        return Markdown.table(List.of("Bytes per entry", "Nodes in use", "All storage"), rows);
    }

    private static String internBytes() {
        return Markdown.table(
                List.of("Overhead per string, bytes", "As grown", "Trimmed"),
                InternFootprint.bytesPerString().stream()
                        .map(
                                row ->
                                        List.of(
                                                row.library(),
                                                Markdown.number(row.grown()),
                                                Markdown.number(row.trimmed())))
                        .toList());
    }

    private static String configBytes() {
        return Markdown.table(
                List.of("", "Bytes"),
                ConfigFootprint.bytesByForm().entrySet().stream()
                        .map(
                                form ->
                                        List.of(
                                                form.getKey(),
                                                Markdown.number((double) form.getValue())))
                        .toList());
    }

    private static String tableBytes() {
        List<String> libraries = List.of("Coffer", "fastutil", "CQEngine");
        return Markdown.table(
                List.of("", "Bytes per row"),
                libraries.stream()
                        .map(
                                library ->
                                        List.of(
                                                library,
                                                Markdown.number(
                                                        TableBenchmark.bytesPerRow(library))))
                        .toList());
    }

    private static String allocators() throws RunnerException {
        return measure(
                all(ChurnBenchmark.class)
                        .include(Pattern.quote(FrameBenchmark.class.getName() + ".")),
                "ns");
    }

    private static String worstAllocation() {
        return Markdown.table(
                List.of("", "Slowest step, ns"),
                Stream.of("Coffer", "Arena", "malloc", "jemalloc")
                        .map(
                                library ->
                                        List.of(
                                                library,
                                                Markdown.number(
                                                        (double)
                                                                ChurnBenchmark.worstStep(library))))
                        .toList());
    }

    private static String mapBytes() {
        List<String> header = new ArrayList<>(List.of("Bytes per entry"));
        Arrays.stream(Library.values()).map(Library::title).forEach(header::add);
        List<List<String>> rows = new ArrayList<>();
        for (String keys : List.of("long", "int")) {
            for (int size : new int[] {1_000, 100_000, 2_000_000}) {
                List<String> row = new ArrayList<>(List.of(keys + ", " + Markdown.number(size)));
                for (Library library : Library.values()) {
                    row.add(Markdown.number(MapFootprint.bytesPerEntry(keys, library, size)));
                }
                rows.add(row);
            }
        }
        return Markdown.table(header, rows);
    }

    private static ChainedOptionsBuilder all(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "."))
                .shouldFailOnError(true);
    }

    private static String measure(ChainedOptionsBuilder options, String unit)
            throws RunnerException {
        return Grid.of(run(options)).table(unit);
    }

    private static Collection<RunResult> run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).run();
    }

    private static String machine() {
        return "%s on %s, %d cores, JDK %s, %s."
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("java.version"),
                        LocalDate.now(ZoneOffset.UTC));
    }
}
