package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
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

    private static void assertFails(int exitCode, String cause, String... arguments) {
        Outcome outcome = run(arguments);
        assertEquals(exitCode, outcome.exitCode(), outcome.err());
        assertTrue(
                outcome.err().contains(cause) && !outcome.err().contains("Exception"),
                outcome.err());
    }

    private static Outcome run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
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
        return new Outcome(exitCode, out.toString(StandardCharsets.UTF_8), err.toString());
    }
}
