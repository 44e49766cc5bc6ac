package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.BOWYER;
import static dev.coffer.examples.skirmish.Field.HORIZON;
import static dev.coffer.examples.skirmish.Field.N;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.S;
import static dev.coffer.examples.skirmish.Field.attack;
import static dev.coffer.examples.skirmish.Field.move;
import static dev.coffer.examples.skirmish.Field.recruit;
import static dev.coffer.examples.skirmish.Field.supposeDead;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.player.PathFinder;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.inspect.Garbage;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.LongList;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final int A = Hex.of(6, 2);
    private static final int B = Hex.of(6, 3);
    private static final int C = Hex.of(6, 4);

    private final Field field = new Field();
    private final Planner planner = field.planner;
    private final Plan red = field.red;
    private final int pike = field.put(RED, PIKEBEARER, A);

    @Test
    void noEmptyTurnStandsBeforeAFullOne() {
        assertThrows(IllegalArgumentException.class, () -> red.add(1, move(pike, A, S)));
        long first = red.add(0, move(pike, A, S));
        long second = red.add(1, move(pike, B, S));
        red.add(2, move(pike, C, S));
        assertThrows(IllegalArgumentException.class, () -> red.add(HORIZON, move(pike, C, S)));
        assertNull(planner.refusalOf(second));

        red.remove(first);
        assertEquals(2, red.turnCount());
        assertEquals(0, red.turnOf(second));
        assertNotNull(planner.refusalOf(second));
        assertThrows(IllegalArgumentException.class, () -> planner.refusalOf(first));
    }

    @Test
    void thePassResumesFromTheTurnThatChanged() {
        int other = field.put(RED, PIKEBEARER, Hex.of(3, 0));
        for (int turn = 0; turn < HORIZON; turn++) {
            red.add(turn, move(pike, Hex.of(6, 2 + turn), S));
            red.add(turn, move(other, Hex.of(3, turn), S));
        }
        assertEquals(6, checksOf(planner::future));
        assertEquals(0, checksOf(planner::future));
        red.add(2, move(pike, Hex.of(6, 5), S));
        assertEquals(1, checksOf(planner::future));
        assertTrue(red.moveLater(red.row(2, 0)));
        assertEquals(3, checksOf(planner::future));
        red.remove(red.row(1, 1));
        assertEquals(4, checksOf(planner::future));
        field.put(BLUE, PIKEBEARER, Hex.of(9, 9));
        assertEquals(6, checksOf(planner::future));
    }

    @Test
    void aUnitSupposedDeadNoLongerBlocksPaths() {
        int enemy = field.put(BLUE, PIKEBEARER, B);
        PathFinder paths = new PathFinder(Scratch.strict(), field.budget);
        long through = red.add(0, move(pike, A, S, S));
        assertNotNull(planner.refusalOf(through));
        World future = planner.future();
        assertNotEquals(C, Route.end(A, paths.route(future, future.unitWithId(pike), C, 0)));

        long supposed = red.insertBefore(through, supposeDead(enemy, B));
        assertNull(planner.refusalOf(through));
        assertFalse(red.moveLater(supposed));
        red.remove(through);
        future = planner.future();
        assertEquals(Route.of(S, S), paths.route(future, future.unitWithId(pike), C, 0));
        assertNotEquals(Handle.NONE, field.world.unitWithId(enemy));
    }

    @Test
    void actionsSwapUnlessOneNeedsTheOther() {
        int follower = field.put(RED, BOWYER, Hex.of(6, 1));
        int enemy = field.put(BLUE, PIKEBEARER, C);
        int flank = field.put(RED, PIKEBEARER, Hex.of(6, 5));
        long advance = red.add(0, move(pike, A, S));
        long follow = red.add(0, move(follower, Hex.of(6, 1), S));
        long firstAttack = red.add(0, attack(pike, B, C, 0));
        long secondAttack = red.add(0, attack(flank, Hex.of(6, 5), C, 0));
        long supposed = red.add(0, supposeDead(enemy, C));
        long nextTurn = red.add(1, recruit(50, N, PIKEBEARER));

        assertFalse(red.moveEarlier(advance), "the first of all");
        assertFalse(red.moveEarlier(follow), "into the hex that the other leaves");
        assertFalse(red.moveEarlier(supposed), "before an attack on it");
        assertFalse(red.moveEarlier(nextTurn), "into another turn");
        assertFalse(red.moveLater(supposed), "into another turn");
        assertTrue(red.moveEarlier(secondAttack));
        assertTrue(red.moveEarlier(firstAttack));
        assertTrue(red.moveEarlier(firstAttack));
        assertFalse(red.moveEarlier(firstAttack), "before its own unit's move");
        assertEquals(firstAttack, red.row(0, 1));
    }

    @Test
    void editsAndQuestionsMakeNoGarbage() {
        int other = field.put(RED, PIKEBEARER, Hex.of(3, 0));
        Action first = move(pike, A, S);
        Action second = move(other, Hex.of(3, 0), S);
        LongList rows = LongList.fixed(8);
        Garbage.assertNoGarbage(
                () -> {
                    long row = red.add(0, first);
                    red.insertBefore(row, second);
                    assertTrue(red.moveEarlier(row));
                    rows.clear();
                    planner.findTouching(B, rows);
                    planner.find(Plan.By.UNIT, other, rows);
                    red.remove(rows.get(0));
                    red.remove(rows.get(1));
                });
    }

    private long checksOf(Runnable question) {
        long before = planner.checkCount();
        question.run();
        return planner.checkCount() - before;
    }
}
