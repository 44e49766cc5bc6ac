package dev.coffer.benchmarks.programs.voxels;

/** Packs the three coordinates of a block or a chunk, none negative, into a {@code long}. */
final class Position {
    private static final int BITS = 20;
    private static final int MASK = (1 << BITS) - 1;

    /** What to add to a position to reach each of its neighbours. */
    static final long[] STEPS = {
        pack(1, 0, 0), -pack(1, 0, 0), pack(0, 1, 0), -pack(0, 1, 0), pack(0, 0, 1), -pack(0, 0, 1)
    };

    private Position() {}

    static long pack(int x, int y, int z) {
        return (long) x << (2 * BITS) | (long) z << BITS | y;
    }

    static int x(long position) {
        return (int) (position >>> (2 * BITS));
    }

    static int y(long position) {
        return (int) position & MASK;
    }

    static int z(long position) {
        return (int) (position >>> BITS) & MASK;
    }

    /** Returns the position of the chunk that holds a block. */
    static long chunkOf(long block) {
        return (block & ~pack(15, 15, 15)) >>> 4;
    }

    /** Returns a block's index within its chunk. */
    static int indexOf(long block) {
        return (y(block) & 15) << 8 | (z(block) & 15) << 4 | (x(block) & 15);
    }

    /** Returns a distinct key for each position, for maps that rely on a key's low bits. */
    static long scrambled(long position) {
        return Long.rotateLeft(position * 0x9E3779B97F4A7C15L, 24);
    }
}
