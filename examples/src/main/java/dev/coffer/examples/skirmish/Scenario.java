package dev.coffer.examples.skirmish;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.world.Board;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.SeededDice;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import java.util.List;

/**
 * How a battle begins. The map is a grid of districts, each with a keep for either side and up to a
 * hundred units, so a larger battle is no more crowded than a small one.
 */
public record Scenario(List<UnitType> types, int units, long seed) {
    public static final int MIN_UNITS = 10;
    public static final int MAX_UNITS = 250_000;

    private static final int UNITS_PER_DISTRICT = 100;
    private static final int DISTRICT_WIDTH = 26;
    private static final int DISTRICT_HEIGHT = 18;
    private static final int KEEP_INSET = 4;
    private static final int HEXES_PER_PATCH = 24;
    private static final List<Terrain> PATCHES =
            List.of(
                    Terrain.FOREST,
                    Terrain.FOREST,
                    Terrain.HILLS,
                    Terrain.HILLS,
                    Terrain.MOUNTAINS,
                    Terrain.SHALLOW_WATER,
                    Terrain.VILLAGE,
                    Terrain.VILLAGE);

    public Scenario {
        if (units < MIN_UNITS || units > MAX_UNITS) {
            throw new IllegalArgumentException(
                    "a battle has from " + MIN_UNITS + " to " + MAX_UNITS + " units, not " + units);
        }
    }

    int unitsPerKeep() {
        return Math.ceilDiv(units, World.SIDES * districts());
    }

    /** Returns the most units that one side can have. */
    int unitsPerSide() {
        return unitsPerKeep() * districts();
    }

    /** Returns the most steps that a unit can take in a turn. */
    int longestMove() {
        return types.stream().mapToInt(UnitType::movement).max().orElseThrow();
    }

    Board newBoard(SeededDice dice, Budget budget) {
        int columns = (int) Math.ceil(Math.sqrt(districts()));
        int rows = Math.ceilDiv(districts(), columns);
        Board board = new Board(columns * DISTRICT_WIDTH, rows * DISTRICT_HEIGHT, budget);
        for (int patch = board.width() * board.height() / HEXES_PER_PATCH; patch > 0; patch--) {
            Terrain terrain = PATCHES.get(dice.roll(PATCHES.size()));
            int hex = Hex.of(dice.roll(board.width()), dice.roll(board.height()));
            for (int left = terrain == Terrain.VILLAGE ? 1 : 12;
                    left > 0 && board.contains(hex);
                    left--) {
                board.setTerrain(hex, terrain);
                hex = Hex.neighbour(hex, dice.roll(Hex.DIRECTIONS));
            }
        }
        for (int district = 0; district < districts(); district++) {
            int column = district % columns;
            int y = district / columns * DISTRICT_HEIGHT + DISTRICT_HEIGHT / 2;
            int west = Hex.of(column * DISTRICT_WIDTH + KEEP_INSET, y);
            int east = Hex.of((column + 1) * DISTRICT_WIDTH - 1 - KEEP_INSET, y);
            // Friends stand back to back.
            board.addKeeps(column % 2 == 0 ? west : east, column % 2 == 0 ? east : west);
        }
        return board;
    }

    /** Gives each keep its leader and its share of the units, and each side its veterans. */
    World newWorld(Board board, SeededDice dice, Budget budget) {
        World world = new World(board, types, units, budget);
        for (int count = 0; count < units; count++) {
            int side = count % World.SIDES;
            int keep = board.keep(side, count / World.SIDES % districts());
            int hex = world.unitAt(keep) == Handle.NONE ? keep : freeHexNear(keep, world, dice);
            world.addUnit(world.freshId(), side, dice.roll(types.size()), hex, keep);
        }
        for (int count = 0; count < units / 10; count++) {
            world.addVeteran(count % World.SIDES, dice.roll(types.size()));
        }
        world.beginTurn();
        return world;
    }

    private int districts() {
        return Math.ceilDiv(units, UNITS_PER_DISTRICT);
    }

    private static int freeHexNear(int keep, World world, SeededDice dice) {
        while (true) {
            int hex = Hex.around(keep, dice.roll(Hex.countWithin(7)));
            if (world.board.contains(hex)
                    && world.board.terrain(hex) != Terrain.CASTLE
                    && world.unitAt(hex) == Handle.NONE) {
                return hex;
            }
        }
    }
}
