package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.BLUE_KEEP;
import static dev.coffer.examples.skirmish.Field.BOWYER;
import static dev.coffer.examples.skirmish.Field.N;
import static dev.coffer.examples.skirmish.Field.OUTRIDER;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.RED_KEEP;
import static dev.coffer.examples.skirmish.Field.S;
import static dev.coffer.examples.skirmish.Field.attack;
import static dev.coffer.examples.skirmish.Field.move;
import static dev.coffer.examples.skirmish.Field.recruit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Move;
import dev.coffer.examples.skirmish.action.Recall;
import dev.coffer.examples.skirmish.action.Recruit;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.World;
import org.junit.jupiter.api.Test;

class ActionTest {
    private static final int START = Hex.of(6, 2);

    private final Field field = new Field();
    private final World world = field.world;
    private final int pike = field.put(RED, PIKEBEARER, START);

    @Test
    void aMovePaysForTerrainAndPassesThroughFriends() {
        field.put(RED, PIKEBEARER, Hex.of(6, 3));
        field.board.setTerrain(Hex.of(6, 4), Terrain.FOREST);
        assertRefused("taken", move(pike, START, S));
        assertRefused("too long", move(pike, START, S, S, S, S, S));
        assertNull(move(pike, START, S, S, S).play(world, Dice.ALWAYS_MISS));
        assertEquals(1, world.movesLeft.get(world.unitAt(Hex.of(6, 5))));
    }

    @Test
    void aZoneOfControlEndsAMoveButMayBeLeft() {
        field.put(BLUE, PIKEBEARER, Hex.of(7, 4));
        assertRefused("blocked", move(pike, START, S, S, S));
        assertNull(move(pike, START, S, S).play(world, Dice.ALWAYS_MISS));
        assertEquals(0, world.movesLeft.get(world.unitWithId(pike)));
        world.endTurn();
        world.endTurn();
        assertNull(move(pike, Hex.of(6, 4), N, N).play(world, Dice.ALWAYS_MISS));
    }

    @Test
    void aMoveStaysOnTheMapOutOfEnemyCastlesAndWithItsSide() {
        assertRefused("blocked", move(pike, START, N, N, N));
        int scout = field.put(RED, OUTRIDER, Hex.of(12, 3));
        assertRefused("blocked", move(scout, Hex.of(12, 3), S));
        assertRefused("no such unit", move(scout, START, S));
        int enemy = field.put(BLUE, PIKEBEARER, Hex.of(9, 9));
        assertRefused("no such unit", move(enemy, Hex.of(9, 9), N));
        assertRefused(
                "elsewhere", new Action().set(Move.KIND, pike, START, Hex.of(0, 0), Route.of(S)));
    }

    @Test
    void strikesAlternateUntilOneFalls() {
        int target = Hex.of(6, 3);
        int rider = field.put(BLUE, OUTRIDER, target);
        assertRefused("no such weapon", attack(pike, START, target, 1));
        assertRefused("no enemy", attack(pike, START, Hex.of(6, 1), 0));
        assertRefused("no enemy", attack(pike, START, BLUE_KEEP, 0));
        world.health.set(world.unitWithId(rider), 20);

        assertNull(attack(pike, START, target, 0).play(world, percent -> true));
        // Two pike hits of 7 × 140%, and one answer between them.
        assertEquals(Handle.NONE, world.unitWithId(rider));
        assertEquals(36 - 7, world.health.get(world.unitWithId(pike)));
        assertRefused("again", attack(pike, START, target, 0));
    }

    @Test
    void aPikeCannotAnswerABow() {
        int bow = field.put(BLUE, BOWYER, Hex.of(6, 3));
        world.endTurn();
        assertNull(attack(bow, Hex.of(6, 3), START, 1).play(world, percent -> true));
        assertEquals(29, world.health.get(world.unitWithId(bow)));
        assertEquals(36 - 4 * 5, world.health.get(world.unitWithId(pike)));
    }

    @Test
    void aRecruitNeedsALeaderACastleGoldAndANewId() {
        assertRefused("gold", recruit(50, N, PIKEBEARER));
        world.addGold(RED, 20);
        assertRefused("that id", recruit(pike, N, PIKEBEARER));
        assertRefused("no such type", recruit(50, N, 99));
        assertRefused("no leader", new Action().set(Recruit.KIND, 50, START, Hex.of(6, 3), 0));
        assertRefused("castle", new Action().set(Recruit.KIND, 50, RED_KEEP, Hex.of(6, 3), 0));
        assertNull(recruit(50, N, PIKEBEARER).play(world, Dice.ALWAYS_MISS));
        assertEquals(6, world.gold(RED));
        assertRefused("taken", recruit(51, N, PIKEBEARER));
        assertRefused("too long", move(50, Hex.neighbour(RED_KEEP, N), N));
    }

    @Test
    void aVeteranIsRecalledOnce() {
        int veteran = world.freshId();
        world.addVeteran(RED, BOWYER);
        world.addGold(RED, 100);
        assertRefused("that id", recruit(veteran, N, PIKEBEARER));
        Action recall =
                new Action().set(Recall.KIND, veteran, RED_KEEP, Hex.neighbour(RED_KEEP, S), 0);
        assertNull(recall.play(world, Dice.ALWAYS_MISS));
        assertEquals("Bowyer", world.typeOf(world.unitWithId(veteran)).id());
        assertEquals(100 - Recall.PRICE, world.gold(RED));
        assertRefused("no such veteran", recall);
    }

    private void assertRefused(String reason, Action action) {
        long before = world.checksum();
        String refusal = action.play(world, percent -> true);
        assertTrue(refusal != null && refusal.contains(reason), refusal);
        assertEquals(before, world.checksum());
    }
}
