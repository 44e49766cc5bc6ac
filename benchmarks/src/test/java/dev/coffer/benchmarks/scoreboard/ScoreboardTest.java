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
                            new Cell("maps", "hit", "Coffer", "ns", 2, 0.01, 0.01, 26.0, "a box"),
                            new Cell("maps", "hit", "A", "ns", 1, 0.0, 24.0, 88.0, "a box"),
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
                Coffer is ahead in 2 of the 3 rows that have a rival, and below 0.9× in the 1 marked ▼. Measured on a box.

                | Work | Coffer | Best rival | Which; mean leads | Lead | Garbage | Bytes |
                |---|--:|--:|--:|--:|--:|--:|
                | **maps** |  |  | 2.00× A, 3.00× B |  |  |  |
                | hit | 2.00 ns ±1% | 1.00 ns ±0% | A | ▼ 0.50× | 0 / 24.0 | 26.0 / 88.0 |
                | hit (tuned) | 0.500 ns | 1.00 ns ±0% | A | 2.00× |  / 24.0 |  / 88.0 |
                | miss | 150 ns | 675 ns | B | 4.50× |  |  |
                | alone | 7.00 ns |  |  |  |  |  |
                """,
                ScoreTable.of(SUITE));
    }

    @Test
    void theChartHasADotAtEachLead() {
        assertEquals(
                List.of(
                        "cx='370.0' fill='#c62828'",
                        "cx='550.0' fill='#1b4fc4'",
                        "cx='655.3' fill='#1b4fc4'"),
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
        String page = Files.readString(DOCS.resolve("benchmarks.md"));
        assertEquals(Markdown.withSection(page, "scoreboard", ScoreTable.of(suites)), page);
        assertEquals(
                ScoreChart.of(suites), Files.readString(DOCS.resolve("images/scoreboard.svg")));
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
        return new Cell("maps", work, library, "ns", value, null, null, null, "a box");
    }
}
