package dev.coffer.benchmarks.scoreboard;

import static dev.coffer.benchmarks.scoreboard.Sheet.all;
import static dev.coffer.benchmarks.scoreboard.Sheet.some;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.allocators.ChurnBenchmark;
import dev.coffer.benchmarks.allocators.FrameBenchmark;
import dev.coffer.benchmarks.allocators.StructFillBenchmark;
import dev.coffer.benchmarks.bits.BitsBenchmark;
import dev.coffer.benchmarks.config.ConfigFootprint;
import dev.coffer.benchmarks.config.ConfigLoadBenchmark;
import dev.coffer.benchmarks.config.ConfigLookUpBenchmark;
import dev.coffer.benchmarks.config.GameData;
import dev.coffer.benchmarks.config.JsonData;
import dev.coffer.benchmarks.config.JsonLoadBenchmark;
import dev.coffer.benchmarks.config.JsonLookUpBenchmark;
import dev.coffer.benchmarks.config.PreprocessBenchmark;
import dev.coffer.benchmarks.deque.DequeBenchmark;
import dev.coffer.benchmarks.eastl.AlgorithmBenchmark;
import dev.coffer.benchmarks.eastl.BitsetBenchmark;
import dev.coffer.benchmarks.eastl.FamilyFootprint;
import dev.coffer.benchmarks.eastl.HashMapBenchmark;
import dev.coffer.benchmarks.eastl.HeapBenchmark;
import dev.coffer.benchmarks.eastl.LinkedListBenchmark;
import dev.coffer.benchmarks.eastl.SortBenchmark;
import dev.coffer.benchmarks.eastl.StringBenchmark;
import dev.coffer.benchmarks.eastl.TreeMapBenchmark;
import dev.coffer.benchmarks.eastl.TreeSetBenchmark;
import dev.coffer.benchmarks.eastl.VectorBenchmark;
import dev.coffer.benchmarks.hash.BatchBenchmark;
import dev.coffer.benchmarks.heap.DijkstraBenchmark;
import dev.coffer.benchmarks.hidden.ColdBenchmark;
import dev.coffer.benchmarks.hidden.MixedHashBenchmark;
import dev.coffer.benchmarks.hidden.MixedOrderBenchmark;
import dev.coffer.benchmarks.hitch.LongestPutBenchmark;
import dev.coffer.benchmarks.hitch.SegmentedMapBenchmark;
import dev.coffer.benchmarks.intrusive.RequeueBenchmark;
import dev.coffer.benchmarks.life.LifeBenchmark;
import dev.coffer.benchmarks.linked.RangeMoveBenchmark;
import dev.coffer.benchmarks.list.ListBenchmark;
import dev.coffer.benchmarks.listeners.ListenerBenchmark;
import dev.coffer.benchmarks.offheap.TwinMapBenchmark;
import dev.coffer.benchmarks.offheap.TwinSequenceBenchmark;
import dev.coffer.benchmarks.order.LinkedBenchmark;
import dev.coffer.benchmarks.pairs.UuidMapBenchmark;
import dev.coffer.benchmarks.pool.PoolBenchmark;
import dev.coffer.benchmarks.programs.cache.CacheBenchmark;
import dev.coffer.benchmarks.programs.entities.EntitiesBenchmark;
import dev.coffer.benchmarks.programs.orders.OrderBookBenchmark;
import dev.coffer.benchmarks.programs.paths.PathsBenchmark;
import dev.coffer.benchmarks.programs.voxels.VoxelsBenchmark;
import dev.coffer.benchmarks.programs.words.WordsBenchmark;
import dev.coffer.benchmarks.rollback.EditsBenchmark;
import dev.coffer.benchmarks.rollback.LookAheadBenchmark;
import dev.coffer.benchmarks.rollback.RollbackBenchmark;
import dev.coffer.benchmarks.rollback.UpheavalBenchmark;
import dev.coffer.benchmarks.save.SaveBenchmark;
import dev.coffer.benchmarks.skirmish.SkirmishBenchmark;
import dev.coffer.benchmarks.slots.SlotMapBenchmark;
import dev.coffer.benchmarks.sort.ComparisonSortBenchmark;
import dev.coffer.benchmarks.sort.RadixSortBenchmark;
import dev.coffer.benchmarks.stream.StreamBenchmark;
import dev.coffer.benchmarks.strings.InternBenchmark;
import dev.coffer.benchmarks.strings.InternFootprint;
import dev.coffer.benchmarks.strings.LargePoolBenchmark;
import dev.coffer.benchmarks.table.ColumnScanBenchmark;
import dev.coffer.benchmarks.table.TableBenchmark;
import dev.coffer.benchmarks.table.TwoColumnBenchmark;
import dev.coffer.benchmarks.text.HudBenchmark;
import dev.coffer.benchmarks.tree.TreeBenchmark;
import dev.coffer.benchmarks.widening.WideningBenchmark;
import dev.coffer.ordered.LongLongTreeMap;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Every suite, by name and in the table's order. */
final class Suites {
    interface Suite {
        void measure(Sheet sheet) throws RunnerException;
    }

