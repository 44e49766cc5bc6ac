package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coffer.testing.Steps;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JsonTreeTest {
    private static final String UNIT =
            "{z: 1.5, tags: ['a', 2, null, true, {}], boss: null, code: '7', big: 9000000000, on:"
                    + " true}";

    private final ConfigStore store = new ConfigStore();

    @ParameterizedTest
    @EnumSource
    void gettersKnowEachKindOfValue(Residence residence) {
        Config unit = parse(UNIT, residence);
        assertEquals(List.of("z", "boss", "code", "big", "on"), unit.keys());
        assertEquals(List.of("z", "tags", "boss", "code", "big", "on"), unit.memberNames());
        assertEquals(
                "[NUMBER, NULL, STRING, NUMBER, BOOLEAN]",
                unit.keys().stream().map(unit::kindOf).toList().toString());
        assertEquals(1.5, unit.getDouble("z", 0));
        assertEquals(7, unit.getInt("code", 0));
        assertEquals("7", unit.get("code"));
        assertEquals(9_000_000_000L, unit.getLong("big", 0));
        assertTrue(unit.getBoolean("on", false) && unit.has("boss"));
        assertEquals(4, unit.getInt("boss", 4));
        assertEquals("none", unit.getOrDefault("boss", "none"));
        assertThrows(NoSuchElementException.class, () -> unit.get("boss"));
        assertThrows(NoSuchElementException.class, () -> unit.getInt("tags", 0));
        assertThrows(NumberFormatException.class, () -> unit.getInt("z", 0));
        assertThrows(NumberFormatException.class, () -> unit.getInt("big", 0));

        Config tags = unit.child("tags");
        assertEquals("a", tags.getAt(0));
        assertEquals(2, tags.getIntAt(1, 0));
        assertEquals(-1, tags.getDoubleAt(2, -1));
        assertTrue(tags.getBooleanAt(3, false));
        assertThrows(NumberFormatException.class, () -> tags.getLongAt(0, 0));
        assertThrows(NoSuchElementException.class, () -> tags.getAt(4));
        assertThrows(IndexOutOfBoundsException.class, () -> tags.getAt(5));
        // The array is built now, and its other elements are as they were.
        tags.child(0).set("value", 8);
        assertEquals(10, tags.getIntAt(0, 0) + tags.getIntAt(1, 0));
    }

    @Test
    void everyDecimalReadsAsTheJdkReadsIt() {
        Random random = new Random(5);
        Config root = store.newRoot();
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? "-" : "");
            random.ints(1 + random.nextInt(9), 0, 10).forEach(text::append);
            if (random.nextBoolean()) {
                text.append('.');
                random.ints(1 + random.nextInt(9), 0, 10).forEach(text::append);
            }
            root.set("x", text.toString());
            assertEquals(text.toString(), root.get("x"));
            assertEquals(
                    Double.parseDouble(text.toString()), root.getDouble("x", 0), text::toString);
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsMakeNoGarbageOnceWarm(Residence residence) {
        Config unit = parse(UNIT, residence);
        Config tags = unit.child("tags");
        int big = store.keyId("big");
        int z = store.keyId("z");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            double sum = unit.getDouble(z, 0) + (double) unit.getLong(big, 0) + tags.getIntAt(1, 0);
            sum += unit.getInt("boss", 1) + unit.getInt("code", 0) + tags.getAt(0).length();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertEquals(9_000_000_012.5, sum);
        }
        assertEquals(0, least);
    }

    @Test
    void aRememberedStringIsNeverThatOfAnotherValue() {
        Config root = store.newRoot();
        for (int round = 0; round < 3_000; round++) {
            assertEquals("v" + round, root.set("k", "v" + round).get("k"));
            root.moveTo(Residence.values()[round % 3]);
            assertEquals("v" + round, root.get("k"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void pathsReachEveryName(Residence residence) {
        Config root =
                parse(
                        "{v: {'a=b/c': {'0': 1}, '': {n: null}, '*': {}, 'q\"\\\\': [5, {t: []}]}}",
                        residence);
        for (Config node : root.query("//*")) {
            assertEquals(
                    List.of(node),
                    root.query(node.path() + (node.path().endsWith("item") ? "[0]" : "")));
        }
        assertEquals("v/[\"a=b/c\"]", root.query("v/*[[\"0\"]=1]").get(0).path());
        assertEquals("v/[\"\"]", root.query("v/*[n=null]").get(0).path());
        assertEquals(1, root.query("//item[value>4]").size());
        assertEquals(1, root.query("//item[t]").size());
    }

    @Test
    void editsThatJsonCannotHoldAreRefused() {
        Config unit = JsonConfig.parse(UNIT, store);
        String before = JsonConfig.toText(unit);
        Config tags = unit.child("tags");
        for (Executable edit :
                List.<Executable>of(
                        () -> unit.set("tags", 1),
                        () -> unit.addChild("z"),
                        () -> unit.addArray("tags"),
                        () -> unit.addScalar(),
                        () -> unit.set("z", Double.NaN),
                        () -> unit.set("z", Value.translatable("game", "Z")),
                        () -> unit.addCopy("other", store.newRoot()),
                        () -> tags.set("key", 1),
                        () -> tags.addChild("unit"),
                        () -> tags.child(0).set("key", 1),
                        () -> tags.child(0).addChild("item"),
                        () -> tags.child(0).removeAttribute("value"),
                        () -> store.newRoot().setNull("key"),
                        () -> JsonConfig.toText(store.newRoot()))) {
            assertThrows(IllegalArgumentException.class, edit);
        }
        assertEquals(before, JsonConfig.toText(unit));
        assertFalse(JsonConfig.parse("{}", store).contentEquals(JsonConfig.parse("[]", store)));
        assertFalse(JsonConfig.parse("[1]", store).contentEquals(JsonConfig.parse("['1']", store)));
    }

    @Test
    void overlaysMergeObjectsAndReplaceTheRest() {
        String base = "{a: 1, b: {c: 2, d: [1]}, e: [{id: 1, x: 1}, {id: 2, x: 2}], f: {}, g: 1}";
        String mod =
                "{g: {h: null, i: 1}, new: [null], b: {d: [2], c: null}, f: 3, e: [{id: 2, y: 3},"
                        + " {id: 4}]}";
        assertOverlay(
                "{a:1,b:{d:[2]},e:[{id:2,y:3},{id:4}],f:3,g:{i:1},new:[null]}", base, mod, "");
        assertOverlay(
                "{a:1,b:{d:[2]},e:[{id:1,x:1},{id:2,x:2,y:3},{id:4}],f:3,g:{i:1},new:[null]}",
                base,
                mod,
                "id");
        assertOverlay("[]", "[{id: 1}]", "[]", "id");
        Config game = JsonConfig.parse(base, store);
        for (String losing : List.of("[]", "null", "{e: [{id: 2}, {x: 5}]}")) {
            Config bad = JsonConfig.parse(losing, store);
            assertThrows(IllegalArgumentException.class, () -> game.overlaidWith(bad, "id"));
        }
    }

    @Test
    void otherTreesMergeByTagAndRankOrByAKey() {
        Config base = store.newRoot().set("turns", 3);
        base.addChild("unit").set("id", "a").set("cost", 1);
        base.addChild("unit").set("id", "b").set("cost", 2);
        Config mod = store.newRoot();
        mod.addChild("unit").set("id", "b").set("cost", 9);
        assertEquals(2, base.overlaidWith(mod).query("unit[id=b]").size());
        Config byId = base.overlaidWith(mod, "id");
        assertEquals(
                List.of(1, 9), byId.children().stream().map(at -> at.getInt("cost", 0)).toList());
        assertEquals(3, byId.getInt("turns", 0));
        assertThrows(
                IllegalArgumentException.class,
                () -> base.overlaidWith(JsonConfig.parse("{}", store)));
    }

    @Test
    void anOverlaySharesWhatTheModLeavesAlone() {
        Config base = JsonConfig.parse("{big: " + wide(5_000) + ", cost: 1}", store);
        long before = store.heapBytes();
        Config merged = base.overlaidWith(JsonConfig.parse("{cost: 2}", store));
        assertTrue(store.heapBytes() - before < 2_000);
        assertSame(Residence.PACKED, merged.child("big").residence());
        Config added = JsonConfig.parse("{}", store).overlaidWith(base);
        assertSame(Residence.PACKED, added.child("big").residence());
    }

    @Test
    void aWideObjectCostsItsSize() {
        Steps.assertLinear(
                "reading, editing, merging and writing",
                400,
                n ->
                        () -> {
                            Config root = JsonConfig.parse(wide(n), new ConfigStore());
                            JsonConfig.toText(root.overlaidWith(root));
                            root.children().forEach(Config::remove);
                            for (int index = 0; index < n; index++) {
                                root.addChild("new" + index);
                                root.removeAttribute("k" + index);
                            }
                            root.moveTo(Residence.PACKED);
                        });
    }

    @ParameterizedTest
    @EnumSource
    void aWideObjectFindsEachChildByItsKeyWithoutAScan(Residence residence) {
        Steps.assertLinear(
                "children by key",
                400,
                n -> {
                    // Other keys come first, so that the ids are not in the object's order.
                    ConfigStore own = new ConfigStore();
                    new Random(n).ints(n, 0, n).forEach(index -> own.keyId("c" + index));
                    Config root = JsonConfig.parse(wide(n), own);
                    root.child("c7").remove();
                    root.moveTo(residence);
                    return () -> {
                        for (int index = 0; index < n; index++) {
                            Config child = root.childOrNull("c" + index);
                            assertEquals(index, child == null ? 7 : child.getIntAt(0, -1));
                            assertEquals(null, root.childOrNull("k" + index));
                        }
                    };
                });
    }

    @Test
    void readsByNameDoNotChangeWhatTheStoreTakes() {
        Config root = JsonConfig.parse(wide(5_000), store);
        long before = store.heapBytes();
        for (int index = 0; index < 10_000; index++) {
            assertEquals(index % 5_000, root.getInt("k" + index % 5_000, -1));
        }
        assertEquals(before, store.heapBytes());
    }

    private static String wide(int n) {
        return IntStream.range(0, n)
                .mapToObj(index -> "k" + index + ": " + index + ", c" + index + ": [" + index + "]")
                .collect(Collectors.joining(",", "{", "}"));
    }

    private void assertOverlay(String expected, String base, String mod, String key) {
        for (Residence residence : Residence.values()) {
            Config below = parse(base, residence);
            Config over = JsonConfig.parse(mod, new ConfigStore());
            Config merged =
                    key.isEmpty() ? below.overlaidWith(over) : below.overlaidWith(over, key);
            assertEquals(expected, JsonConfig.toText(merged).replace("\"", ""));
            assertTrue(below.contentEquals(parse(base, residence)));
        }
    }

    private Config parse(String text, Residence residence) {
        return JsonConfig.parse(text.getBytes(StandardCharsets.UTF_8), "x.json", store, residence);
    }
}
