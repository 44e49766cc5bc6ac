package dev.coffer.cli;

import static dev.coffer.cli.ConfigCommandTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigJsonCommandTest {
    private static final String UNITS =
            """
            [
              {
                "name": "Tröll",
                "drops": [],
                "speed": 1.50,
                "code": "7",
                "boss": null
              }
            ]
            """;

    @TempDir Path folder;
    private String data;
    private String units;

    @BeforeEach
    void writeUnits() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("data"));
        data = inner.toString();
        units = Files.writeString(inner.resolve("units.JSON"), UNITS).toString();
    }

    @Test
    void printGivesBackTheTextAlsoAfterAPack() {
        assertEquals(UNITS, run("print", units).out());
        assertEquals(UNITS, run("print", units, "--json").out());
        String store = folder.resolve("units.store").toString();
        assertEquals(0, run("pack", units, "-o", store).exitCode());
        assertEquals(UNITS, run("print", store).out());
    }

    @Test
    void queryAndProfileWorkOnAFolder() {
        assertEquals(
                "units/item\tname=Tröll\tspeed=1.50\tcode=7\tboss=null\n",
                run("query", "units/item[speed>1][drops]", data).out());
        assertEquals(
                "[{\"path\":\"units/item\",\"attributes\":"
                        + "{\"speed\":1.50,\"code\":\"7\",\"boss\":null}}]\n",
                run("query", "//item", data, "--json", "--keys", "speed,code,boss").out());
        assertTrue(run("query", "units/item/speed", data).err().contains("with its object"));
        assertTrue(run("profile", data, "--json").out().startsWith("{\"nodes\":4,"));
    }

    @Test
    void aModIsLaidOverTheInput() throws IOException {
        Path mod = Files.writeString(folder.resolve("mod.json"), "[{name: 'Tröll', speed: 2}]");
        assertEquals(
                UNITS.replace("1.50", "2"),
                run("print", units, "--overlay", mod.toString(), "--overlay-key", "name").out());
    }

    @Test
    void anEarlierModMayBringTheOverlayKey() throws IOException {
        String empty = Files.writeString(folder.resolve("empty.json"), "[]").toString();
        String mod =
                Files.writeString(folder.resolve("mod.json"), "[{name: 'Tröll', speed: 2}]")
                        .toString();
        assertEquals(
                UNITS.replace("1.50", "2").replace(",\n    \"boss\": null", ""),
                run("print", empty, "--overlay", units, "--overlay", mod, "--overlay-key", "name")
                        .out());
    }

    @Test
    void anOptionOfWmlOnAFolderOfJsonGetsAHint() {
        assertTrue(run("print", data, "--raw").err().contains("pass --format json"));
    }

    @Test
    void anOverlayThatWouldLoseTheInputIsRefused() {
        assertTrue(run("print", data, "--overlay", units).err().contains(units + ": a node of"));
        assertEquals(
                1, run("print", units, "--overlay", units, "--overlay-key", "NAME").exitCode());
        assertEquals(2, run("print", units, "--overlay-key", "name").exitCode());
    }

    @Test
    void theRootAndNestedValuesCanBeShownAndHiddenFilesDoNotCount() throws IOException {
        Files.writeString(Path.of(data, "turns.json"), "3");
        Files.writeString(Files.createDirectory(Path.of(data, ".git")).resolve("x.cfg"), "[");
        assertEquals(".\tturns=3\n", run("query", ".", data).out());
        assertEquals(
                "units/item\tdrops=[]\n", run("query", "//item", data, "--keys", "drops").out());
    }

    @Test
    void aFolderWithBothFormatsSaysWhichItReads() throws IOException {
        Files.writeString(Path.of(data, "rules.cfg"), "turns=3\n");
        Outcome wml = run("print", data);
        assertEquals("turns=3\n", wml.out());
        assertTrue(wml.err().contains("--format json"), wml.err());
        assertTrue(run("print", data, "--format", "JSON").out().contains("Tröll"));
        assertEquals(2, run("print", data, "--format", "yaml").exitCode());
    }

    @Test
    void anErrorNamesItsPlace() throws IOException {
        Files.writeString(Path.of(units), "{\n  \"a\": 1,\n  \"a\": 2\n}");
        Outcome outcome = run("print", data);
        assertEquals(1, outcome.exitCode());
        assertTrue(outcome.err().contains("units.JSON:3:3: this object already has the key \"a\""));
    }
}