    static final SequencedMap<String, Suite> ALL = new LinkedHashMap<>();

    static {
        ALL.put("programs", Suites::programs);
        ALL.put("long-ids", sheet -> HashSuites.ids(sheet, "long"));
        ALL.put("int-ids", sheet -> HashSuites.ids(sheet, "int"));
        ALL.put("key-patterns", HashSuites::patterns);
        ALL.put("long-maps", sheet -> HashSuites.random(sheet, "long"));
        ALL.put("int-maps", sheet -> HashSuites.random(sheet, "int"));
        ALL.put("string-maps", sheet -> HashSuites.random(sheet, "String"));
        ALL.put("small-maps", HashSuites::small);
        ALL.put("dependent-hits", HashSuites::dependent);
        ALL.put("cursor-walks", HashSuites::cursors);
        ALL.put(
                "batches",
                sheet ->
                        sheet.time(
                                BatchBenchmark.class,
                                (library, run) ->
                                        BatchBenchmark.bytesPerEntry(run.getParam("of"), library)));
        ALL.put("linked-maps", sheet -> sheet.time(LinkedBenchmark.class));
        ALL.put("longest-put", Suites::longestPut);
        ALL.put(
                "segmented-maps",
                sheet ->
                        sheet.time(
                                SegmentedMapBenchmark.class,
                                (library, _) -> SegmentedMapBenchmark.bytesPerEntry(library)));
        ALL.put(
                "uuid-maps",
                sheet ->
                        sheet.time(
                                UuidMapBenchmark.class,
                                (library, run) ->
                                        UuidMapBenchmark.bytesPerEntry(library, size(run))));
        ALL.put(
                "lists",
                sheet ->
                        sheet.time(
                                ListBenchmark.class,
                                (_, run) ->
                                        ListBenchmark.bytesPerElement(library(run), size(run))));
        ALL.put("life", sheet -> sheet.time(LifeBenchmark.class));
        ALL.put("small-trees", sheet -> trees(sheet, 10_000, all(TreeBenchmark.class)));
        ALL.put(
                "large-trees",
                sheet ->
                        trees(
                                sheet,
                                1_000_000,
                                all(TreeBenchmark.class)
                                        .warmupIterations(1)
                                        .measurementIterations(3)));
        ALL.put("radix-sort", sheet -> sheet.time(RadixSortBenchmark.class));
        ALL.put("comparison-sort", sheet -> sheet.time(ComparisonSortBenchmark.class));
        ALL.put("dijkstra", sheet -> sheet.time(DijkstraBenchmark.class));
        ALL.put(
                "deques",
                sheet ->
                        sheet.time(
                                DequeBenchmark.class,
                                (library, run) ->
                                        DequeBenchmark.bytesPerElement(
                                                library, run.getParam("type"))));
        ALL.put("streams", sheet -> sheet.time(StreamBenchmark.class));
        ALL.put(
                "widening",
                sheet ->
                        sheet.time(
                                WideningBenchmark.class,
                                (library, run) ->
                                        WideningBenchmark.bytesPerEntry(
                                                library, run.getParam("of"), size(run))));
        ALL.put(
                "bit-sets",
                sheet ->
                        sheet.time(
                                BitsBenchmark.class,
                                (library, _) -> BitsBenchmark.bytesPerBit(library)));
        ALL.put(
                "slot-maps",
                sheet ->
                        sheet.time(
                                SlotMapBenchmark.class,
                                (library, run) ->
                                        SlotMapBenchmark.bytesPerEntry(library, size(run))));
        ALL.put("pools", sheet -> sheet.time(PoolBenchmark.class));
        ALL.put("listeners", sheet -> sheet.time(ListenerBenchmark.class));
        ALL.put("range-moves", sheet -> sheet.time(RangeMoveBenchmark.class));
        ALL.put(
                "intrusive",
                sheet ->
                        sheet.time(
                                RequeueBenchmark.class,
                                (library, run) ->
                                        RequeueBenchmark.bytesPerElement(
                                                library, run.getParam("link"), size(run))));
        ALL.put(
                "table",
                sheet ->
                        sheet.time(
                                TableBenchmark.class,
                                (library, _) -> TableBenchmark.bytesPerRow(library)));
        ALL.put("two-columns", sheet -> sheet.time(TwoColumnBenchmark.class));
        ALL.put("column-scans", sheet -> sheet.time(ColumnScanBenchmark.class));
        ALL.put(
                "rollback",
                sheet -> {
                    sheet.time(
                            RollbackBenchmark.class,
                            (library, run) ->
                                    RollbackBenchmark.bytesOf(library, run.getParam("world")));
                    sheet.time(EditsBenchmark.class);
                    sheet.time(LookAheadBenchmark.class);
                    sheet.time(UpheavalBenchmark.class);
                });
        ALL.put(
                "saves",
                sheet ->
                        sheet.time(
                                SaveBenchmark.class,
                                (library, _) -> SaveBenchmark.bytesPerEntry(library)));
        ALL.put("hud", sheet -> sheet.time(HudBenchmark.class));
        ALL.put("interning", Suites::interning);
        ALL.put(
                "large-pools",
                sheet ->
                        sheet.time(
                                LargePoolBenchmark.class,
                                (library, run) ->
                                        LargePoolBenchmark.bytesPerString(library, size(run))));
        ALL.put("allocators", Suites::allocators);
        ALL.put("worst-allocation", Suites::worstAllocation);
        ALL.put("struct-lists", sheet -> sheet.time(StructFillBenchmark.class));
        ALL.put("off-heap-maps", sheet -> sheet.time(TwinMapBenchmark.class));
        ALL.put("off-heap-sequences", sheet -> sheet.time(TwinSequenceBenchmark.class));
        ALL.put("config-bytes", Suites::configBytes);
        ALL.put("config-look-ups", sheet -> sheet.time(ConfigLookUpBenchmark.class));
        ALL.put("config-loads", sheet -> sheet.time(ConfigLoadBenchmark.class));
        ALL.put("json-bytes", Suites::jsonBytes);
        ALL.put("json-look-ups", sheet -> sheet.time(JsonLookUpBenchmark.class));
        ALL.put("json-loads", sheet -> sheet.time(JsonLoadBenchmark.class));
        ALL.put("preprocessing", sheet -> sheet.time(PreprocessBenchmark.class));
        ALL.put("skirmish", sheet -> sheet.time(SkirmishBenchmark.class));
        eastl("algorithms", AlgorithmBenchmark.class);
        eastl("bit-sets", BitsetBenchmark.class);
        eastl("deque", dev.coffer.benchmarks.eastl.DequeBenchmark.class);
        ALL.put("eastl-hash-maps", Suites::eastlHashMaps);
        eastl("heaps", HeapBenchmark.class);
        eastl("list", LinkedListBenchmark.class);
        eastl("map", TreeMapBenchmark.class);
        eastl("set", TreeSetBenchmark.class);
        eastl("sorts", SortBenchmark.class);
        eastl("strings", StringBenchmark.class);
        eastl("vector", VectorBenchmark.class);
        ALL.put("cold-caches", Suites::coldCaches);
        ALL.put("mixed-keys", Suites::mixedKeys);
    }

