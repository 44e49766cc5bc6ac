package dev.coffer.benchmarks.scoreboard;

import dev.coffer.benchmarks.GarbageProfiler;
import dev.coffer.benchmarks.Library;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Collects one suite's cells, from JMH or from other measurements. */
final class Sheet {
    /** Tells what a library's container takes for each element, given the run's parameters. */
    interface Bytes {
        @Nullable Double of(String library, BenchmarkParams params);
    }

    private final String suite;
    private final List<Cell> cells = new ArrayList<>();

    Sheet(String suite) {
        this.suite = suite;
    }

    static ChainedOptionsBuilder all(Class<?> benchmark) {
        return some(benchmark, "");
    }

    /** Picks the methods whose names start with a match of a regular expression. */
    static ChainedOptionsBuilder some(Class<?> benchmark, String start) {
        return new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + ".") + start)
                .addProfiler(GarbageProfiler.class)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
    }

    List<Cell> cells() {
        return cells;
    }

    void add(String work, String library, double value, String unit) {
        cells.add(
                new Cell(
                        suite,
                        work,
                        library,
                        unit,
                        value,
                        null,
                        null,
                        null,
                        null,
                        Cell.thisMachine()));
    }

    void time(Class<?> benchmark) throws RunnerException {
        time(benchmark, (_, _) -> null);
    }

    void time(Class<?> benchmark, Bytes bytes) throws RunnerException {
        time("", all(benchmark), bytes);
    }

    /** Runs benchmarks, and names each row by a prefix, its method and its other parameters. */
    void time(String prefix, ChainedOptionsBuilder options, Bytes bytes) throws RunnerException {
        Map<List<String>, Optional<Double>> footprints = new HashMap<>();
        for (RunResult result : new Runner(options.build()).run()) {
            BenchmarkParams params = result.getParams();
            Result<?> call = result.getPrimaryResult();
            // Where a benchmark counts its operations, a call has as many as the two times say.
            Result<?> operation = result.getSecondaryResults().getOrDefault("operations", call);
            Result<?> garbage =
                    Objects.requireNonNull(result.getSecondaryResults().get(GarbageProfiler.LABEL));
            String library =
                    title(Objects.requireNonNullElse(params.getParam("library"), Cell.COFFER));
            cells.add(
                    new Cell(
                            suite,
                            prefix + rowName(params),
                            library,
                            call.getScoreUnit().replace("/op", ""),
                            operation.getScore(),
                            operation.getStatistics().getStandardDeviation() / operation.getScore(),
                            timingOf(result),
                            garbage.getScore() * operation.getScore() / call.getScore(),
                            footprints
                                    .computeIfAbsent(
                                            params.getParamsKeys().stream()
                                                    .map(params::getParam)
                                                    .toList(),
                                            _ -> Optional.ofNullable(bytes.of(library, params)))
                                    .orElse(null),
                            Cell.thisMachine()));
        }
    }

    /** An iteration ends only with its last call, and so may take longer than it was set to. */
    private static Cell.Timing timingOf(RunResult result) {
        double millis =
                result.getBenchmarkResults().stream()
                        .map(BenchmarkResult::getMetadata)
                        .mapToLong(fork -> fork.getStopTime() - fork.getMeasurementTime())
                        .average()
                        .orElseThrow();
        return new Cell.Timing(
                result.getBenchmarkResults().size(), Math.round(millis / 100) / 10.0);
    }

    private static String rowName(BenchmarkParams params) {
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        return method.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
                + params.getParamsKeys().stream()
                        .filter(key -> !key.equals("library") && !key.equals("keys"))
                        .map(params::getParam)
                        .map(
                                value ->
                                        ", "
                                                + (value.matches("\\d+")
                                                        ? String.format(
                                                                Locale.ROOT,
                                                                "%,d",
                                                                Long.parseLong(value))
                                                        : value))
                        .collect(Collectors.joining());
    }

    /** A benchmark with rivals of its own names them by their titles. */
    private static String title(String library) {
        return Arrays.stream(Library.values())
                .filter(known -> known.name().equals(library))
                .map(Library::title)
                .findFirst()
                .orElse(library);
    }
}
