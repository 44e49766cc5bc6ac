package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeCommandTest {
    private static final String R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";

    @TempDir Path folder;
    private long memoryLimit = 64 << 20;
    private Duration progressInterval = Duration.ofDays(1);

    @Test
    void runsTheAcornByDefaultAndIgnoresTheLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Outcome outcome = run("life");
            assertEquals(0, outcome.exitCode());
            assertEquals("", outcome.err());
            assertLinesMatch(
                    Stream.of(
                            "rule         B3/S23",
                            "generations  10,000",
                            "population   633",
                            "time         [\\d,]+ ms",
                            "garbage      \\d+,[\\d,]+ bytes while stepping, growth included",
                            "",
                            "budget +bytes +peak +limit .*",
                            "life .* 67,108,864 .*",
                            "  cells .*",
                            "  births .*",
                            "  deaths .*"),
                    outcome.out().lines());
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void jsonIsAllOfStandardOutputAndProgressGoesToStandardError() throws IOException {
        progressInterval = Duration.ZERO;
        Outcome outcome = run("life", write(R_PENTOMINO), "--generations", "1103", "--json");
        JsonNode json =
                new ObjectMapper()
                        .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(outcome.out());
        assertEquals(
                List.of("generations", "population", "millis", "garbageBytes"),
                json.properties().stream().map(Map.Entry::getKey).toList());
        assertEquals(1103, json.get("generations").intValue());
        assertEquals(116, json.get("population").intValue());
        assertTrue(json.get("millis").isIntegralNumber());
        assertTrue(json.get("garbageBytes").longValue() > 0);
        assertEquals(
                "generation 1 of 1,103, population 6",
                outcome.err().lines().findFirst().orElseThrow());
    }

    @Test
    void runsUnderTheFilesRuleAndPassesOnItsWarnings() throws IOException {
        String file = write("x = 1, y = 1, rule = B1/S\no");
        Outcome outcome = run("life", file, "--generations=1");
        assertEquals(0, outcome.exitCode());
        assertTrue(outcome.out().contains("population   8\n"), outcome.out());
        assertTrue(outcome.err().startsWith(file + ":2: warning: "), outcome.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#C Marked cells.\nx = 3, y = 3, rule = B3/S23\nbxx$2o$bo!\n",
                "! A picture.\n1k1h@!\n.OO\nOO\n.O\n",
                "#Life 1.05\n#D Text.\n#N\n#P -1 -1\n.**\n**.\n.*.\n",
                "#Life 1.06\n0 -1\n1 -1\n-1 0\n0 0\n0 1\n"
            })
    void runsTheSamePatternFromEachFormat(String text) throws IOException {
        assertTrue(run("life", write(text), "--generations=0").out().contains("population   5\n"));
        Outcome outcome = run("life", write(text), "--generations=8");
        assertTrue(outcome.out().contains("population   18\n"), outcome.out());
        assertEquals("", outcome.err());
    }

    @Test
    void drawsTheLastGeneration() throws IOException {
        Path image = folder.resolve("out.PNG");
        assertEquals(0, run("life", "--generations=0", "--image", image.toString()).exitCode());
        int onePanel = ImageIO.read(image.toFile()).getWidth();
        assertEquals(0, run("life", "--generations=3000", "--image", image.toString()).exitCode());
        assertEquals(2 * onePanel, ImageIO.read(image.toFile()).getWidth());
    }

    @Test
    void anUnwritableImageIsReportedBeforeTheFirstStep() {
        progressInterval = Duration.ZERO;
        String image = folder.resolve("absent/out.png").toString();
        assertFails(
                1,
                image + ": cannot write the image: no such file or folder",
                run("life", "--image", image));
    }

    @Test
    void aFailedRunLeavesTheImageAsItWas() throws IOException {
        Path fresh = folder.resolve("fresh.png");
        Path old = Files.writeString(folder.resolve("old.png"), "old");
        assertEquals(1, run("life", write("?"), "--image", fresh.toString()).exitCode());
        assertEquals(1, run("life", write("?"), "--image", old.toString()).exitCode());
        assertFalse(Files.exists(fresh));
        assertEquals("old", Files.readString(old));
    }

    @Test
    void aBadFileGetsOneLine() throws IOException {
        String broken = write("x = 1, y = 1\n?");
        assertFails(1, broken + ":2: unexpected '?'", run("life", broken, "--json"));
        assertFails(
                1,
                folder + ": cannot read the pattern: it is a folder",
                run("life", folder.toString()));
        assertFails(
                1,
                "@absent?.rle: cannot read the pattern: no such file",
                run("life", "@absent\n.rle"));
    }

    @Test
    void aPatternThatOutgrowsMemoryGetsOneLine() throws IOException {
        memoryLimit = 100_000;
        String file = write("x = 1, y = 1, rule = B1/S012345678\no!");
        assertFails(
                1,
                file + ": the pattern outgrew its budget of 100,000 bytes at generation ",
                run("life", file));
        assertFails(1, "bytes at generation 0: set a larger -Xmx", run("life", write("99999o!")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    life --generations -1                   | not a whole number from 0 to 1000000000
                    life --generations 1e3                  | not a whole number
                    life --generations 1000000001           | not a whole number
                    life --generations 99999999999999999999 | not a whole number
                    life --generations                      | Missing required parameter
                    life --image gun.rle                    | does not end in .png
                    life --fast                             | Unknown option
                    life one.rle two.rle                    | two.rle
                    live                                    | live
                    """)
    void badArgumentsGetOneLine(String arguments, String cause) {
        assertFails(2, cause, run(arguments.split(" ")));
    }

    @Test
    void helpListsTheCommandsAndTheirOptions() {
        assertFails(2, "Missing required subcommand", run());
        assertTrue(run("--help").out().contains("life"));
        assertTrue(run("life", "--help").out().contains("--generations"));
    }

    private static void assertFails(int exitCode, String message, Outcome outcome) {
        assertEquals(exitCode, outcome.exitCode());
        assertEquals("", outcome.out());
        assertEquals(1, outcome.err().lines().count(), outcome.err());
        assertTrue(outcome.err().contains(message), outcome.err());
    }

    private String write(String pattern) throws IOException {
        return Files.writeString(folder.resolve("my pattern.rle"), pattern).toString();
    }

    private Outcome run(String... arguments) {
        return Outcome.of(new LifeCommand(memoryLimit, progressInterval), arguments);
    }
}
