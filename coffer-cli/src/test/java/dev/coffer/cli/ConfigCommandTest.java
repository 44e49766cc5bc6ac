package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.config.ConfigStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ConfigCommandTest {
    private static final String UNITS =
            """
            #define UNIT ID RACE
            [unit]
            id={ID}
            race={RACE}
            [attack]
            damage=5
            [/attack]
            [/unit]
            #enddef
            {UNIT Archer elf}
            #ifdef HARD
            {UNIT Tröll troll}
            #endif
            """;

    @TempDir Path folder;
    private String units;

    @BeforeEach
    void writeUnits() throws IOException {
        units = Files.writeString(folder.resolve("units.cfg"), UNITS).toString();
    }

    @Test
    void printsWmlAndJson() {
        assertEquals(
                "[unit]\n"
                        + "\tid=\"Archer\"\n"
                        + "\trace=\"elf\"\n"
                        + "\t[attack]\n"
                        + "\t\tdamage=5\n"
                        + "\t[/attack]\n"
                        + "[/unit]\n",
                run("print", units).out());
        assertEquals(
                "{'tag':'','attributes':{},'children':[{'tag':'unit','attributes':{'id':'Archer','race':'elf'},'children':[{'tag':'attack','attributes':{'damage':'5'},'children':[]}]}]}\n",
                run("print", units, "--json").out().replace('"', '\''));
    }

    @Test
    void queriesWmlAndItsStoreFileAlike() {
        String store = folder.resolve("units.store").toString();
        assertEquals(new Outcome(0, "", ""), run("pack", units, "--define", "HARD", "-o", store));
        assertEquals(run("print", units, "--define", "HARD"), run("print", store));
        assertEquals(
                "unit[1]\tid=Tröll\n",
                run("query", "//unit[race=troll]", store, "--keys", "id,absent").out());
        assertEquals(
                "[{\"path\":\"unit/attack\",\"attributes\":{\"damage\":\"5\"}}]\n",
                run("query", "//attack", units, "--json").out());
        assertTrue(run("query", "attack", units).err().contains("start the path with //"));
    }

    @Test
    void profiles() throws IOException {
        JsonNode profile =
                new ObjectMapper()
                        .readTree(run("profile", units, "--define", "HARD", "--json").out());
        assertEquals(5, profile.get("nodes").intValue());
        assertEquals(6, profile.get("attributes").intValue());
        assertEquals(1, profile.get("duplicateSubtrees").intValue());
        assertEquals("5", profile.at("/values/mostFrequent/0/text").textValue());
        assertEquals(
                "{\"path\":\"unit[1]\",\"nodes\":2,\"ownBytes\":21,\"totalBytes\":34}",
                profile.at("/heaviest/0").toString());
        assertTrue(run("profile", units).out().contains("heaviest subtrees"));
    }

    @Test
    void aSavedGameKeepsItsBraces() throws IOException {
        Path save = folder.resolve("save.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(save))) {
            out.write("[side]\ncode=\"{x}\n\"\n[/side]\n".getBytes(StandardCharsets.UTF_8));
        }
        assertEquals("side\tcode={x}\\n\n", run("query", "side", save.toString()).out());
    }

    @Test
    void failuresNameTheirCause() throws IOException {
        assertFails(1, "no such file", "print", folder.resolve("absent.cfg").toString());
        assertFails(1, "--data needs a folder", "print", units, "--data", units);
        assertFails(2, "--core-macros needs --data", "print", units, "--core-macros");
        assertFails(2, "malformed", "query", "unit[", units);
        assertFails(1, "this is the input", "pack", units, "-o", units);
        assertFails(
                1,
                "bad.cfg:2",
                "print",
                Files.writeString(folder.resolve("bad.cfg"), "\n{NO_MACRO 1}\n").toString());
        Path store = folder.resolve("cut");
        run("pack", units, "-o", store.toString());
        Files.write(store, Arrays.copyOf(Files.readAllBytes(store), 50));
        assertFails(1, "truncated", "print", store.toString());
    }

    @Test
    void packReplacesAStoreFileButNoSource() throws IOException {
        assertFails(1, "is no store file", "pack", folder.toString(), "-o", units);
        assertEquals(UNITS, Files.readString(Path.of(units)));
        String store = Files.createFile(folder.resolve("store")).toString();
        assertEquals(0, run("pack", units, "-o", store).exitCode());
        assertEquals(0, run("pack", units, "-o", store).exitCode());
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aQueryOfManySiblingsTakesLinearTime() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.cfg"), "[a][/a]\n".repeat(200_000));
        assertTrue(run("query", "a", wide.toString()).out().endsWith("\na[199999]\n"));
    }

    @Test
    void aClosedPipeIsQuietAndAFullDiskIsNot() throws IOException {
        String many =
                Files.writeString(folder.resolve("many.cfg"), "[a][/a]".repeat(5000)).toString();
        for (String[] line :
                new String[][] {
                    {"print", many},
                    {"print", many, "--json"},
                    {"query", "a", many},
                    {"query", "a", many, "--json"},
                    {"profile", many}
                }) {
            assertEquals(new Outcome(1, "", ""), runInto(failingWith("Broken pipe"), line));
            assertEquals(
                    "cannot write the output: No space",
                    runInto(failingWith("No space"), line).err().strip());
        }
    }

    @Test
    void aSmallHeapGetsAdvice() {
        OutputStream exhausted =
                new OutputStream() {
                    @Override
                    public void write(int value) {
                        throw new OutOfMemoryError();
                    }
                };
        Outcome outcome = runInto(exhausted, "profile", units);
        assertEquals(1, outcome.exitCode());
        assertTrue(outcome.err().contains("JAVA_OPTS=-Xmx"), outcome.err());
    }

    @Test
    void whatIsIgnoredOrLeftOutIsSaid() throws IOException {
        Path file = folder.resolve("odd.store");
        try (ConfigStore store = new ConfigStore()) {
            store.newRoot().set("no key", 1).save(file);
        }
        assertTrue(run("print", file.toString()).err().contains("no key"));
        assertTrue(run("profile", file.toString(), "--define", "A").err().contains("no effect"));
        Path zipped = folder.resolve("odd.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            Files.copy(file, out);
        }
        assertFails(1, "this is a store file", "print", zipped.toString());
        assertFails(
                1,
                "--core-macros",
                "print",
                Files.writeString(folder.resolve("addon.cfg"), "{AMLA_DEFAULT}").toString());
    }

    private static void assertFails(int exitCode, String cause, String... arguments) {
        Outcome outcome = run(arguments);
        assertEquals(exitCode, outcome.exitCode(), outcome.err());
        assertTrue(
                outcome.err().contains(cause) && !outcome.err().contains("Exception"),
                outcome.err());
    }

    @Test
    void aDefineSetsTheVersionOrIsRefused() throws IOException {
        String gate = "#ifver WESNOTH_VERSION >= 1.18\nk=1\n#endif\n";
        String file = Files.writeString(folder.resolve("gate.cfg"), gate).toString();
        assertEquals(
                new Outcome(0, "k=1\n", ""),
                run("print", file, "--define", "HARD,WESNOTH_VERSION=1.18.4"));
        Outcome refused = run("print", file, "--define", "WESNOTH_VERSION");
        assertEquals(2, refused.exitCode());
        assertTrue(refused.err().contains("needs a version"), refused.err());
    }

    @Test
    void aLinkThatLeadsOutsideNeedsItsFolderAllowed() throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        try {
            Files.createSymbolicLink(mod.resolve("units.cfg"), Path.of(units));
        } catch (IOException noRight) {
            assumeFalse(OS.WINDOWS.isCurrentOs(), "this account may not make symbolic links");
            throw noRight;
        }
        Files.writeString(mod.resolve("_main.cfg"), "#ifhave units.cfg\nk=1\n#endif\n");
        Outcome refused = run("print", mod.toString());
        assertEquals(1, refused.exitCode());
        assertTrue(refused.err().contains("--allow"), refused.err());
        assertEquals(
                new Outcome(0, "k=1\n", ""),
                run("print", mod.toString(), "--allow", folder.toString()));
    }

    static Outcome run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Outcome outcome = runInto(out, arguments);
        return new Outcome(outcome.exitCode(), out.toString(StandardCharsets.UTF_8), outcome.err());
    }

    private static OutputStream failingWith(String message) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(message);
            }
        };
    }

    private static Outcome runInto(OutputStream out, String... arguments) {
        StringWriter err = new StringWriter();
        CommandLine.IFactory factory =
                new CommandLine.IFactory() {
                    @Override
                    public <K> K create(Class<K> type) throws Exception {
                        return type == ConfigCommand.class
                                ? type.cast(new ConfigCommand(out))
                                : CommandLine.defaultFactory().create(type);
                    }
                };
        String[] line =
                Stream.concat(Stream.of("config"), Stream.of(arguments)).toArray(String[]::new);
        int exitCode = Coffer.commandLine(factory).setErr(new PrintWriter(err)).execute(line);
        return new Outcome(exitCode, "", err.toString());
    }
}
