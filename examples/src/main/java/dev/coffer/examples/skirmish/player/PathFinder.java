package dev.coffer.examples.skirmish.player;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.pool.Scratch;

/**
 * Finds the quickest way by A*. A hex's cost is the movement spent on reaching it, with what is
 * lost at the end of each turn and in a zone of control. It assumes that a turn can end on any hex
 * of the way, and stops short if a friend or a castle is there.
 */
public final class PathFinder {
    /** A search that sees this many hexes settles for the best so far, so its cost is bounded. */
    static final int MAX_HEXES = 256;

    private static final int DIRECTION_BITS = 3;
    private static final int TIE_BITS = 8;

    private final Scratch scratch;
    private final IntAddressableHeap frontier;
    private long searches;
    private long hexesVisited;

    public PathFinder(Scratch scratch, Budget budget) {
        this.scratch = scratch;
        frontier = IntAddressableHeap.fixed(MAX_HEXES, budget);
        frontier.setName("frontier");
    }

    /**
     * Returns this turn's part of a unit's way to a free hex within a range of a goal, or as near
     * as it can get. The route is empty if the unit had best stay. Its side must be the one to
     * move.
     */
    public long route(World world, long unit, int goal, int range) {
        searches++;
        Scratch.Scope scope = scratch.scope();
        try (scope) {
            IntIntMap arrivals = scratch.intIntMap();
            int end = search(world, unit, goal, range, arrivals);
            long route = Route.EMPTY;
            for (int hex = end; hex != world.hex.get(unit); ) {
                int arrival = arrivals.get(hex);
                int direction = arrival & ((1 << DIRECTION_BITS) - 1);
                boolean inThisTurn = arrival >> DIRECTION_BITS <= world.typeOf(unit).movement();
                if (route != Route.EMPTY || (inThisTurn && canStopAt(world, hex))) {
                    route = Route.prepend(direction, route);
                }
                hex = Hex.neighbour(hex, Hex.opposite(direction));
            }
            return route;
        }
    }

    public long searchCount() {
        return searches;
    }

    public long hexesVisited() {
        return hexesVisited;
    }

    public void release() {
        frontier.release();
    }

    /** A castle is kept clear for recruits. */
    static boolean canStopAt(World world, int hex) {
        return world.board.contains(hex)
                && world.board.terrain(hex) != Terrain.CASTLE
                && world.unitAt(hex) == Handle.NONE;
    }

    /** Notes each hex's cost and the direction of the step into it, and returns the best end. */
    private int search(World world, long unit, int goal, int range, IntIntMap arrivals) {
        UnitType type = world.typeOf(unit);
        int movement = type.movement();
        int start = world.hex.get(unit);
        IntLongMap handles = scratch.intLongMap();
        arrivals.put(start, (movement - world.movesLeft.get(unit)) << DIRECTION_BITS);
        frontier.clear();
        frontier.add(0, start);
        int best = start;
        int bestGap = Integer.MAX_VALUE;
        while (!frontier.isEmpty() && arrivals.size() <= MAX_HEXES - Hex.DIRECTIONS) {
            int hex = (int) frontier.removeFirst();
            hexesVisited++;
            int gap = gap(hex, goal, range);
            boolean canStay = hex == start && world.board.terrain(hex) != Terrain.CASTLE;
            if (gap < bestGap && (canStay || canStopAt(world, hex))) {
                best = hex;
                bestGap = gap;
                if (gap == 0) {
                    break;
                }
            }
            int spent = arrivals.get(hex) >> DIRECTION_BITS;
            if (hex != start && world.isNextToEnemy(hex)) {
                spent = endOfTurn(spent, movement);
            }
            for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                int next = Hex.neighbour(hex, direction);
                int known = arrivals.getOrDefault(next, Integer.MAX_VALUE) >> DIRECTION_BITS;
                int cost =
                        known <= spent + 1
                                ? known
                                : costAfter(spent, world.stepCost(type, next), movement);
                if (cost < known) {
                    arrivals.put(next, cost << DIRECTION_BITS | direction);
                    offer(next, cost, gap(next, goal, range), handles);
                }
            }
        }
        return best;
    }

    /** No step costs less than 1, so a hex that has left the frontier is never offered again. */
    private void offer(int hex, int cost, int gap, IntLongMap handles) {
        int priority = (cost + gap) << TIE_BITS | Math.min(gap, (1 << TIE_BITS) - 1);
        long handle = handles.getOrDefault(hex, Handle.NONE);
        if (handle == Handle.NONE) {
            handles.put(hex, frontier.add(priority, hex));
        } else {
            frontier.setPriority(handle, priority);
        }
    }

    private static int gap(int hex, int goal, int range) {
        return Math.max(0, Hex.distance(hex, goal) - range);
    }

    private static int costAfter(int spent, int step, int movement) {
        if (step > movement) {
            return Integer.MAX_VALUE;
        }
        return step + (spent % movement + step > movement ? endOfTurn(spent, movement) : spent);
    }

    private static int endOfTurn(int spent, int movement) {
        return Math.ceilDiv(spent, movement) * movement;
    }
}
