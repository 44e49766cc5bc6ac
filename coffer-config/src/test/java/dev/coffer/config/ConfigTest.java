package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coffer.config.wml.WmlOptions;
import dev.coffer.memory.Budget;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ConfigTest {
    private final ConfigStore store = new ConfigStore();
    private final Config root = store.newRoot();
    private final Config units = root.addChild("units");
    private final Config archer =
            units.addChild("unit").set("id", "Archer").set("race", "elf").set("level", 1);
    private final Config troll =
            units.addChild("unit").set("id", "Troll").set("level", 2).set("speed", 0.5);

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void halfACharacterIsRefusedWhereverTextBecomesBytes() {
        String whole = "a\uD83D\uDE00";
        for (String half : List.of(whole.substring(0, 2), whole.substring(2))) {
            assertThrows(IllegalArgumentException.class, () -> archer.set("id", half));
            assertThrows(IllegalArgumentException.class, () -> archer.set(half, "text"));
            assertThrows(IllegalArgumentException.class, () -> Value.translatable(half, "text"));
            assertThrows(
                    IllegalArgumentException.class,
                    () -> WmlOptions.defaults().withDefines(List.of(half)));
        }
        assertEquals("Archer", archer.get("id"));
        assertEquals(whole, archer.set(whole, Value.translatable(whole, whole)).get(whole));
    }

    @Test
    void typedGettersReadTheSameInEachState() {
        archer.set("name", Value.translatable("gäme", "1:é"));
        troll.set("big", true).set("name", Value.translatable("game", "Troll").plus(null, "!"));
        for (Residence residence : Residence.values()) {
            root.moveTo(residence);
            assertEquals(2, troll.getInt("level", 0));
            assertEquals(7, troll.getInt("absent", 7));
            assertEquals(0.5, troll.getDouble("speed", 0));
            assertTrue(troll.getBoolean("big", false));
            assertEquals("Troll!", troll.get("name"));
            assertEquals("1:é", archer.get("name"));
            assertEquals(
                    "game:Troll!",
                    troll.value("name").translate((domain, text) -> domain + ":" + text));
            assertEquals(
                    "the id of /units/unit[1] is \"Troll\", not a whole number",
                    assertThrows(NumberFormatException.class, () -> troll.getInt("id", 0))
                            .getMessage());
            assertThrows(NoSuchElementException.class, () -> troll.get("race"));
        }
    }

    @Test
    void aWriteBuildsOnlyTheNodesAboveIt() {
        Config attack = troll.addChild("attack");
        root.moveTo(Residence.STORED);
        troll.set("level", 3);
        assertEquals(
                List.of(Residence.BUILT, Residence.BUILT, Residence.STORED, Residence.STORED),
                List.of(
                        units.residence(),
                        troll.residence(),
                        archer.residence(),
                        attack.residence()));
    }

    @Test
    void pathsSelectInTheOrderOfTheDocument() {
        assertEquals(List.of(archer), root.query("//unit[race=elf]"));
        assertEquals(List.of(troll), root.query("units/unit[race!=elf]"));
        assertEquals(List.of(troll), root.query("*/*[level>=2][speed]"));
        assertEquals(List.of(troll), root.query(troll.path()));
        assertEquals(List.of(units, archer, troll), root.query("//*"));
        assertEquals(List.of(), root.query("unit"));
        assertThrows(IllegalArgumentException.class, () -> root.query("unit[race"));
        assertThrows(IllegalArgumentException.class, () -> root.query("unit[level>high]"));
    }

    @Test
    void aMatchComesWithThePathThatItsNodeGives() {
        units.addChild(1, "race").addChild("unit");
        troll.addChild("attack");
        for (Config from : List.of(root, units, troll)) {
            List<String> paths = new ArrayList<>();
            ConfigPath.parse("//*").forEachMatchWithPath(from, (node, path) -> paths.add(path));
            assertEquals(from.query("//*").stream().map(Config::path).toList(), paths);
        }
    }

    @Test
    void lookUpsByIdMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int level = store.keyId("level");
        int speed = store.keyId("speed");
        for (Residence residence : Residence.values()) {
            root.moveTo(residence);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                double sum = 0;
                for (int time = 0; time < 1000; time++) {
                    sum +=
                            troll.getInt(level, 0)
                                    + troll.getDouble(speed, 0)
                                    + (archer.has(speed) ? 1 : 0);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
                assertEquals(2500, sum);
            }
            assertEquals(0, least, residence.name());
        }
    }

    @Test
    void dataManyTimesTheLimitIsReadThroughAndTheUsedPartStaysBuilt() {
        Budget budget = Budget.root("small", 400_000);
        try (ConfigStore small = new ConfigStore(budget)) {
            Config top = small.newRoot();
            Config hot = top.addChild("hot").set("a", 1);
            for (int group = 0; group < 200; group++) {
                Config parent = top.addChild("group");
                for (int item = 0; item < 100; item++) {
                    parent.addChild("item").set("text", textOf(group, item));
                    assertTrue(hot.has("a") && small.heapBytes() <= 400_000);
                }
            }
            assertTrue(small.temporaryFileBytes() > 2_000_000);
            assertEquals(Residence.BUILT, hot.residence());
            assertEquals(Residence.STORED, top.child(1).child(0).residence());
            List<Config> items = top.query("group/item");
            assertEquals(20_000, items.size());
            for (int index = 0; index < items.size(); index++) {
                assertEquals(textOf(index / 100, index % 100), items.get(index).get("text"));
            }
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void depthNeedsNoStack() {
        Config deepest = root;
        for (int depth = 0; depth < 30_000; depth++) {
            deepest = deepest.addChild("d");
        }
        deepest.set("end", 1);
        Config copy = store.copyOf(root);
        root.moveTo(Residence.PACKED);
        assertEquals(1, deepest.getInt("end", 0));
        assertTrue(copy.contentEquals(root));
        deepest.set("end", 2);
        assertFalse(copy.contentEquals(root));
    }

    @Test
    void aValueWithTheBytesOfALaterNodeIsNotTakenForIt() {
        // The last leaf's record is its shape's offset, its weight of 24 and no children. For one
        // length of padding the offset is 0x304, and so the record is that of the first value.
        for (int padding = 700; padding < 780; padding++) {
            Config tree = store.newRoot();
            tree.addChild("first").set("a", "\3\0\30\0");
            tree.addChild("padding").set("a", "x".repeat(padding));
            Config leaf = tree.addChild("leaf");
            tree.moveTo(Residence.PACKED);
            assertEquals(0, leaf.attributeCount());
        }
    }

    @Test
    void typedGettersReadTranslatableText() {
        troll.set("level", Value.translatable("game", "3"));
        troll.set("big", Value.translatable("game", "y").plus(null, "es"));
        assertEquals(3, troll.getInt("level", 0));
        assertTrue(troll.getBoolean("big", false));
    }

    @Test
    void aMessageShortensThePlaceOfAFarNode() {
        Config late = archer;
        for (int index = 0; index < 300; index++) {
            late = units.addChild("unit");
        }
        assertEquals("units/unit[301]", late.path());
        assertEquals("units/unit(child 301) {} and 0 children", late.toString());
    }

    @Test
    void eachLevelOfAChainHasItsOwnHashCode() {
        Config deepest = root;
        for (int depth = 0; depth < 50; depth++) {
            deepest = deepest.addChild("d");
        }
        assertEquals(50, root.query("//d").stream().map(Config::hashCode).distinct().count());
    }

    @Test
    void aValueJoinsPlainNeighbours() {
        byte[] text = {'a', 'b'};
        Value.Builder builder = new Value.Builder().add(null, text, 0, 1).add(null, text, 1, 2);
        assertEquals(Value.of("ab"), builder.build());
        builder.add("game", text, 0, 0).add(null, text, 0, 2).add("game", text, 0, 1);
        assertEquals(Value.of("abab").plus("game", "a"), builder.build());
    }

    @Test
    void aClosedStoreRefusesEverything() {
        store.close();
        assertThrows(IllegalStateException.class, () -> troll.get("id"));
        assertThrows(IllegalStateException.class, store::newRoot);
    }

    private static String textOf(int group, int item) {
        return (group + "/" + item + " ").repeat(20);
    }
}
