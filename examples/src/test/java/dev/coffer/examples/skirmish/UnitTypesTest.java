package dev.coffer.examples.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.UnitTypes;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitTypesTest {
    private static final String UNITS =
            """
            [units]
                [movetype]
                    name=foot
                    [movement_costs]
                        flat,forest=1,2
                    [/movement_costs]
                    [defense]
                        flat,forest=60,-70
                    [/defense]
                [/movetype]
                [unit_type]
                    id,movement_type=Walker,foot
                    level,cost,hitpoints,movement=1,10,20,5
                    [movement_costs]
                        forest=1
                    [/movement_costs]
                    [resistance]
                        fire=150
                    [/resistance]
                    [attack]
                        damage,number,range,type=5,2,melee,fire
                    [/attack]
                [/unit_type]
            [/units]
            """;

    @TempDir Path data;
    private final Budget budget = Budget.root("types");

    @Test
    void aTypeOverridesItsMovementType() throws IOException {
        UnitType walker = read("\uFEFF" + UNITS.replace("\n", "\r\n")).getFirst();
        assertEquals(1, walker.moveCost(Terrain.FOREST));
        assertEquals(70, walker.exposure(Terrain.FOREST));
        assertEquals(UnitType.IMPASSABLE, walker.moveCost(Terrain.HILLS));
        assertEquals(8, walker.damageFrom(walker.weapons().getFirst()));
        assertEquals(0, budget.bytes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,10,20,5 | 1,10,20,22 | movement must be from 0 to 21",
                "1,10,20,5 | 1,10,0,5 | hitpoints must be",
                "1,10,20,5 | 2,10,20,5 | but has 0",
                "Walker,foot | Walker,hoof | no [movetype] is named hoof",
                "forest=1,2 | forest=1,0 | forest must be",
                "5,2,melee | 0,2,melee | unit type Walker: units/unit_type/attack: damage must be",
                "level,cost | level,price | units/unit_type: cost is missing",
                "range,type | reach,type | units/unit_type/attack: range is missing",
                "id,movement_type | name,movement_type | units/unit_type: id is missing",
                "name=foot | id=foot | units/movetype: name is missing",
                "5,2,melee | five,2,melee | five"
            })
    void badDataIsNamed(String good, String bad, String reason) {
        String message =
                assertThrows(IllegalArgumentException.class, () -> read(UNITS.replace(good, bad)))
                        .getMessage();
        assertTrue(message.contains(reason), message);
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "COFFER_WESNOTH", matches = ".+")
    void wesnothsOwnTypesFightABattle() throws IOException {
        List<UnitType> types =
                UnitTypes.read(Path.of(System.getenv("COFFER_WESNOTH"), "data"), budget);
        UnitType archer =
                types.stream()
                        .filter(type -> type.id().equals("Elvish Archer"))
                        .findAny()
                        .orElseThrow();
        assertEquals(29, archer.health());
        assertEquals(30, archer.exposure(Terrain.FOREST));
        try (Battle battle = new Battle(new Scenario(types, 300, 1), budget)) {
            for (int turn = 0; turn < 6; turn++) {
                battle.playTurn();
            }
            assertTrue(battle.counts().deaths() > 50);
        }
    }

    private List<UnitType> read(String text) throws IOException {
        Files.writeString(data.resolve("_main.cfg"), text);
        return UnitTypes.read(data, budget);
    }
}
