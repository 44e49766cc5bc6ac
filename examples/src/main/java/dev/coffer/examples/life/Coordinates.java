package dev.coffer.examples.life;

/**
 * Packs two {@code int} coordinates into a {@code long}. The packing is linear, so the sum of a
 * packed cell and a packed offset is the packed neighbour, on either side of zero.
 */
final class Coordinates {
    private Coordinates() {}

    static long pack(int x, int y) {
        return ((long) y << Integer.SIZE) + x;
    }

    static int x(long packed) {
        return (int) packed;
    }

    static int y(long packed) {
        // A negative x has borrowed one from the upper half.
        return (int) ((packed - x(packed)) >> Integer.SIZE);
    }
}
