package dev.coffer.benchmarks.scoreboard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.benchmarks.GarbageProfiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;

class ScoreboardTest {
    private static final Path DOCS = Path.of("../docs");

    private static final Map<String, List<Cell>> SUITE =
            Map.of(
                    "maps",
                    List.of(
                            new Cell(
                                    "maps",
                                    "hit",
                                    "Coffer",
                                    "ns",
                                    2,
                                    0.01,
                                    new Cell.Timing(3, 0.8),
                                    0.01,
                                    26.0,
                                    "a box"),
                            new Cell("maps", "hit", "A", "ns", 1, 0.0, null, 24.0, 88.0, "a box"),
                            plain("hit", "B", 4),
                            plain("hit", "Coffer, tuned", 0.5),
                            plain("miss", "Coffer", 150),
                            plain("miss", "A", 1200),
                            plain("miss", "B", 675),
                            plain("alone", "Coffer", 7)));

    @Test
    void aRowHasItsBestRivalAndASuiteItsGeometricMeans() {
        assertEquals(
                """
                Coffer is ahead in 1 of the 2 rows that count, and below 0.9× in 1 of them. Measured on a box.

                | Work | Coffer | Best rival | Which; mean leads | Lead | Garbage | Bytes | Timed |
                |---|--:|--:|--:|--:|--:|--:|--:|
                | **maps** |  |  | 2.00× A, 3.00× B |  |  |  |  |
                | hit | 2.00 ns ±1% | 1.00 ns ±0% | A | ▼ 0.50× | 0 / 24.0 | 26.0 / 88.0 | 3 × 0.8 s |
                | hit (tuned) | 0.500 ns | 1.00 ns ±0% | A | 2.00× |  / 24.0 |  / 88.0 |  |
                | miss | 150 ns | 675 ns | B | 4.50× |  |  |  |
                | alone | 7.00 ns |  |  |  |  |  |  |
                """,
                ScoreTable.of(SUITE));
    }

    @Test
    void theChartHasADotAtEachLeadThatCounts() {
        assertEquals(
                List.of("cx='370.0' fill='#c62828'", "cx='655.3' fill='#1b4fc4'"),
                Pattern.compile("<circle (cx='.*?').* (fill='.*?')")
                        .matcher(ScoreChart.of(SUITE))
                        .results()
                        .map(dot -> dot.group(1) + " " + dot.group(2))
                        .toList());
    }

    @Test
    void onlyTheNamedSectionIsRewritten() {
        String page = "a\n<!-- x -->\nold\n<!-- /x -->\nb";
        assertEquals(
                "a\n<!-- x -->\nnew\n<!-- /x -->\nb", Markdown.withSection(page, "x", "new\n"));
        assertThrows(IllegalArgumentException.class, () -> Markdown.withSection(page, "y", ""));
    }

    @Test
    void theDocsShowEverySuiteAsItWasMeasured() throws IOException {
        Map<String, List<Cell>> suites = Scoreboard.read(DOCS);
        suites.forEach((name, cells) -> assertFalse(cells.isEmpty(), name));
        for (Map.Entry<Path, String> page : Scoreboard.pages(suites, DOCS).entrySet()) {
            assertEquals(
                    page.getValue(), Files.readString(page.getKey()), page.getKey().toString());
        }
    }

    @Test
    void aProgramCountsOnceAndALibraryWithItsBestForm() {
        List<Cell> cells =
                List.of(
                        plain("book, 10", "Coffer", 1),
                        plain("book, 10", "Coffer, table", 0.1),
                        plain("book, 10", "fastutil", 5),
                        plain("book, 10", "fastutil, arrays", 2),
                        plain("book, 10", "JDK", 1),
                        plain("book, 99", "Coffer", 1),
                        plain("book, 99", "fastutil", 8),
                        plain("book, 99", "JDK", 16),
                        plain("cache", "Coffer", 2),
                        plain("cache", "fastutil", 2),
                        plain("cache", "JDK", 18));
        assertEquals(
                """
                | Whole program | Best rival | Lead over that | Over fastutil | Over the JDK |
                |---|--:|--:|--:|--:|
                | book, 10 | JDK | 1.00× | 2.00× | 1.00× |
                | book, 99 | fastutil | 8.00× | 8.00× | 16.00× |
                | cache | fastutil | 1.00× | 1.00× | 9.00× |
                | **geometric mean** |  | 1.68× | 2.00× | 6.00× |
                """,
                Headlines.programs(Map.of("programs", cells)));
    }

    @Test
    void garbageIsCountedOnlyWhileTheProfilerRuns() {
        GarbageProfiler profiler = new GarbageProfiler();
        profiler.beforeIteration(null, null);
        List<byte[]> kept = new ArrayList<>(3);
        GarbageProfiler.resume();
        GarbageProfiler.resume();
        kept.add(new byte[100_000]);
        GarbageProfiler.pause();
        kept.add(new byte[900_000]);
        GarbageProfiler.resume();
        kept.add(new byte[100_000]);
        GarbageProfiler.pause();
        GarbageProfiler.pause();
        IterationResult result =
                new IterationResult(null, null, new IterationResultMetaData(100, 100));
        assertEquals(
                2000,
                profiler.afterIteration(null, null, result).iterator().next().getScore(),
                200);
    }

    private static Cell plain(String work, String library, double value) {
        return new Cell("maps", work, library, "ns", value, null, null, null, null, "a box");
    }
}
