package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkirmishCommandTest {
    @TempDir Path folder;
    private long memoryLimit = 256 << 20;

    /** In a JVM of its own, where the JVM has the most left to load and compile. */
    @Test
    void tenThousandUnitsMakeNoGarbageUnderEitherCompiler() throws Exception {
        JsonNode optimised = runAlone("-XX:TieredStopAtLevel=4", 10_000, 5);
        JsonNode plain = runAlone("-XX:TieredStopAtLevel=1", 10_000, 5);
        for (JsonNode run : List.of(optimised, plain)) {
            assertEquals("0.0", run.get("garbageBytesPerFrame").asText(), run.toString());
            assertOnlyTheJvmAllocated(run);
            assertEquals("0", run.get("collections").asText());
            assertEquals(run.get("checksum"), run.get("replayChecksum"));
            for (String count :
                    List.of("pathSearches", "planEdits", "deaths", "recruits", "recalls")) {
                assertTrue(run.get(count).asLong() > 100, count);
            }
        }
        assertEquals(optimised.get("checksum"), plain.get("checksum"));
    }

    /** What runs only once a frame is optimised after tens of thousands of them. */
    @Test
    void aLongBattleMakesNoGarbage() throws Exception {
        assertOnlyTheJvmAllocated(runAlone("-Xmx64m", 10, 1500));
    }

    @Test
    void itPrintsFiguresAndWritesBothFiles() throws IOException {
        Path report = folder.resolve("memory.HTML");
        Path image = folder.resolve("battle.png");
        Outcome outcome =
                run(
                        "--units=100",
                        "--turns=3",
                        "--seed=-5",
                        "--report=" + report,
                        "--image=" + image);
        assertEquals("", outcome.err());
        assertEquals(0, outcome.exitCode());
        assertLinesMatch(
                Stream.of(
                        "battle      100 units of 6 types, seed -5",
                        "last HUD    turn 4 .*",
                        ">> 2 >>",
                        "frames      306: median [\\d.]+ ms, 99th percentile [\\d.]+ ms, maximum"
                                + " [\\d.]+ ms",
                        "garbage     0 bytes in all those frames, .*",
                        "JVM         [\\d,]+ bytes meanwhile, .*",
                        "checksum    (\\p{XDigit}{16}), and \\1 after a rollback and replay",
                        ">> budgets >>",
                        "render +[\\d,]+ bytes at most"),
                outcome.out().lines());
        assertTrue(Files.readString(report).contains("video memory"));
        assertTrue(Files.readString(report).contains("\"unit\":\"frames\""));
        assertEquals(390, ImageIO.read(image.toFile()).getHeight());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--units=9 | 2 | from 10 to 250000",
                "--units=250001 | 2 | from 10 to 250000",
                "--turns=0 | 2 | from 1 to 10000",
                "--seed=x | 2 | --seed",
                "--report=a.txt | 2 | does not end in .html",
                "--image=no/such/a.png | 1 | cannot write the image",
                "--data=no-such-folder | 1 | the folder that has _main.cfg"
            })
    void aBadArgumentGetsOneLine(String argument, int exitCode, String reason) {
        assertFails(exitCode, reason, run(argument));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[units] | _main.cfg:1", "[other][/other] | but has 0"})
    void badDataIsNamed(String text, String reason) throws IOException {
        Files.writeString(folder.resolve("_main.cfg"), text);
        assertFails(1, reason, run("--data=" + folder));
    }

    @Test
    void aBattleThatDoesNotFitSaysWhatToDo() {
        memoryLimit = 1 << 19;
        assertFails(1, "fewer --units", run());
    }

    /** The bound is for what a static field might gather in the first run alone. */
    private static void assertOnlyTheJvmAllocated(JsonNode run) {
        assertEquals("0", run.get("garbageBytes").asText(), run.toString());
        assertTrue(run.required("jvmBytes").asLong() < 256 << 10, run.toString());
    }

    private static void assertFails(int exitCode, String reason, Outcome outcome) {
        assertEquals(exitCode, outcome.exitCode(), outcome.err());
        assertEquals("", outcome.out());
        assertEquals(1, outcome.err().lines().count(), outcome.err());
        assertTrue(outcome.err().contains(reason), outcome.err());
    }

    private static JsonNode runAlone(String flag, int units, int turns)
            throws IOException, InterruptedException {
        Process child =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                flag,
                                // Or a later run could lose an object, which would pass for the
                                // JVM's.
                                "-XX:-DoEscapeAnalysis",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Coffer.class.getName(),
                                "skirmish",
                                "--units=" + units,
                                "--turns=" + turns,
                                "--json")
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
        JsonNode figures = new ObjectMapper().readTree(child.getInputStream().readAllBytes());
        assertEquals(0, child.waitFor());
        return figures;
    }

    private Outcome run(String... arguments) {
        Stream<String> line = Stream.concat(Stream.of("skirmish"), Stream.of(arguments));
        return Outcome.of(new SkirmishCommand(memoryLimit), line.toArray(String[]::new));
    }
}
