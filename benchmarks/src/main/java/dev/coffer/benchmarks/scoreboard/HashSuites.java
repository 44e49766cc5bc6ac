package dev.coffer.benchmarks.scoreboard;

import static dev.coffer.benchmarks.scoreboard.Sheet.all;
import static dev.coffer.benchmarks.scoreboard.Sheet.some;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.hash.CursorBenchmark;
import dev.coffer.benchmarks.hash.DependentBenchmark;
import dev.coffer.benchmarks.hash.IdBenchmark;
import dev.coffer.benchmarks.hash.MapBenchmark;
import dev.coffer.benchmarks.hash.MapFootprint;
import dev.coffer.benchmarks.hash.PatternBenchmark;
import dev.coffer.benchmarks.hash.SmallMapBenchmark;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The suites of hash maps. Most run at two sizes in a small heap, and at one in a large heap. */
final class HashSuites {
    private static final List<String> NUMBERS = List.of("long", "int");
    private static final String HEADLINE_METHODS =
            "(" + String.join("|", Headlines.OPERATIONS) + ")$";

    private HashSuites() {}

    static void ids(Sheet sheet, String keys) throws RunnerException {
        operations(sheet, IdBenchmark.class, keys, "ids", "HPPC");
    }

    static void random(Sheet sheet, String keys) throws RunnerException {
        operations(sheet, MapBenchmark.class, keys, "random", "HPPC", "AGRONA", "ANDROIDX");
    }

    /** A window's inserts are those of consecutive ids. */
    static void patterns(Sheet sheet) throws RunnerException {
        for (String keys : NUMBERS) {
            atEachSize(sheet, keys + " ", keys, "", () -> some(PatternBenchmark.class, "hit"));
        }
        sheet.time(
                "long ",
                some(PatternBenchmark.class, "insert")
                        .param("keys", "long")
                        .param("pattern", "ids with gaps", "2D", "3D"),
                bytes("long", ""));
    }

    static void small(Sheet sheet) throws RunnerException {
        for (String keys : NUMBERS) {
            sheet.time(
                    keys + " ", all(SmallMapBenchmark.class).param("keys", keys), (_, _) -> null);
        }
    }

    static void dependent(Sheet sheet) throws RunnerException {
        for (String keys : NUMBERS) {
            atEachSize(sheet, keys + " ", keys, "", () -> all(DependentBenchmark.class));
        }
    }

    static void cursors(Sheet sheet) throws RunnerException {
        for (String keys : List.of("long", "int", "String")) {
            atEachSize(sheet, keys + " ", keys, "random", () -> all(CursorBenchmark.class));
        }
    }

    /** Gives more forks to the cells that {@link Headlines} shows, and names the other rivals. */
    private static void operations(
            Sheet sheet, Class<?> benchmark, String keys, String pattern, String... otherRivals)
            throws RunnerException {
        int forks = keys.equals("int") ? 1 : Headlines.FORKS;
        List<Supplier<ChainedOptionsBuilder>> parts =
                List.of(
                        () ->
                                some(benchmark, HEADLINE_METHODS)
                                        .param("library", "COFFER", "FASTUTIL", "ECLIPSE", "JDK")
                                        .forks(forks),
                        () -> some(benchmark, HEADLINE_METHODS).param("library", otherRivals),
                        () -> some(benchmark, "(?!" + HEADLINE_METHODS + ")"));
        for (Supplier<ChainedOptionsBuilder> part : parts) {
            atEachSize(sheet, "", keys, pattern, part);
        }
    }

    private static void atEachSize(
            Sheet sheet,
            String prefix,
            String keys,
            String pattern,
            Supplier<ChainedOptionsBuilder> options)
            throws RunnerException {
        Sheet.Bytes bytes = bytes(keys, pattern);
        sheet.time(prefix, options.get().param("keys", keys), bytes);
        sheet.time(
                prefix,
                options.get()
                        .param("keys", keys)
                        .param("size", "2000000")
                        .warmupIterations(2)
                        .measurementIterations(3)
                        .jvmArgsAppend("-Xms3g", "-Xmx3g"),
                bytes);
    }

    /** The pattern is that of a benchmark which has no parameter for one. */
    private static Sheet.Bytes bytes(String keys, String pattern) {
        return (_, run) ->
                MapFootprint.bytesPerEntry(
                        keys,
                        Objects.requireNonNullElse(run.getParam("pattern"), pattern),
                        Library.valueOf(run.getParam("library")),
                        Integer.parseInt(run.getParam("size")));
    }
}
