package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.S;
import static dev.coffer.examples.skirmish.Field.TYPES;
import static dev.coffer.examples.skirmish.Field.move;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Move;
import dev.coffer.examples.skirmish.player.PathFinder;
import dev.coffer.examples.skirmish.world.Board;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import dev.coffer.pool.Scratch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PathFinderTest {
    /** The judge knows no costs: it asks {@link Move} about every single step, turn after turn. */
    @Test
    void itTakesTheFewestTurnsThatTheRulesAllow() {
        Random random = new Random(3);
        int longWays = 0;
        for (int trial = 0; trial < 150; trial++) {
            Field field = new Field(TYPES.stream().map(PathFinderTest::keptOutOfCastles).toList());
            for (int count = 0; count < 70; count++) {
                field.board.setTerrain(openHex(field, random), Terrain.values()[random.nextInt(6)]);
            }
            for (int count = 0; count < 5; count++) {
                field.put(BLUE, PIKEBEARER, openHex(field, random));
            }
            int id = field.put(RED, random.nextInt(TYPES.size()), openHex(field, random));
            int goal = openHex(field, random);
            int fewest = fewestTurns(field.world, id, goal);
            if (fewest > 0) {
                assertEquals(fewest, turnsTaken(field, id, goal), "trial " + trial);
                longWays += fewest > 2 ? 1 : 0;
            }
        }
        assertTrue(longWays > 20);
    }

    @Test
    void itStopsShortOfAFriendAndStaysWhenItIsThere() {
        Field field = new Field();
        long unit = field.world.unitWithId(field.put(RED, PIKEBEARER, Hex.of(6, 0)));
        field.put(RED, PIKEBEARER, Hex.of(6, 5));
        PathFinder paths = new PathFinder(Scratch.strict(), field.budget);
        assertEquals(Route.of(S, S, S, S), paths.route(field.world, unit, Hex.of(6, 9), 0));
        assertEquals(Route.EMPTY, paths.route(field.world, unit, Hex.of(6, 2), 2));
    }

    @Test
    void aSearchForWhatCannotBeReachedIsBounded() {
        Budget budget = Budget.root("test");
        Board board = new Board(300, 300, budget);
        World world = new World(board, TYPES, 10, budget);
        long unit = world.addUnit(1, RED, PIKEBEARER, Hex.of(150, 3), Hex.NONE);
        world.beginTurn();
        PathFinder paths = new PathFinder(Scratch.strict(), budget);
        long route = paths.route(world, unit, Hex.of(150, -5), 0);
        assertEquals(Hex.of(150, 0), Route.end(Hex.of(150, 3), route));
        assertTrue(paths.hexesVisited() <= 256);
    }

    /** The search assumes that a turn can end on any hex of the way, and in a castle none can. */
    private static UnitType keptOutOfCastles(UnitType type) {
        List<UnitType.Footing> footing = new ArrayList<>(type.footing());
        footing.set(Terrain.CASTLE.ordinal(), new UnitType.Footing(UnitType.IMPASSABLE, 0));
        return new UnitType(type.id(), 1, 1, type.movement(), footing, type.weapons(), Map.of());
    }

    private static int openHex(Field field, Random random) {
        while (true) {
            int hex = Hex.of(random.nextInt(14), random.nextInt(12));
            if (field.board.terrain(hex) != Terrain.CASTLE
                    && field.world.unitAt(hex) == Handle.NONE) {
                return hex;
            }
        }
    }

    private static int turnsTaken(Field field, int id, int goal) {
        World world = field.world;
        PathFinder paths = new PathFinder(Scratch.strict(), field.budget);
        long unit = world.unitWithId(id);
        int turns = 0;
        for (; world.hex.get(unit) != goal && turns < 50; turns++) {
            int from = world.hex.get(unit);
            long route = paths.route(world, unit, goal, 0);
            Action move = new Action().set(Move.KIND, id, from, Route.end(from, route), route);
            assertNull(move.play(world, Dice.ALWAYS_MISS));
            world.endTurn();
            world.endTurn();
        }
        return turns;
    }

    private static int fewestTurns(World start, int id, int goal) {
        World world = start.blank(Budget.root("judge"));
        world.copyFrom(start);
        long unit = world.unitWithId(id);
        Set<Integer> reached = new HashSet<>(Set.of(world.hex.get(unit)));
        for (int turns = 1; turns < 12; turns++) {
            Set<List<Integer>> seen = new HashSet<>();
            reached.forEach(hex -> seen.add(List.of(hex, world.typeOf(unit).movement())));
            Deque<List<Integer>> open = new ArrayDeque<>(seen);
            while (!open.isEmpty()) {
                List<Integer> state = open.remove();
                for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                    world.hex.set(unit, state.get(0));
                    world.movesLeft.set(unit, state.get(1));
                    move(id, state.get(0), direction).play(world, Dice.ALWAYS_MISS);
                    List<Integer> next = List.of(world.hex.get(unit), world.movesLeft.get(unit));
                    if (seen.add(next)) {
                        open.add(next);
                    }
                }
            }
            seen.forEach(state -> reached.add(state.getFirst()));
            if (reached.contains(goal)) {
                return turns;
            }
        }
        return -1;
    }
}
