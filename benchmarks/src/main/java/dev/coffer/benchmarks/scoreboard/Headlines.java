package dev.coffer.benchmarks.scoreboard;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the two short tables that a reader decides from: whole programs, and single operations.
 */
final class Headlines {
    /** Every cell behind a headline is measured in so many JVMs. */
    static final int FORKS = 3;

    /** The suites of the second table, by what it calls their keys. */
    private static final List<Map.Entry<String, String>> KEYS =
            List.of(
                    Map.entry("Consecutive `long` ids", "long-ids"),
                    Map.entry("Random `long`s", "long-maps"),
                    Map.entry("Strings", "string-maps"));

    static final List<String> OPERATIONS = List.of("hit", "miss", "insert", "iterate");

    private Headlines() {}

    /** A program that runs at two sizes counts once, with the geometric mean of both. */
    static String programs(Map<String, List<Cell>> suites) {
        List<Cell> cells = Objects.requireNonNull(suites.get("programs"));
        List<Predicate<Cell>> rivals =
                List.of(Cell::isRival, cell -> cell.isOf("fastutil"), cell -> cell.isOf("JDK"));
        List<List<String>> lines = new ArrayList<>();
        Map<String, List<Cell>> programs = new LinkedHashMap<>();
        for (Row row : Row.of(cells).stream().filter(Row::counts).toList()) {
            Cell own = row.coffer();
            programs.computeIfAbsent(own.work().split(",", 2)[0], _ -> new ArrayList<>()).add(own);
            lines.add(
                    line(
                            own.work(),
                            Objects.requireNonNull(row.rival()).library(),
                            rivals.stream().map(rival -> lead(List.of(own), cells, rival))));
        }
        Stream<Double> means =
                rivals.stream()
                        .map(
                                rival ->
                                        geometricMean(
                                                programs.values().stream()
                                                        .map(own -> lead(own, cells, rival))));
        lines.add(line("**geometric mean**", "", means));
        return Markdown.table(
                List.of(
                        "Whole program",
                        "Best rival",
                        "Lead over that",
                        "Over fastutil",
                        "Over the JDK"),
                lines);
    }

    /** Each figure is the geometric mean over the suite's sizes. */
    static String operations(Map<String, List<Cell>> suites) {
        List<List<String>> lines = new ArrayList<>();
        for (Map.Entry<String, String> keys : KEYS) {
            List<Cell> cells = Objects.requireNonNull(suites.get(keys.getValue()));
            String title = keys.getKey();
            for (String rival : List.of("fastutil", "Eclipse", "JDK")) {
                Stream<Double> leads =
                        OPERATIONS.stream()
                                .map(
                                        operation ->
                                                lead(
                                                        ownCells(cells, operation),
                                                        cells,
                                                        cell -> cell.isOf(rival)));
                lines.add(line(title, rival, leads));
                title = "";
            }
        }
        return Markdown.table(
                List.of("Hash map keys", "Lead over", "Hit", "Miss", "Insert", "Iterate"), lines);
    }

    private static List<Cell> ownCells(List<Cell> suite, String operation) {
        return suite.stream()
                .filter(
                        cell ->
                                cell.library().equals(Cell.COFFER)
                                        && cell.work().startsWith(operation + ","))
                .toList();
    }

    /** Returns the mean lead of some of Coffer's cells, each over the best of the chosen rivals. */
    private static double lead(List<Cell> own, List<Cell> suite, Predicate<Cell> isChosen) {
        return geometricMean(
                own.stream()
                        .map(
                                cell ->
                                        suite.stream()
                                                        .filter(
                                                                isChosen.and(
                                                                        rival ->
                                                                                rival.work()
                                                                                        .equals(
                                                                                                cell
                                                                                                        .work())))
                                                        .mapToDouble(Cell::value)
                                                        .min()
                                                        .orElseThrow()
                                                / cell.value()));
    }

    private static double geometricMean(Stream<Double> ratios) {
        return Math.exp(ratios.collect(Collectors.averagingDouble(Math::log)));
    }

    private static List<String> line(String title, String rival, Stream<Double> leads) {
        return Stream.concat(Stream.of(title, rival), leads.map(Markdown::times)).toList();
    }
}
