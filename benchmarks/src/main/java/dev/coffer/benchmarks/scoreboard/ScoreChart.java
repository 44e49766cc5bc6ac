package dev.coffer.benchmarks.scoreboard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws the table's leads as an SVG picture: a line for each suite, and a dot for each row. */
final class ScoreChart {
    private static final int LABELS = 190;
    private static final int PER_DOUBLING = 90;
    private static final int LEAST_DOUBLING = -3;
    private static final int MOST_DOUBLING = 4;
    private static final int TOP = 56;
    private static final int LINE = 18;

    private final StringBuilder svg = new StringBuilder();

    private ScoreChart() {}

    static String of(Map<String, List<Cell>> suites) {
        Map<String, List<Row>> rows = new LinkedHashMap<>();
        suites.forEach(
                (name, cells) ->
                        rows.put(name, Row.of(cells).stream().filter(Row::counts).toList()));
        rows.values().removeIf(List::isEmpty);
        return new ScoreChart().draw(rows);
    }

    private String draw(Map<String, List<Row>> suites) {
        int bottom = TOP + LINE * suites.size();
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%d'"
                        + " font-family='sans-serif' font-size='12'>",
                x(Double.MAX_VALUE) + 30, bottom);
        add("<rect width='100%%' height='100%%' fill='white'/>");
        add(
                "<text x='10' y='18' font-weight='bold'>Coffer's lead over the best rival. Each dot"
                        + " is a row; red is below %s×.</text>",
                Row.PAR);
        for (int doubling = LEAST_DOUBLING; doubling <= MOST_DOUBLING; doubling++) {
            double x = x(Math.scalb(1.0, doubling));
            String edge = doubling == LEAST_DOUBLING ? "≤ " : doubling == MOST_DOUBLING ? "≥ " : "";
            add(
                    "<path d='M%.0f %dV%d' stroke='%s'/>",
                    x, TOP - 12, bottom - 8, doubling == 0 ? "#333" : "#ddd");
            add(
                    "<text x='%.0f' y='%d' text-anchor='middle'>%s%s%d×</text>",
                    x, TOP - 18, edge, doubling < 0 ? "1/" : "", 1 << Math.abs(doubling));
        }
        int y = TOP;
        for (Map.Entry<String, List<Row>> suite : suites.entrySet()) {
            add(
                    "<text x='%d' y='%d' text-anchor='end'>%s</text>",
                    LABELS - 14, y + 4, suite.getKey());
            for (Row row : suite.getValue()) {
                add(
                        "<circle cx='%.1f' cy='%d' r='4' fill='%s' fill-opacity='0.6'/>",
                        x(row.lead().orElseThrow()), y, row.isLost() ? "#c62828" : "#1b4fc4");
            }
            y += LINE;
        }
        return svg + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation would be a dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static double x(double lead) {
        double doublings = Math.clamp(Math.log(lead) / Math.log(2), LEAST_DOUBLING, MOST_DOUBLING);
        return LABELS + PER_DOUBLING * (doublings - LEAST_DOUBLING);
    }
}
