package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.TYPES;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.examples.skirmish.render.BattleImage;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.UnitType.Footing;
import dev.coffer.examples.skirmish.world.Weapon;
import dev.coffer.memory.Budget;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleTest {
    private final Budget budget = Budget.root("game");

    @Test
    void aSeedDecidesTheBattle() {
        assertEquals(0xf897115bddc54ae7L, checksumAfter(new Scenario(TYPES, 200, 7), 10));
        assertNotEquals(
                checksumAfter(new Scenario(TYPES, 200, 7), 1),
                checksumAfter(new Scenario(TYPES, 200, 8), 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 7})
    void bothAReplayAndThePlayersRepeatWhatWasRolledBack(int turns) {
        try (Battle battle = new Battle(new Scenario(TYPES, 200, turns), newBudget())) {
            play(battle, turns);
            long checksum = battle.checksum();
            for (int frame = 0; turns % Battle.TURNS_PER_SAVE != 0 && frame < 45; frame++) {
                battle.frame();
            }
            battle.rollBackAndReplay();
            assertEquals(checksum, battle.checksum());

            battle.rollBack();
            assertNotEquals(checksum, battle.checksum());
            play(battle, turns - battle.world().turn());
            assertEquals(checksum, battle.checksum());
            battle.world().units.validate();
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void tenTimesTheUnitsDoAboutTenTimesTheWork() {
        Counts small = countsOf(500);
        Counts large = countsOf(5000);
        List<ToLongFunction<Counts>> measures =
                List.of(
                        Counts::pathSearches,
                        Counts::hexesVisited,
                        Counts::planEdits,
                        Counts::planChecks,
                        Counts::deaths);
        for (ToLongFunction<Counts> measure : measures) {
            assertEquals(10, (double) measure.applyAsLong(large) / measure.applyAsLong(small), 2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 11, 99, 101, 201, 301})
    void everySizeFitsItsBudgetsEvenWithTheFastestUnits(int units) {
        List<UnitType> racers =
                TYPES.stream()
                        .map(
                                type ->
                                        new UnitType(
                                                type.id(),
                                                1,
                                                5,
                                                Route.MAX_STEPS,
                                                type.footing(),
                                                type.weapons(),
                                                type.damageTaken()))
                        .toList();
        for (List<UnitType> types : List.of(TYPES, racers)) {
            try (Battle battle = new Battle(new Scenario(types, units, units), newBudget())) {
                assertEquals(units, battle.world().units.size());
                play(battle, 9);
                assertTrue(battle.counts().recruits() > 0);
            }
        }
        assertEquals(0, budget.refusalCount());
    }

    /** Only parts as large as these are logged. */
    @Test
    void theHistoriesTakeNoStorageAfterTheSetUp() {
        try (Battle battle = new Battle(new Scenario(TYPES, 1000, 1), newBudget())) {
            long allocations = budget.allocationCount();
            play(battle, Battle.TURNS_PER_SAVE + 2);
            battle.rollBackAndReplay();
            battle.rollBack();
            play(battle, 1);
            assertEquals(allocations, budget.allocationCount());
        }
    }

    @Test
    void theLongestRoutesAreHighlightedWithNoNewStorage() {
        List<Footing> flatOnly = new ArrayList<>(nCopies(7, new Footing(UnitType.IMPASSABLE, 50)));
        flatOnly.set(List.of(Terrain.values()).indexOf(Terrain.FLAT), new Footing(1, 50));
        List<Weapon> weapons = TYPES.getFirst().weapons();
        UnitType racer = new UnitType("Racer", 1, 30, Route.MAX_STEPS, flatOnly, weapons, Map.of());
        for (int seed = 0; seed < 40; seed++) {
            try (Battle battle = new Battle(new Scenario(List.of(racer), 20, seed), newBudget())) {
                long allocations = budget.allocationCount();
                play(battle, 2);
                assertEquals(allocations, budget.allocationCount(), "seed " + seed);
            }
        }
    }

    @Test
    void aFrameDrawsEveryUnitAndTheHud() {
        try (Battle battle = new Battle(new Scenario(TYPES, 100, 1), newBudget())) {
            battle.frame();
            assertEquals(26 * 18 + 100, battle.renderer().vertexCount());
            assertEquals(
                    "turn 1   red 50 units, 100 gold   blue 50 units, 0 gold",
                    battle.renderer().hud().toString());
            BufferedImage image = BattleImage.of(battle.renderer());
            // Red's leader, on its keep at 4,9.
            assertEquals(0xffc62828, image.getRGB((int) (20 * (1 + 4 * 0.866)), 20 * (1 + 9)));
        }
    }

    private Budget newBudget() {
        return budget.child("battle " + budget.children().size());
    }

    private Counts countsOf(int units) {
        try (Battle battle = new Battle(new Scenario(TYPES, units, 1), newBudget())) {
            play(battle, 4);
            return battle.counts();
        }
    }

    /** Budgets of different names would set the handles apart, and so any two checksums. */
    private static long checksumAfter(Scenario scenario, int turns) {
        try (Battle battle = new Battle(scenario, Budget.root("skirmish"))) {
            play(battle, turns);
            return battle.checksum();
        }
    }

    private static void play(Battle battle, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            battle.playTurn();
        }
    }
}
