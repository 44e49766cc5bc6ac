package dev.coffer.benchmarks.scoreboard;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of Coffer's figures, beside the best of the rivals' for the same work if there is any. */
record Row(Cell coffer, @Nullable Cell rival) {
    /** Below this lead a row counts as lost. */
    static final double PAR = 0.9;

    static List<Row> of(List<Cell> suite) {
        return suite.stream()
                .filter(cell -> !cell.isRival())
                .map(
                        cell ->
                                new Row(
                                        cell,
                                        rivalsOf(cell, suite)
                                                .min(Comparator.comparingDouble(Cell::value))
                                                .orElse(null)))
                .toList();
    }

    /** Returns the geometric mean of Coffer's lead over each rival, on the rows that they share. */
    static Map<String, Double> meanLeads(List<Cell> suite) {
        Map<String, Double> means =
                suite.stream()
                        .filter(cell -> cell.library().equals(Cell.COFFER))
                        .flatMap(
                                cell ->
                                        rivalsOf(cell, suite)
                                                .map(
                                                        rival ->
                                                                Map.entry(
                                                                        rival.library(),
                                                                        Math.log(
                                                                                rival.value()
                                                                                        / cell
                                                                                                .value()))))
                        .collect(
                                Collectors.groupingBy(
                                        Map.Entry::getKey,
                                        LinkedHashMap::new,
                                        Collectors.averagingDouble(Map.Entry::getValue)));
        means.replaceAll((_, log) -> Math.exp(log));
        return means;
    }

    String title() {
        String form = coffer.library().substring(Cell.COFFER.length()).replaceFirst("^, ", "");
        return form.isEmpty() ? coffer.work() : coffer.work() + " (" + form + ")";
    }

    /** Returns the rival's figure over Coffer's, so that above 1 Coffer wins. */
    OptionalDouble lead() {
        return rival == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(rival.value() / coffer.value());
    }

    /** Another form of a container, or an unchecked call, is shown but counts in no tally. */
    boolean counts() {
        return rival != null && coffer.library().equals(Cell.COFFER);
    }

    boolean isLost() {
        return lead().orElse(1) < PAR;
    }

    private static Stream<Cell> rivalsOf(Cell own, List<Cell> suite) {
        return suite.stream().filter(cell -> cell.isRival() && cell.work().equals(own.work()));
    }
}
