package dev.coffer.examples.skirmish.world;

/** Up to 21 steps as one {@code long}, so that a move fits in a row of a table. */
public final class Route {
    public static final long EMPTY = 0;

    /** A step is its direction plus one, and the first has the lowest bits. */
    private static final int STEP_BITS = 3;

    public static final int MAX_STEPS = Long.SIZE / STEP_BITS;

    private Route() {}

    public static long of(int... directions) {
        long route = EMPTY;
        for (int step = directions.length - 1; step >= 0; step--) {
            route = prepend(directions[step], route);
        }
        return route;
    }

    public static long prepend(int direction, long route) {
        if (route >>> (STEP_BITS * (MAX_STEPS - 1)) != 0) {
            throw new IllegalArgumentException("a route has at most " + MAX_STEPS + " steps");
        }
        return route << STEP_BITS | (direction + 1);
    }

    public static int firstDirection(long route) {
        return (int) (route & ((1 << STEP_BITS) - 1)) - 1;
    }

    public static long rest(long route) {
        return route >>> STEP_BITS;
    }

    /** Returns the hex that a route leads to. */
    public static int end(int start, long route) {
        int hex = start;
        for (long rest = route; rest != EMPTY; rest = rest(rest)) {
            hex = Hex.neighbour(hex, firstDirection(rest));
        }
        return hex;
    }
}