    private Suites() {}

    /** Returns what a suite needs of a game that this machine lacks, or null. */
    static @Nullable String missingFor(String suite) {
        if (suite.startsWith("json-") && System.getenv(JsonData.VARIABLE) == null) {
            return JsonData.VARIABLE;
        }
        boolean runsGame = suite.equals("preprocessing");
        boolean readsData = runsGame || suite.startsWith("config-") || suite.equals("interning");
        if (readsData && System.getenv(GameData.VARIABLE) == null) {
            return GameData.VARIABLE;
        }
        return runsGame && !Files.isExecutable(GameData.PROGRAM)
                ? GameData.PROGRAM.toString()
                : null;
    }

    private static void programs(Sheet sheet) throws RunnerException {
        for (Class<?> program :
                List.of(
                        OrderBookBenchmark.class,
                        VoxelsBenchmark.class,
                        EntitiesBenchmark.class,
                        WordsBenchmark.class,
                        PathsBenchmark.class,
                        CacheBenchmark.class)) {
            sheet.time("", all(program).forks(Headlines.FORKS), (_, _) -> null);
        }
    }

    private static void longestPut(Sheet sheet) throws RunnerException {
        for (String library : List.of("Coffer, segmented", "Coffer", "fastutil", "HPPC", "JDK")) {
            sheet.add(
                    "on the way to 10,000,000",
                    library,
                    LongestPutBenchmark.longestPut(library) / 1e6,
                    "ms");
        }
    }

