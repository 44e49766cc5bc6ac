package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.BOWYER;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.S;
import static dev.coffer.examples.skirmish.Field.TYPES;
import static dev.coffer.examples.skirmish.Field.attack;
import static dev.coffer.examples.skirmish.Field.move;
import static dev.coffer.examples.skirmish.Field.supposeDead;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.planner.KillChance;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import dev.coffer.pool.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KillChanceTest {
    private static final int TARGET = Hex.of(6, 5);

    /** Rolls a script, and then misses; and keeps the chance of rolling just so. */
    private static final class ScriptedDice implements Dice {
        private final List<Boolean> script = new ArrayList<>();
        private int rolled;
        private double chance = 1;

        @Override
        public boolean hits(int percent) {
            if (rolled == script.size()) {
                script.add(false);
            }
            boolean hit = script.get(rolled++);
            chance *= (hit ? percent : 100 - percent) / 100.0;
            return hit;
        }

        /** Moves to the next way that the dice can fall, if there is one. */
        boolean advance() {
            int lastMiss = script.lastIndexOf(false);
            script.subList(Math.max(0, lastMiss), script.size()).clear();
            script.add(true);
            rolled = 0;
            chance = 1;
            return lastMiss >= 0;
        }
    }

    @Test
    void itEqualsEveryWayThatTheDiceCanFall() {
        Random random = new Random(8);
        int uncertain = 0;
        for (int trial = 0; trial < 120; trial++) {
            Field field = new Field();
            putWounded(field, BLUE, TARGET, random);
            List<Action> attacks = new ArrayList<>();
            for (int direction = trial % 10 == 0 ? 2 : random.nextInt(2);
                    direction >= 0;
                    direction--) {
                int hex = Hex.neighbour(TARGET, direction);
                long unit = putWounded(field, RED, hex, random);
                int weapon = random.nextInt(field.world.typeOf(unit).weapons().size());
                attacks.add(attack(field.world.id.get(unit), hex, TARGET, weapon));
                field.red.add(0, attacks.getLast());
            }
            double exact = new KillChance(field.planner, Scratch.strict()).at(TARGET);
            assertEquals(bruteForce(field.world, attacks), exact, 1e-11, "trial " + trial);
            uncertain += exact > 0.01 && exact < 0.99 ? 1 : 0;
        }
        assertTrue(uncertain > 50);
    }

    @Test
    void onlyThisTurnsValidAttacksCountFromWhereTheyWillStand() {
        Field field = new Field();
        int enemy = field.put(BLUE, PIKEBEARER, TARGET);
        field.world.health.set(field.world.unitWithId(enemy), 5);
        int bow = field.put(RED, BOWYER, Hex.of(6, 2));
        KillChance chance = new KillChance(field.planner, Scratch.strict());
        long shot = field.red.add(0, attack(bow, Hex.of(6, 4), TARGET, 1));
        assertEquals(0, chance.at(TARGET));

        field.red.insertBefore(shot, move(bow, Hex.of(6, 2), S, S));
        field.red.add(1, attack(bow, Hex.of(6, 4), TARGET, 1));
        assertEquals(1 - 0.4 * 0.4 * 0.4 * 0.4, chance.at(TARGET), 1e-12);
        field.red.add(0, supposeDead(enemy, TARGET));
        assertEquals(1 - 0.4 * 0.4 * 0.4 * 0.4, chance.at(TARGET), 1e-12);
        assertEquals(0, chance.at(Hex.of(0, 0)));
    }

    private static long putWounded(Field field, int side, int hex, Random random) {
        field.board.setTerrain(hex, Terrain.values()[random.nextInt(3)]);
        long unit = field.world.unitWithId(field.put(side, random.nextInt(TYPES.size()), hex));
        field.world.health.set(unit, 1 + random.nextInt(24));
        return unit;
    }

    private static double bruteForce(World start, List<Action> attacks) {
        World world = start.blank(Budget.root("trial"));
        ScriptedDice dice = new ScriptedDice();
        double total = 0;
        double kills = 0;
        do {
            world.copyFrom(start);
            attacks.forEach(attack -> attack.play(world, dice));
            total += dice.chance;
            kills += world.unitAt(TARGET) == Handle.NONE ? dice.chance : 0;
        } while (dice.advance());
        assertEquals(1, total, 1e-11);
        return kills;
    }
}
