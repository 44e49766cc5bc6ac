package dev.coffer.benchmarks.scoreboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the table: a heading for each suite, and a line for each of Coffer's figures. */
final class ScoreTable {
    private ScoreTable() {}

    static String of(Map<String, List<Cell>> suites) {
        List<List<String>> lines = new ArrayList<>();
        List<Row> counted = new ArrayList<>();
        suites.forEach(
                (name, cells) -> {
                    String means =
                            Row.meanLeads(cells).entrySet().stream()
                                    .map(
                                            mean ->
                                                    Markdown.times(mean.getValue())
                                                            + " "
                                                            + mean.getKey())
                                    .collect(Collectors.joining(", "));
                    lines.add(List.of("**" + name + "**", "", "", means, "", "", "", ""));
                    Row.of(cells).forEach(row -> lines.add(line(row)));
                    Row.of(cells).stream().filter(Row::counts).forEach(counted::add);
                });
        String machines =
                suites.values().stream()
                        .flatMap(List::stream)
                        .map(Cell::machine)
                        .distinct()
                        .collect(Collectors.joining("; "));
        return "Coffer is ahead in %d of the %d rows that count, and below %s× in %d of them. Measured on %s.\n\n"
                        .formatted(
                                counted.stream().filter(row -> row.lead().orElse(0) > 1).count(),
                                counted.size(),
                                Row.PAR,
                                counted.stream().filter(Row::isLost).count(),
                                machines)
                + Markdown.table(
                        List.of(
                                "Work",
                                "Coffer",
                                "Best rival",
                                "Which; mean leads",
                                "Lead",
                                "Garbage",
                                "Bytes",
                                "Timed"),
                        lines);
    }

    private static List<String> line(Row row) {
        Cell rival = row.rival();
        return List.of(
                row.title(),
                figure(row.coffer()),
                rival == null ? "" : figure(rival),
                rival == null ? "" : rival.library(),
                rival == null
                        ? ""
                        : (row.isLost() ? "▼ " : "") + Markdown.times(row.lead().orElseThrow()),
                both(row, Cell::garbage),
                both(row, Cell::bytes),
                timing(row.coffer().timing()));
    }

    private static String figure(Cell cell) {
        Double spread = cell.spread();
        return Markdown.number(cell.value())
                + " "
                + cell.unit()
                + (spread == null ? "" : " ±" + Math.round(100 * spread) + "%");
    }

    private static String timing(Cell.@Nullable Timing timing) {
        return timing == null ? "" : timing.forks() + " × " + timing.seconds() + " s";
    }

    private static String both(Row row, Function<Cell, @Nullable Double> part) {
        Cell rival = row.rival();
        return bytes(part.apply(row.coffer()))
                + (rival == null || part.apply(rival) == null
                        ? ""
                        : " / " + bytes(part.apply(rival)));
    }

    /** JMH's own few objects an iteration come to less than a twentieth of a byte. */
    private static String bytes(@Nullable Double bytes) {
        return bytes == null ? "" : bytes < 0.05 ? "0" : Markdown.number(bytes);
    }
}
