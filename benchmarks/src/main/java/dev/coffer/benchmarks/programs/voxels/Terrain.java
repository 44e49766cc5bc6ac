package dev.coffer.benchmarks.programs.voxels;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The blocks of a world, as its generator hands them over: hills of stone and ore with caves and
 * lamps in them, and ruins on top. A block's state is one of 27,000 numbers, of which a chunk has
 * from one to about sixty.
 */
final class Terrain {
    static final int AIR = 0;
    static final int LAMP = 7_931;

    /** Far from zero, so that no neighbour has a negative coordinate. */
    static final int FIRST_CHUNK = 1_000;

    private static final int STONE = 1;
    private static final int SOIL = 10;
    private static final int STATES = 27_000;
    private static final int HEIGHT_IN_CHUNKS = 4;

    /** The states of each chunk's blocks, by the chunk's position. */
    final Map<Long, int[]> chunks = new LinkedHashMap<>();

    private final SplittableRandom random = new SplittableRandom(2);
    private final int[] ores = random.ints(12, 2, STATES).toArray();
    private final int[] masonry = random.ints(48, 2, STATES).toArray();

    Terrain(int sideInChunks) {
        int side = 16 * sideInChunks;
        int first = 16 * FIRST_CHUNK;
        for (int x = 0; x < side; x++) {
            for (int z = 0; z < side; z++) {
                int ground = (int) (40 + 6 * Math.sin(x / 13.0) + 5 * Math.cos(z / 17.0));
                for (int y = 0; y < 16 * HEIGHT_IN_CHUNKS; y++) {
                    long block = Position.pack(first + x, first + y, first + z);
                    int[] states =
                            chunks.computeIfAbsent(
                                    Position.chunkOf(block), _ -> new int[Chunk.BLOCKS]);
                    states[Position.indexOf(block)] =
                            y < ground ? below(x, y, z, ground - y) : above(x, z, y - ground);
                }
            }
        }
    }

    /** Air and an eighth of the other states let light through. */
    static boolean isClear(int state) {
        return (state & 7) == 0;
    }

    private int below(int x, int y, int z, int depth) {
        if (Math.sin(x / 5.0) + Math.sin(y / 4.0) + Math.sin(z / 6.0) > 1.1) {
            return random.nextInt(600) == 0 ? LAMP : AIR;
        }
        if (depth <= 3) {
            return SOIL;
        }
        return random.nextInt(6) == 0 ? anyOf(ores) : STONE;
    }

    private int above(int x, int z, int height) {
        boolean inRuin = x % 40 < 20 && z % 40 < 20 && height < 8;
        if (inRuin && random.nextInt(3) == 0) {
            return anyOf(masonry);
        }
        return height == 0 && random.nextInt(150) == 0 ? LAMP : AIR;
    }

    private int anyOf(int[] states) {
        return states[random.nextInt(states.length)];
    }
}
