package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class MemorySnapshotTest {
    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game");
    private final Budget physics = game.child("physics", 10_000);

    @Test
    void theTextHasATableForEachFinding() {
        samples.fixedList(physics, "hits", 100, 25);
        samples.fixedList(physics, "hits", 100, 50);
        samples.heap(game, "meshes", 64);
        Samples.drop(() -> new Samples().fixedList(physics, "rays", 20, 0));
        assertEquals(
                """
                budget     bytes   peak   limit  allocations  frees  refusals  unreleased
                game       3,096  3,096    none            4      0         0           0
                  physics  1,048  1,048  10,000            3      0         0           0

                live               class    count   used  reserved  charged
                game/meshes        Heap         1  1,024     2,048    2,048
                game/physics/hits  IntList      2    342       912      912

                fixed container    verdict  count  high-water  capacity  spills  suggested
                game/physics/hits  fits         2          50       100       0         63

                off-heap allocator  bytes  full  blocks   free  gaps  largest gap
                game/meshes         2,048   50%      64  1,024    64           16

                never released     class    state    count  bytes
                game/physics/rays  IntList  dropped      1    136
                """,
                MemorySnapshot.of(game).toText());
    }

    @Test
    void theJsonIsAsciiAndReadsBackExactly() throws Exception {
        String name = "\"\\ \u2028 \ud800 \n \ud83d\ude00 </script>";
        samples.heap(game, name, 3);
        samples.fixedList(physics, "hits", 100, 25);
        Samples.drop(() -> IntList.fixed(1, game));
        MemorySnapshot snapshot = MemorySnapshot.of(game);
        String json = snapshot.toJson();
        assertTrue(json.matches("[ -~]+"), json);
        assertEquals(snapshot, MemorySnapshot.fromJson(json));

        JsonNode budgets = new ObjectMapper().readTree(json).get("budgets");
        assertEquals(name, budgets.at("/0/holders/0/name").asText());
        assertTrue(budgets.at("/0/limit").isNull());
        assertEquals(10_000, budgets.at("/1/limit").asLong());
        assertEquals(25, budgets.at("/1/holders/0/occupancy/highWaterMark").asInt());
    }

    @Test
    void otherJsonIsRefused() {
        String good = MemorySnapshot.of(game).toJson();
        for (String bad :
                List.of(
                        "",
                        "null",
                        "[]",
                        "{}",
                        "{\"budgets\":[]}",
                        "{\"budgets\":[null]}",
                        good + "{}",
                        good.substring(0, good.length() - 1),
                        good.replace("\"bytes\":0,", ""),
                        good.replace("\"bytes\":0", "\"bytes\":null"),
                        good.replace("\"depth\":1", "\"depth\":2"),
                        good.replace("\"depth\":1", "\"depth\":0"),
                        good.replace("game/physics", "game"))) {
            assertThrows(IllegalArgumentException.class, () -> MemorySnapshot.fromJson(bad), bad);
        }
    }

    @Test
    void aSnapshotOfABranchKeepsWholePaths() {
        MemorySnapshot snapshot = MemorySnapshot.of(physics);
        assertEquals(snapshot.top(), snapshot.budget("game/physics"));
        assertThrows(NoSuchElementException.class, () -> snapshot.budget("game"));
        assertTrue(snapshot.toText().contains("\ngame/physics "));
    }

    @Test
    void namesCannotBreakALineOrSteerATerminal() {
        samples.heap(game.child("a\u2028b"), "\u001b[2J\r\n\u202e\ud800 \ud83d\ude00\u200d", 1);
        samples.heap(game, "<" + "\ud83d\ude00".repeat(100_000) + ">", 1);
        String text = MemorySnapshot.of(game).toText();
        String escaped = "game/a#u2028b/#u001B[2J#u000D#u000A#u202E#uD800 ".replace('#', '\\');
        assertTrue(text.contains(escaped + "\ud83d\ude00\u200d "), text);
        assertTrue(
                text.contains(
                        "<" + "\ud83d\ude00".repeat(49) + "..." + "\ud83d\ude00".repeat(46) + "> "),
                text);
        assertTrue(text.length() < 3000);
    }

    @Test
    void aLongTableKeepsItsLargestAndSaysWhatItCut() {
        for (int index = 1; index <= 150; index++) {
            samples.fixedList(game.child("level" + index), "list", 10 * index, 1);
        }
        String text = MemorySnapshot.of(game).toText();
        assertTrue(text.contains("  level150 ") && text.contains("level51/list"));
        assertFalse(text.contains("level50"));
        assertTrue(text.contains("... and 52 more") && text.contains("... and 50 more"), text);
    }
}
