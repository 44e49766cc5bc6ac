package dev.coffer.internal;

import dev.coffer.internal.platform.Backports;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Lays out the tables of reports: words to the left, and figures to the right. */
public final class TextTable {
    private final int wordColumns;
    private final List<List<String>> rows = new ArrayList<>();

    /** Starts a table whose first so many columns hold words. */
    public TextTable(int wordColumns, String... headings) {
        this.wordColumns = wordColumns;
        rows.add(List.of(headings));
    }

    /** Adds a row with a cell for each heading. Whole numbers get their digits grouped. */
    public void add(Object... cells) {
        rows.add(Arrays.stream(cells).map(TextTable::format).collect(Backports.toList()));
    }

    /** Returns whether there are only the headings. */
    public boolean isEmpty() {
        return rows.size() == 1;
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = Backports.repeat(" ", widths[column] - cell.length());
                text.append(column == 0 ? "" : "  ");
                text.append(column < wordColumns ? cell + padding : padding + cell);
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static String format(Object cell) {
        return cell instanceof Number whole
                ? String.format(Locale.ROOT, "%,d", whole.longValue())
                : cell.toString();
    }
}
