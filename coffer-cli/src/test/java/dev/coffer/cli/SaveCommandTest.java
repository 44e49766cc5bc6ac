package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.Composite;
import dev.coffer.hash.IntSet;
import dev.coffer.save.Saves;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that write, read and send saves. */
class SaveCommandTest {
    @TempDir Path folder;

    private static final class World extends Composite<World> {
        final IntSet seen = part(new IntSet());
        final ObjectList<Object> notes =
                part("notes", ObjectList.<Object>of("a\"\n\ud800", 1.5, 'c'));
        final Table units = part("units", new Table());
        final IntColumn health = units.intColumn("health");

        World() {
            units.stage().set(health, 10).insert();
            units.stage().set(health, 20).insert();
        }
    }

    @Test
    void printGivesJsonWithEveryValue() throws IOException {
        String file = saved("world", new World());

        JsonNode json = json(run("save", "print", file));

        assertEquals(20, json.at("/units/rows/1/health").asInt());
        assertEquals("a\"\n\ud800", json.at("/notes/elements/0").asText());
        assertEquals("hash set", json.at("/#0/@kind").asText());
        assertFalse(json.get("#0").has("arrangement"));
        assertTrue(json(run("save", "print", "--arrangement", file)).get("#0").has("arrangement"));
    }

    @Test
    void diffNamesThePartTheRowAndTheColumnBeforeAnyArrangement() throws IOException {
        World world = new World();
        String first = saved("first", world);
        world.seen.setSeed(1);
        String reseeded = saved("reseeded", world);
        world.health.setAt(1, 21);

        Outcome differing = run("save", "diff", first, saved("hurt", world));

        assertEquals(
                List.of(
                        3,
                        "part units, row 1, column health: 20 in the first save, and 21 in the"
                                + " second"),
                List.of(differing.exitCode(), differing.out().strip()));
        assertTrue(
                run("save", "diff", first, reseeded)
                        .out()
                        .startsWith("part #0, arrangement, multiplier"));
        assertEquals(0, run("save", "diff", first, first).exitCode());
    }

    @Test
    void aFileThatIsNoSaveGetsOneLine() throws IOException {
        String file = Files.writeString(folder.resolve("notes.txt"), "some notes").toString();

        for (Outcome outcome :
                List.of(run("save", "print", file), run("skirmish", "--load", file))) {
            assertEquals(1, outcome.exitCode());
            assertTrue(
                    outcome.err().strip().matches(".*notes.txt: .*it is not a Coffer save"),
                    outcome.err());
        }
        assertEquals(2, run("skirmish", "--load", file, "--seed", "3").exitCode());
    }

    @Test
    void aResumedBattleEndsAsAnUnbrokenOne() throws IOException {
        Path unbroken = folder.resolve("unbroken");
        Path resumed = folder.resolve("resumed");

        JsonNode whole =
                json(
                        run(
                                "skirmish",
                                "--units=200",
                                "--seed=4",
                                "--turns=13",
                                "--json",
                                "--save=" + unbroken));
        run("skirmish", "--units=200", "--seed=4", "--turns=6", "--save=" + resumed);
        JsonNode rest =
                json(
                        run(
                                "skirmish",
                                "--load=" + resumed,
                                "--turns=7",
                                "--json",
                                "--save=" + resumed));

        assertEquals(whole.get("checksum"), rest.get("checksum"));
        assertArrayEquals(Files.readAllBytes(unbroken), Files.readAllBytes(resumed));
    }

    @Test
    void aGuestInAnotherProcessJoinsLateAndStaysInStep() {
        Outcome outcome = run("netplay");

        assertEquals(0, outcome.exitCode(), outcome.err());
        assertTrue(
                outcome.out()
                        .matches("(?s).*rolled back \\d{3} times.*host +(\\w+)\\s+guest +\\1\\s*"),
                outcome.out());
    }

    private String saved(String name, World world) throws IOException {
        Saves.save(world, folder.resolve(name));
        return folder.resolve(name).toString();
    }

    private static Outcome run(String... arguments) {
        return Outcome.of(new SaveCommand(), arguments);
    }

    private static JsonNode json(Outcome outcome) throws IOException {
        assertEquals(0, outcome.exitCode(), outcome.err());
        return new ObjectMapper().readTree(outcome.out());
    }
}
