package dev.coffer.benchmarks.scoreboard;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Runs suites, and rewrites the figures in the docs folder that is the first argument, and in the
 * README beside it. Every cell is kept in {@code benchmarks.json}, so that a run of some suites
 * leaves the others as they were.
 */
public final class Scoreboard {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Scoreboard() {}

    public static void main(String[] args) throws IOException, RunnerException {
        Path docs = Path.of(args[0]);
        List<String> chosen =
                args.length > 1
                        ? List.of(args).subList(1, args.length)
                        : List.copyOf(Suites.ALL.keySet());
        if (!Suites.ALL.keySet().containsAll(chosen)) {
            System.err.println("The suites are: " + String.join(" ", Suites.ALL.keySet()));
            System.exit(2);
        }
        for (String name : chosen) {
            String missing = Suites.missingFor(name);
            if (missing != null) {
                System.err.println(name + " keeps its old figures: it needs " + missing);
                continue;
            }
            System.err.println("Measuring " + name + "...");
            Sheet sheet = new Sheet(name);
            Objects.requireNonNull(Suites.ALL.get(name)).measure(sheet);
            System.out.println(ScoreTable.of(Map.of(name, sheet.cells())));
            Map<String, List<Cell>> suites = read(docs);
            suites.put(name, sheet.cells());
            keep(suites, docs);
        }
        for (Map.Entry<Path, String> page : pages(read(docs), docs).entrySet()) {
            Files.writeString(page.getKey(), page.getValue());
        }
    }

    /** Returns the cells of every suite, in order. */
    static Map<String, List<Cell>> read(Path docs) throws IOException {
        List<Cell> cells =
                List.of(JSON.readValue(docs.resolve("benchmarks.json").toFile(), Cell[].class));
        Map<String, List<Cell>> suites = new LinkedHashMap<>();
        for (String name : Suites.ALL.keySet()) {
            suites.put(name, cells.stream().filter(cell -> cell.suite().equals(name)).toList());
        }
        return suites;
    }

    private static void keep(Map<String, List<Cell>> suites, Path docs) throws IOException {
        StringJoiner lines = new StringJoiner(",\n", "[\n", "\n]\n");
        for (Cell cell : suites.values().stream().flatMap(List::stream).toList()) {
            lines.add(JSON.writeValueAsString(cell));
        }
        Files.writeString(docs.resolve("benchmarks.json"), lines.toString());
    }

    /** Returns the text that each file with figures should have. */
    static Map<Path, String> pages(Map<String, List<Cell>> suites, Path docs) throws IOException {
        Map<Path, String> pages = new LinkedHashMap<>();
        pages.put(docs.resolve("images/scoreboard.svg"), ScoreChart.of(suites));
        Path table = docs.resolve("scoreboard.md");
        pages.put(
                table,
                Markdown.withSection(Files.readString(table), "scoreboard", ScoreTable.of(suites)));
        for (Path page : List.of(docs.resolve("benchmarks.md"), docs.resolve("../README.md"))) {
            String text =
                    Markdown.withSection(
                            Files.readString(page), "programs", Headlines.programs(suites));
            pages.put(page, Markdown.withSection(text, "operations", Headlines.operations(suites)));
        }
        return pages;
    }
}
