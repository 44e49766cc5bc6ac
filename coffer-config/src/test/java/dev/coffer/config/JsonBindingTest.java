package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class JsonBindingTest {
    private static final String ARCHER =
            "{name: 'Archer', cost: 17, race: 'elf', attacks: [{damage: 5, speed: 1}], 'x:y':"
                    + " true}";

    enum Race {
        ELF,
        TROLL
    }

    record Attack(int damage, double speed) {
        Attack {
            if (damage < 0) {
                throw new IllegalArgumentException("damage must not be negative");
            }
        }
    }

    record Unit(
            String name,
            int cost,
            Race race,
            List<Attack> attacks,
            @JsonProperty("x:y") boolean odd,
            @Nullable String title,
            Optional<Integer> level) {}

    record Prices(
            Map<String, BigDecimal> byName,
            List<@Nullable Integer> slots,
            List<Optional<Integer>> gaps) {}

    record Narrow(byte level, float speed, List<String> names) {}

    record Bonuses(
            Map<Race, Integer> byRace,
            EnumMap<Race, Attack> attacks,
            Map<Integer, Map<Integer, String>> byLevel) {}

    record Keyed(
            Optional<Map<Byte, Integer>> bytes,
            Optional<Map<Float, Integer>> floats,
            Optional<TreeMap<BigDecimal, Integer>> sorted,
            Optional<Map<Race, Integer>> races) {}

    private final ConfigStore store = new ConfigStore();

    @Test
    void aSubtreeFillsARecordAndKeysThatItLacksAreIgnored() {
        Config root =
                JsonConfig.parse(
                        "{units: [" + ARCHER.replace("{name", "{extra: [1], name") + "]}", store);
        Unit archer =
                new Unit(
                        "Archer",
                        17,
                        Race.ELF,
                        List.of(new Attack(5, 1)),
                        true,
                        null,
                        Optional.empty());
        assertEquals(archer, JsonConfig.bind(root.child("units").child(0), Unit.class));
        assertEquals(List.of(archer), List.of(JsonConfig.bind(root.child("units"), Unit[].class)));
        assertEquals(
                "Prices[byName={b=1.50, a=2}, slots=[1, null], gaps=[Optional.empty]]",
                JsonConfig.bind(
                                JsonConfig.parse(
                                        "{byName: {b: 1.50, a: 2}, slots: [1, null], gaps: [null]}",
                                        store),
                                Prices.class)
                        .toString());
    }

    @Test
    void anErrorNamesThePathOfTheValue() {
        assertMisfit("cost is missing", "cost: 17,", "");
        assertMisfit("name is missing", "name: 'Archer',", "");
        assertMisfit(
                "name is null, and its type is neither @Nullable nor Optional", "'Archer'", "null");
        assertMisfit("cost is null, and its type is neither @Nullable nor Optional", "17", "null");
        assertMisfit("name is 5, not a string", "'Archer'", "5");
        assertMisfit("cost is \"17\", not a whole number", "17", "'17'");
        assertMisfit("cost is 1.5, not a whole number", "17", "1.5");
        assertMisfit("cost is an array, not a whole number", "17", "[]");
        assertMisfit("cost is 9000000000, too large for the type int", "17", "9000000000");
        assertMisfit("race is \"orc\", not one of [ELF, TROLL]", "elf", "orc");
        assertMisfit("race is \"1\", not one of [ELF, TROLL]", "elf", "1");
        assertMisfit("x:y is 1, not true or false", "true", "1");
        assertMisfit("attacks/item[1]/speed is missing", "1}]", "1}, {damage: 1}]");
        assertMisfit(
                "attacks/item[1] is null, and its type is neither @Nullable nor Optional",
                "1}]",
                "1}, null]");
        assertMisfit(
                "attacks/item/speed is 1e999, too large for the type double",
                "speed: 1",
                "speed: 1e999");
        assertMisfit(
                "attacks/item was refused by its record: java.lang.IllegalArgumentException: damage"
                        + " must not be negative",
                "5",
                "-5");
    }

    @Test
    void noNumberIsBentToFit() {
        for (String rest :
                List.of(
                        "200, speed: 1, names: []",
                        "1, speed: 1e39, names: []",
                        "1, speed: 1, names: [null]")) {
            Config node = JsonConfig.parse("{level: " + rest + "}", store);
            assertThrows(BindingException.class, () -> JsonConfig.bind(node, Narrow.class), rest);
        }
        Config hole = JsonConfig.parse("[{damage: 1, speed: 1}, null]", store);
        assertEquals(
                "item[1]",
                assertThrows(BindingException.class, () -> JsonConfig.bind(hole, Attack[].class))
                        .path());
        Config text = JsonConfig.parse("'AAAAAA=='", store);
        assertThrows(BindingException.class, () -> JsonConfig.bind(text, float[].class));
        Config none = JsonConfig.parse("null", store);
        assertTrue(
                String.valueOf(
                                assertThrows(
                                                BindingException.class,
                                                () -> JsonConfig.bind(none, Narrow.class))
                                        .getMessage())
                        .startsWith("the root is null"));
    }

    @Test
    void twoSpellingsOfOneMapKeyAreRefused() {
        String right =
                "{byRace: {elf: 1, troll: 2}, attacks: {elf: {damage: 1, speed: 1}},"
                        + " byLevel: {'7': {'7': 'a', '8': 'b'}, '8': {'7': 'c'}}}";
        Bonuses bound = JsonConfig.bind(JsonConfig.parse(right, store), Bonuses.class);
        assertEquals(Map.of(Race.ELF, 1, Race.TROLL, 2), bound.byRace());
        assertEquals(Map.of(7, Map.of(7, "a", 8, "b"), 8, Map.of(7, "c")), bound.byLevel());

        assertRepeated("byRace/ELF is the key ELF", right.replace("troll", "ELF"));
        assertRepeated("attacks/Elf is the key ELF", right.replace("1}},", "1}, Elf: {}},"));
        assertRepeated("byLevel/7/07 is the key 7", right.replace("'8': 'b'", "'07': 'b'"));
        assertRepeated("byLevel/07 is the key 7", right.replace("'8': {", "'07': {"));
    }

    @Test
    void noKeyIsBentToFit() {
        Map.of(
                        "{bytes: {'-56': 1, '200': 1}}",
                        "bytes/200 is a key too large for the type Byte",
                        "{floats: {'1e39': 1}}",
                        "floats/1e39 is a key too large for the type Float",
                        "{sorted: {'1.0': 1, '1.00': 2}}",
                        "sorted/1.00 is the key 1.00, which this object already has in another"
                                + " spelling",
                        "{races: {orc: 1}}",
                        "races/orc is a key that is not one of [ELF, TROLL]")
                .forEach((text, message) -> assertEquals(message, misfitOf(text, Keyed.class)));
    }

    @Test
    void anArrayAtTheRootHasNoNullAtAnyDepth() {
        assertEquals(
                "item[1]/item[1] is null, not an object",
                misfitOf("[[], [{damage: 1, speed: 1}, null]]", Attack[][].class));
    }

    private @Nullable String misfitOf(String text, Class<?> type) {
        Config node = JsonConfig.parse(text, store);
        return assertThrows(BindingException.class, () -> JsonConfig.bind(node, type)).getMessage();
    }

    private void assertRepeated(String start, String text) {
        assertEquals(
                start + ", which this object already has in another spelling",
                misfitOf(text, Bonuses.class));
    }

    private void assertMisfit(String message, String right, String wrong) {
        Config unit =
                JsonConfig.parse("{units: [{}, " + ARCHER.replace(right, wrong) + "]}", store)
                        .child("units")
                        .child(1);
        BindingException misfit =
                assertThrows(BindingException.class, () -> JsonConfig.bind(unit, Unit.class));
        assertEquals("units/item[1]/" + message, misfit.getMessage());
        assertEquals("units/item[1]/" + message.split(" ", 2)[0], misfit.path());
    }
}
