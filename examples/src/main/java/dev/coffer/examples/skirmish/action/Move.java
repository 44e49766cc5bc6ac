package dev.coffer.examples.skirmish.action;

import dev.coffer.Handle;
import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A unit walks from the source to the target. The detail is its {@link Route}. */
public enum Move implements ActionKind {
    KIND;

    private static final List<String> DIRECTIONS = List.of("n", "ne", "se", "s", "sw", "nw");

    @Override
    public String tag() {
        return "move";
    }

    @Override
    public @Nullable String check(Action move, World world) {
        long unit = Checks.ownUnitAtSource(move, world);
        if (unit == Handle.NONE) {
            return Checks.NOT_THERE;
        }
        if (Route.end(move.source(), move.detail()) != move.target()) {
            return "the route leads elsewhere";
        }
        if (world.unitAt(move.target()) != Handle.NONE) {
            return Checks.TAKEN;
        }
        return cost(move, world, world.typeOf(unit)) > world.movesLeft.get(unit)
                ? "the way is blocked or too long"
                : null;
    }

    @Override
    public void execute(Action move, World world, Dice dice) {
        long unit = world.unitWithId(move.unit());
        int left = world.movesLeft.get(unit) - cost(move, world, world.typeOf(unit));
        world.movesLeft.set(unit, world.isNextToEnemy(move.target()) ? 0 : left);
        world.hex.set(unit, move.target());
    }

    @Override
    public void addHexes(Action move, IntList hexes) {
        int hex = move.source();
        hexes.add(hex);
        for (long rest = move.detail(); rest != Route.EMPTY; rest = Route.rest(rest)) {
            hex = Hex.neighbour(hex, Route.firstDirection(rest));
            if (!hexes.contains(hex)) {
                hexes.add(hex);
            }
        }
    }

    @Override
    public void saveDetail(long route, Config node, World world) {
        StringJoiner steps = new StringJoiner(",");
        for (long rest = route; rest != Route.EMPTY; rest = Route.rest(rest)) {
            steps.add(DIRECTIONS.get(Route.firstDirection(rest)));
        }
        node.set("route", steps.toString());
    }

    @Override
    public long loadDetail(Config node, World world) {
        long route = Route.EMPTY;
        for (String step : List.of(node.get("route").split(",", -1)).reversed()) {
            int direction = DIRECTIONS.indexOf(step.strip());
            if (direction < 0) {
                throw new IllegalArgumentException("'" + step + "' is none of " + DIRECTIONS);
            }
            route = Route.prepend(direction, route);
        }
        return route;
    }

    private static int cost(Action move, World world, UnitType mover) {
        int cost = 0;
        int hex = move.source();
        for (long rest = move.detail(); rest != Route.EMPTY; rest = Route.rest(rest)) {
            if (cost > 0 && world.isNextToEnemy(hex)) {
                return UnitType.IMPASSABLE;
            }
            hex = Hex.neighbour(hex, Route.firstDirection(rest));
            cost += world.stepCost(mover, hex);
        }
        return cost;
    }
}
