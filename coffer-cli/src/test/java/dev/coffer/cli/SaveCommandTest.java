package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.Composite;
import dev.coffer.Stateful;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.linked.IntNodePool;
import dev.coffer.ordered.IntObjectTreeMap;
import dev.coffer.save.Codec;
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
                        "part units, row 1 (handle "
                                + world.units.row(1)
                                + "), column health: 20 in the first save, and 21 in the second"),
                List.of(differing.exitCode(), differing.out().strip()));
        assertTrue(
                run("save", "diff", first, reseeded)
                        .out()
                        .startsWith("part #0, arrangement, multiplier"));
        assertEquals(0, run("save", "diff", first, first).exitCode());
    }

    record Cell(int x, int y) {}

    @Test
    void diffNamesAMapsKeys() throws IOException {
        ObjectIntMap<Cell> heights = new ObjectIntMap<>();
        heights.setCodec(Codec.of(Cell.class));
        heights.put(new Cell(1, 2), 5);
        heights.put(new Cell(3, 4), 6);
        String first = saved("first", heights);

        heights.put(new Cell(3, 4), 7);
        assertEquals(
                "key [x=3, y=4]: 6 in the first save, and 7 in the second", diff(first, heights));
        heights.remove(new Cell(1, 2));
        assertEquals(
                "key [x=1, y=2]: 5 in the first save, and no such key in the second",
                diff(first, heights));
        heights.clear();
        heights.put(new Cell(3, 4), 6);
        heights.put(new Cell(1, 2), 5);
        assertEquals(
                "only the order differs. Position 0 has key [x=1, y=2] in the first save, and key"
                        + " [x=3, y=4] in the second",
                diff(first, heights));
    }

    @Test
    void diffTellsTypesApartAndKeepsToOneLine() throws IOException {
        IntObjectTreeMap<Object> notes = new IntObjectTreeMap<>();
        notes.put(9, 1);
        String first = saved("first", notes);

        notes.put(9, 1L);
        assertEquals(
                "key 9: 1 (Integer) in the first save, and 1 (Long) in the second",
                diff(first, notes));
        notes.put(9, "a\nb");
        assertEquals(
                "key 9: 1 in the first save, and \"a\\u000ab\" in the second", diff(first, notes));
    }

    @Test
    void diffNamesANodeByItsHandle() throws IOException {
        IntNodePool pool = new IntNodePool();
        long list = pool.newList();
        String first = saved("first", pool);
        long node = pool.addLast(list, 4);

        assertEquals(
                "handle " + node + ": no such handle in the first save, and 4 in the second",
                diff(first, pool));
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

    private String diff(String first, Stateful second) throws IOException {
        return run("save", "diff", first, saved("second", second)).out().strip();
    }

    private String saved(String name, Stateful state) throws IOException {
        Saves.save(state, folder.resolve(name));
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
