package dev.coffer.examples.skirmish.world;

/**
 * A place on the map, as one {@code int}. Hexes stand in columns, and odd columns lie half a hex
 * lower. Directions are numbered clockwise from north.
 */
public final class Hex {
    public static final int NONE = Integer.MIN_VALUE;
    public static final int DIRECTIONS = 6;

    private static final int[] EVEN_COLUMN_STEPS = {
        of(0, -1), of(1, -1), of(1, 0), of(0, 1), of(-1, 0), of(-1, -1)
    };
    private static final int[] ODD_COLUMN_STEPS = {
        of(0, -1), of(1, 0), of(1, 1), of(0, 1), of(-1, 1), of(-1, 0)
    };

    private static final int MAX_RADIUS = 8;
    private static final int[] AROUND_EVEN_COLUMN = spiral(of(0, 0));
    private static final int[] AROUND_ODD_COLUMN = spiral(of(1, 0));

    private Hex() {}

    /** Each coordinate must fit a {@code short}. */
    public static int of(int x, int y) {
        return (y << 16) + x;
    }

    public static int x(int hex) {
        return (short) hex;
    }

    public static int y(int hex) {
        return (hex - x(hex)) >> 16;
    }

    public static int neighbour(int hex, int direction) {
        return hex + ((hex & 1) == 0 ? EVEN_COLUMN_STEPS : ODD_COLUMN_STEPS)[direction];
    }

    public static int opposite(int direction) {
        return (direction + DIRECTIONS / 2) % DIRECTIONS;
    }

    public static int distance(int from, int to) {
        int across = x(to) - x(from);
        int down = y(to) - (x(to) >> 1) - y(from) + (x(from) >> 1);
        return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
    }

    /** Returns how many other hexes lie within a radius of one. */
    public static int countWithin(int radius) {
        return 3 * radius * (radius + 1);
    }

    /** Numbers the hexes around a centre, the nearest first, up to a radius of 8. */
    public static int around(int centre, int number) {
        return centre + ((centre & 1) == 0 ? AROUND_EVEN_COLUMN : AROUND_ODD_COLUMN)[number];
    }

    private static int[] spiral(int centre) {
        int[] steps = new int[countWithin(MAX_RADIUS)];
        int count = 0;
        int hex = centre;
        for (int radius = 1; radius <= MAX_RADIUS; radius++) {
            hex = neighbour(hex, 0);
            for (int step = 0; step < DIRECTIONS * radius; step++) {
                steps[count++] = hex - centre;
                hex = neighbour(hex, (2 + step / radius) % DIRECTIONS);
            }
        }
        return steps;
    }
}
