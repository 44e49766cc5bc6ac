package dev.coffer.benchmarks.scoreboard;

import java.util.List;
import java.util.Locale;

/** Writes the generated parts of the benchmark page. */
final class Markdown {
    private Markdown() {}

    static String table(List<String> header, List<List<String>> rows) {
        StringBuilder text = new StringBuilder(line(header));
        text.append("|---").append("|--:".repeat(header.size() - 1)).append("|\n");
        rows.forEach(row -> text.append(line(row)));
        return text.toString();
    }

    /** Gives three significant digits, or all whole ones. */
    static String number(double value) {
        int decimals = value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    static String times(double ratio) {
        return String.format(Locale.ROOT, ratio < 100 ? "%.2f×" : "%,.0f×", ratio);
    }

    /** Replaces what lies between a section's two marker comments. */
    static String withSection(String page, String name, String content) {
        String opening = "<!-- " + name + " -->\n";
        int from = page.indexOf(opening);
        int to = page.indexOf("<!-- /" + name + " -->");
        if (from < 0 || to < from) {
            throw new IllegalArgumentException("the page has no markers for " + name);
        }
        return page.substring(0, from + opening.length()) + content + page.substring(to);
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
