package dev.coffer.examples.skirmish.world;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.wml.Wml;
import dev.coffer.config.wml.WmlOptions;
import dev.coffer.examples.skirmish.world.UnitType.Footing;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reads unit types from WML, before the first frame. Those of level 1 that have a weapon and can
 * cross flat ground take part. Bad data throws {@link IllegalArgumentException}, naming the node.
 */
public final class UnitTypes {
    private static final int MAX_TYPES = 1000;

    private UnitTypes() {}

    /** Returns the types that come with the game. */
    public static List<UnitType> builtIn(Budget budget) throws IOException {
        try (ConfigStore store = new ConfigStore(budget);
                InputStream in = UnitTypes.class.getResourceAsStream("units.cfg")) {
            return of(Wml.parse(Objects.requireNonNull(in).readAllBytes(), "units.cfg", store));
        }
    }

    /** Returns the types in a data folder like Wesnoth's, which starts at {@code _main.cfg}. */
    public static List<UnitType> read(Path data, Budget budget) throws IOException {
        try (ConfigStore store = new ConfigStore(budget)) {
            WmlOptions options = WmlOptions.defaults().withData(data);
            return of(Wml.read(data.resolve("_main.cfg"), options, store));
        }
    }

    public static List<UnitType> of(Config root) {
        Map<String, Config> moveTypes = new HashMap<>();
        root.query("units/movetype").forEach(node -> moveTypes.put(text(node, "name"), node));
        Map<String, UnitType> byId = new LinkedHashMap<>();
        for (Config node : root.query("units/unit_type[level=1][movement_type]")) {
            String id = text(node, "id");
            try {
                UnitType type = typeOf(id, node, moveTypes);
                if (!type.weapons().isEmpty() && type.moveCost(Terrain.FLAT) <= type.movement()) {
                    byId.put(id, type);
                }
            } catch (IllegalArgumentException cause) {
                // The node's number would not find it among hundreds of included files.
                throw new IllegalArgumentException(
                        "unit type " + id + ": " + cause.getMessage(), cause);
            }
        }
        if (byId.isEmpty() || byId.size() > MAX_TYPES) {
            throw new IllegalArgumentException(
                    "[units] must have from 1 to %d unit types of level 1 that can walk and fight, but has %d"
                            .formatted(MAX_TYPES, byId.size()));
        }
        return List.copyOf(byId.values());
    }

    private static UnitType typeOf(String id, Config node, Map<String, Config> moveTypes) {
        Config moveType = moveTypes.get(node.get("movement_type"));
        if (moveType == null) {
            throw new IllegalArgumentException(
                    "no [movetype] is named " + node.get("movement_type"));
        }
        List<Config> layers = List.of(moveType, node);
        Map<String, Integer> costs = merged(layers, "movement_costs", 1, 1000);
        Map<String, Integer> exposures = merged(layers, "defense", -100, 100);
        List<Footing> footing = new ArrayList<>();
        for (Terrain terrain : Terrain.values()) {
            int cost = costs.getOrDefault(terrain.key(), UnitType.IMPASSABLE);
            // A negative defense caps it on mixed terrain, which this game does not have.
            int exposure = Math.abs(exposures.getOrDefault(terrain.key(), 100));
            footing.add(new Footing(Math.min(cost, UnitType.IMPASSABLE), exposure));
        }
        return new UnitType(
                id,
                number(node, "cost", 1, 1000),
                number(node, "hitpoints", 1, UnitType.MAX_HEALTH),
                number(node, "movement", 0, Route.MAX_STEPS),
                List.copyOf(footing),
                node.children("attack").stream().map(UnitTypes::weaponOf).toList(),
                Map.copyOf(merged(layers, "resistance", 0, 1000)));
    }

    private static Weapon weaponOf(Config node) {
        return new Weapon(
                number(node, "damage", 1, UnitType.MAX_HEALTH),
                number(node, "number", 1, UnitType.MAX_STRIKES),
                text(node, "range"),
                text(node, "type"));
    }

    /** The later of the layers overrides the earlier. */
    private static Map<String, Integer> merged(List<Config> layers, String tag, int min, int max) {
        Map<String, Integer> values = new HashMap<>();
        for (Config layer : layers) {
            for (Config table : layer.children(tag)) {
                table.keys().forEach(key -> values.put(key, number(table, key, min, max)));
            }
        }
        return values;
    }

    private static String text(Config node, String key) {
        require(node, key);
        return node.get(key);
    }

    private static void require(Config node, String key) {
        if (!node.has(key)) {
            throw new IllegalArgumentException(node.path() + ": " + key + " is missing");
        }
    }

    private static int number(Config node, String key, int min, int max) {
        require(node, key);
        int value = node.getInt(key, Integer.MIN_VALUE);
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "%s: %s must be from %d to %d".formatted(node.path(), key, min, max));
        }
        return value;
    }
}
