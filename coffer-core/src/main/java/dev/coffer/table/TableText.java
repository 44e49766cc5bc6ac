package dev.coffer.table;

import dev.coffer.internal.platform.Backports;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a table's rows for a person to read. */
final class TableText {
    private TableText() {}

    /** Returns a title, a header and a line for each row. Numbers align to the right. */
    static String of(Table table) {
        int size = table.size();
        StringBuilder[] lines =
                Stream.generate(StringBuilder::new).limit(size + 1L).toArray(StringBuilder[]::new);
        for (Column column : table.schema.columns) {
            List<String> cells =
                    IntStream.rangeClosed(0, size)
                            .mapToObj(
                                    line ->
                                            oneLine(
                                                    line == 0
                                                            ? column.name()
                                                            : cell(column, line - 1)))
                            .collect(Backports.toList());
            int width = cells.stream().mapToInt(String::length).max().orElse(0);
            for (int line = 0; line <= size; line++) {
                String cell = cells.get(line);
                String padding = Backports.repeat(" ", width - cell.length());
                lines[line]
                        .append("  ")
                        .append(
                                column.kind == Column.Kind.OBJECT
                                        ? cell + padding
                                        : padding + cell);
            }
        }
        String title = table.name() + ", " + size + (size == 1 ? " row" : " rows");
        return Stream.of(lines)
                .map(line -> line.toString().replaceFirst("(?<! ) +$", ""))
                .collect(Collectors.joining("\n", title + "\n", ""));
    }

    static String of(Table table, int position) {
        return Stream.of(table.schema.columns)
                .map(column -> column.name() + "=" + cell(column, position))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    @SuppressWarnings("ReferenceEquality")
    private static String cell(Column column, int position) {
        Object value = column.boxedAt(position);
        return value == column.table ? "(this Table)" : String.valueOf(value);
    }

    /** A value must not pass for another row. */
    private static String oneLine(String text) {
        return text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
    }
}