    private static void trees(Sheet sheet, int size, ChainedOptionsBuilder options)
            throws RunnerException {
        sheet.time(
                "",
                options.param("size", String.valueOf(size)),
                (library, _) -> TreeBenchmark.bytesPerEntry(library, size));
        LongLongTreeMap map = new LongLongTreeMap();
        new Random(size).longs(size).forEach(key -> map.put(key, key));
        sheet.add(
                "nodes in use, for each entry", Cell.COFFER, (double) map.usedBytes() / size, "B");
    }

    private static void interning(Sheet sheet) throws RunnerException {
        Map<String, Double> grown = new HashMap<>();
        List<InternFootprint.Overhead> overheads = InternFootprint.bytesPerString();
        overheads.forEach(overhead -> grown.put(overhead.library(), overhead.grown()));
        sheet.time(InternBenchmark.class, (library, _) -> grown.get(library));
        overheads.stream()
                .filter(overhead -> overhead.library().startsWith(Cell.COFFER))
                .forEach(
                        own ->
                                sheet.add(
                                        "trimmed, for each string",
                                        own.library(),
                                        own.trimmed(),
                                        "B"));
    }

    private static void allocators(Sheet sheet) throws RunnerException {
        sheet.time(ChurnBenchmark.class);
        sheet.time(FrameBenchmark.class);
    }

    private static void worstAllocation(Sheet sheet) {
        for (String library : List.of("Coffer", "Arena", "malloc", "jemalloc")) {
            sheet.add("slowest step", library, (double) ChurnBenchmark.worstStep(library), "ns");
        }
    }

    private static void configBytes(Sheet sheet) {
        ConfigFootprint.bytesByForm()
                .forEach((form, bytes) -> sheet.add("the core data", form, bytes / 1e6, "MB"));
    }

    private static void jsonBytes(Sheet sheet) {
        ConfigFootprint.jsonBytesByForm()
                .forEach((form, bytes) -> sheet.add("the folder", form, bytes / 1e6, "MB"));
    }

    private static void eastlHashMaps(Sheet sheet) throws RunnerException {
        for (String keys : List.of("int", "string")) {
            sheet.time(
                    "",
                    some(HashMapBenchmark.class, keys),
                    (library, _) -> FamilyFootprint.bytesPerEntry(keys, library));
        }
    }

    private static void coldCaches(Sheet sheet) throws RunnerException {
        sheet.time(
                "",
                some(ColdBenchmark.class, "smallLists")
                        .param("pattern", "int")
                        .forks(Headlines.FORKS),
                (_, run) -> ColdBenchmark.bytesPerListElement(library(run)));
        sheet.time(
                "",
                some(ColdBenchmark.class, "smallMaps").forks(Headlines.FORKS),
                (_, run) -> ColdBenchmark.bytesPerMapEntry(library(run)));
    }

    private static void mixedKeys(Sheet sheet) throws RunnerException {
        sheet.time(
                "hashed: ",
                all(MixedHashBenchmark.class),
                (_, run) -> MixedHashBenchmark.bytesPerEntry(library(run)));
        sheet.time("ordered: ", some(MixedOrderBenchmark.class, "sort"), (_, _) -> null);
        sheet.time(
                "ordered: ",
                some(MixedOrderBenchmark.class, "tree"),
                (_, run) -> MixedOrderBenchmark.bytesPerEntry(library(run)));
    }

    private static void eastl(String family, Class<?> benchmark) {
        ALL.put(
                "eastl-" + family,
                sheet ->
                        sheet.time(
                                benchmark,
                                (library, _) ->
                                        FamilyFootprint.bytesPerElement(benchmark, library)));
    }

    private static Library library(BenchmarkParams run) {
        return Library.valueOf(run.getParam("library"));
    }

    private static int size(BenchmarkParams run) {
        return Integer.parseInt(run.getParam("size"));
    }
}
