package dev.coffer.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** The times of one JMH run, with a row for each kind of work and a column for each library. */
final class Grid {
    private static final String COFFER = Library.COFFER.title();

    private final Map<String, Map<String, Cell>> rows = new LinkedHashMap<>();

    /** A mean time, and the standard deviation of its iterations as a fraction of it. */
    record Cell(double time, double spread) {}

    static Grid of(Collection<RunResult> results) {
        Grid grid = new Grid();
        for (RunResult result : results) {
            Result<?> score =
                    result.getSecondaryResults()
                            .getOrDefault("operations", result.getPrimaryResult());
            double spread = score.getStatistics().getStandardDeviation() / score.getScore();
            BenchmarkParams params = result.getParams();
            grid.put(
                    rowName(params),
                    title(params.getParam("library")),
                    new Cell(score.getScore(), spread));
        }
        return grid;
    }

    void put(String row, String library, Cell cell) {
        rows.computeIfAbsent(row, _ -> new LinkedHashMap<>()).put(library, cell);
    }

    /**
     * Returns the Markdown table. A lead is a rival's time over Coffer's, so above 1 Coffer wins.
     */
    String table(String unit) {
        List<String> libraries =
                rows.values().stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        List<String> header = new ArrayList<>(List.of(unit));
        header.addAll(libraries);
        header.add("Lead over the fastest");

        List<List<String>> lines = new ArrayList<>();
        rows.forEach((name, cells) -> lines.add(line(name, cells, libraries)));
        if (rows.size() > 1) {
            List<String> means = new ArrayList<>(List.of("**Lead, geometric mean**"));
            for (String library : libraries) {
                means.add(isRival(library) ? "**" + times(meanLeadOver(library)) + "**" : "");
            }
            means.add("");
            lines.add(means);
        }
        return Markdown.table(header, lines);
    }

    double meanLeadOver(String rival) {
        return Math.exp(
                rows.values().stream()
                        .filter(cells -> cells.containsKey(rival))
                        .mapToDouble(cells -> Math.log(lead(cells, rival)))
                        .average()
                        .orElseThrow());
    }

    private static List<String> line(String name, Map<String, Cell> cells, List<String> libraries) {
        List<String> line = new ArrayList<>(List.of(name));
        for (String library : libraries) {
            Cell cell = cells.get(library);
            line.add(
                    cell == null
                            ? ""
                            : String.format(
                                    Locale.ROOT,
                                    "%s ±%.0f%%",
                                    Markdown.number(cell.time),
                                    100 * cell.spread));
        }
        line.add(
                times(
                        cells.keySet().stream()
                                .filter(Grid::isRival)
                                .mapToDouble(rival -> lead(cells, rival))
                                .min()
                                .orElseThrow()));
        return line;
    }

    /** A column such as "Coffer, checked" is another form of Coffer's own. */
    private static boolean isRival(String library) {
        return !library.startsWith(COFFER);
    }

    private static double lead(Map<String, Cell> cells, String rival) {
        return Objects.requireNonNull(cells.get(rival)).time
                / Objects.requireNonNull(cells.get(COFFER)).time;
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, "%.2f×", ratio);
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
                                                        ? Markdown.number(Double.parseDouble(value))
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
