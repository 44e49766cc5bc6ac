package dev.coffer.examples.skirmish;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Attack;
import dev.coffer.examples.skirmish.action.Move;
import dev.coffer.examples.skirmish.action.Recruit;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.planner.SupposeDead;
import dev.coffer.examples.skirmish.world.Board;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.UnitTypes;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A small flat map with a leader on each keep, and red to move. */
final class Field {
    static final List<UnitType> TYPES = builtInTypes();
    static final int RED = 0;
    static final int BLUE = 1;
    static final int PIKEBEARER = 0;
    static final int BOWYER = 2;
    static final int OUTRIDER = 3;
    static final int N = 0;
    static final int NE = 1;
    static final int SE = 2;
    static final int S = 3;
    static final int RED_KEEP = Hex.of(1, 5);
    static final int BLUE_KEEP = Hex.of(12, 5);
    static final int HORIZON = 3;

    final Budget budget = Budget.root("field");
    final Board board = new Board(14, 12, budget);
    final World world;
    final Planner planner;
    final Plan red;
    final Plan blue;

    Field() {
        this(TYPES);
    }

    Field(List<UnitType> types) {
        this(types, HORIZON * World.SIDES - 1);
    }

    Field(List<UnitType> types, int savedSteps) {
        board.addKeeps(RED_KEEP, BLUE_KEEP);
        world = new World(board, types, 60, budget);
        put(RED, 0, RED_KEEP);
        put(BLUE, 0, BLUE_KEEP);
        planner = new Planner(world, HORIZON, 200, savedSteps, budget);
        red = planner.plan(RED);
        blue = planner.plan(BLUE);
    }

    /** Adds a rested unit, and returns its id. */
    int put(int side, int type, int hex) {
        int id = world.freshId();
        long unit = world.addUnit(id, side, type, hex, side == RED ? RED_KEEP : BLUE_KEEP);
        world.movesLeft.set(unit, world.typeOf(unit).movement());
        world.attacksLeft.set(unit, 1);
        world.markChanged();
        return id;
    }

    static Action move(int id, int from, int... directions) {
        long route = Route.of(directions);
        return new Action().set(Move.KIND, id, from, Route.end(from, route), route);
    }

    static Action attack(int id, int from, int target, int weapon) {
        return new Action().set(Attack.KIND, id, from, target, weapon);
    }

    static Action recruit(int id, int direction, int type) {
        return new Action()
                .set(Recruit.KIND, id, RED_KEEP, Hex.neighbour(RED_KEEP, direction), type);
    }

    static Action supposeDead(int id, int hex) {
        return new Action().set(SupposeDead.KIND, id, hex, hex, 0);
    }

    private static List<UnitType> builtInTypes() {
        try {
            return UnitTypes.builtIn(Budget.root("types"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
