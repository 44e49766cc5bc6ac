package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.N;
import static dev.coffer.examples.skirmish.Field.NE;
import static dev.coffer.examples.skirmish.Field.OUTRIDER;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.RED_KEEP;
import static dev.coffer.examples.skirmish.Field.SE;
import static dev.coffer.examples.skirmish.Field.move;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.player.PathFinder;
import dev.coffer.examples.skirmish.player.Player;
import dev.coffer.examples.skirmish.player.Recruiter;
import dev.coffer.examples.skirmish.player.Stance;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.pool.Scratch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerTest {
    private final Field field = new Field();
    private final World world = field.world;
    private final Scratch scratch = Scratch.strict();

    @Test
    void unitsAndLeadersWaitWhenThePlanIsFull() {
        int marcher = field.put(RED, PIKEBEARER, Hex.of(3, 0));
        world.addGold(RED, 1000);
        while (field.red.room() > 0) {
            field.red.add(0, move(marcher + 1, Hex.of(5, 0), SE));
        }
        Player player =
                new Player(
                        RED,
                        Stance.ATTACK,
                        field.planner,
                        new PathFinder(scratch, field.budget),
                        scratch);
        player.command(marcher);
        player.lookAhead(marcher);
        new Recruiter(field.planner, 4, scratch, field.budget).plan();
        assertEquals(0, field.budget.refusalCount());

        for (int count = 0; count < 3; count++) {
            field.red.remove(field.red.row(0, 0));
        }
        player.command(marcher);
        assertEquals(2, field.red.room());
    }

    @ParameterizedTest
    @CsvSource({"3, Pikebearer", "1, Kindler"})
    void leadersRecruitWhatBeatsTheEnemysArmy(int enemyType, String answer) {
        for (int y = 0; y < 12; y++) {
            field.put(BLUE, enemyType, Hex.of(9, y));
        }
        world.addGold(RED, 1000);
        int veteran = world.freshId();
        world.addVeteran(RED, OUTRIDER);
        new Recruiter(field.planner, 4, scratch, field.budget).plan();

        World future = field.planner.future();
        assertEquals(4, future.unitCountFrom(RED_KEEP));
        assertEquals(veteran, future.id.get(future.unitAt(Hex.neighbour(RED_KEEP, N))));
        assertEquals(answer, future.typeOf(future.unitAt(Hex.neighbour(RED_KEEP, NE))).id());
    }

    @Test
    void aHolderPullsBackItsWoundedWhereAnAttackerFightsOn() {
        int wounded = field.put(RED, PIKEBEARER, Hex.of(6, 5));
        world.health.set(world.unitWithId(wounded), 17);
        field.put(BLUE, PIKEBEARER, Hex.of(8, 5));

        player(Stance.HOLD).command(wounded);
        assertEquals(List.of("move"), plannedKinds());
        World next = field.planner.futureAfter(RED, 1);
        assertEquals(17 + 8, next.health.get(next.unitWithId(wounded)));

        field.red.clear();
        player(Stance.ATTACK).command(wounded);
        assertEquals(List.of("move", "attack"), plannedKinds());
    }

    @Test
    void aHolderLeavesAloneWhatIsOutsideItsArea() {
        int guard = field.put(RED, PIKEBEARER, Hex.of(8, 5));
        field.put(BLUE, PIKEBEARER, Hex.of(10, 2));
        player(Stance.HOLD).command(guard);
        assertEquals(List.of(), plannedKinds());
        field.put(BLUE, PIKEBEARER, Hex.of(6, 7));
        player(Stance.HOLD).command(guard);
        assertEquals(List.of("move", "attack"), plannedKinds());
    }

    @Test
    void aLikelyKillIsSupposedSoThatTheNextUnitGoesOn() {
        int first = field.put(RED, PIKEBEARER, Hex.of(5, 4));
        int second = field.put(RED, PIKEBEARER, Hex.of(4, 7));
        world.health.set(world.unitWithId(field.put(BLUE, PIKEBEARER, Hex.of(5, 5))), 1);
        player(Stance.ATTACK).command(first);
        player(Stance.ATTACK).command(second);
        assertEquals(List.of("attack", "suppose_dead", "move"), plannedKinds());
    }

    @Test
    void aMarchIsDroppedWhenAnEnemyComesNear() {
        int near = field.put(RED, PIKEBEARER, Hex.of(3, 0));
        int far = field.put(RED, PIKEBEARER, Hex.of(3, 11));
        field.red.add(0, move(near, Hex.of(3, 0), SE));
        long kept = field.red.add(0, move(far, Hex.of(3, 11), NE));
        field.put(BLUE, PIKEBEARER, Hex.of(7, 0));
        player(Stance.ATTACK).dropStaleOrders();
        assertEquals(1, field.red.size());
        assertTrue(field.red.contains(kept));
    }

    private Player player(Stance stance) {
        return new Player(
                RED, stance, field.planner, new PathFinder(scratch, field.budget), scratch);
    }

    private List<String> plannedKinds() {
        return IntStream.range(0, field.red.sizeOf(0))
                .mapToObj(
                        index -> field.red.read(field.red.row(0, index), new Action()).kind().tag())
                .toList();
    }
}
