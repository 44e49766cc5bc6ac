package dev.coffer.benchmarks.programs.voxels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final VoxelsBenchmark PROGRAM = new VoxelsBenchmark();
    private static final Map<Point, Integer> LIGHT = plainLight();

    private record Point(int x, int y, int z) {
        static Point of(long chunk, int index) {
            return new Point(
                    16 * Position.x(chunk) + index % 16,
                    16 * Position.y(chunk) + index / 256,
                    16 * Position.z(chunk) + index / 16 % 16);
        }

        List<Point> neighbours() {
            return List.of(
                    new Point(x - 1, y, z),
                    new Point(x + 1, y, z),
                    new Point(x, y - 1, z),
                    new Point(x, y + 1, z),
                    new Point(x, y, z - 1),
                    new Point(x, y, z + 1));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Point that && x == that.x && y == that.y && z == that.z;
        }

        @Override
        public int hashCode() {
            return (x * 131 + z) * 131 + y;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "Eclipse", "libGDX", "JDK"})
    void eachWorldKeepsItsBlocksAndIsLitAsAPlainOneIs(String library) {
        PROGRAM.library = library;
        World world = PROGRAM.loadWorld();
        assertEquals(LIGHT.size(), world.spreadLight());
        PROGRAM.terrain.chunks.forEach(
                (position, states) -> {
                    Chunk chunk = Objects.requireNonNull(world.chunkAt(position));
                    for (int index = 0; index < Chunk.BLOCKS; index++) {
                        assertEquals(states[index], chunk.state(index));
                        assertEquals(
                                (int) LIGHT.getOrDefault(Point.of(position, index), 0),
                                chunk.light[index]);
                    }
                });
    }

    @Test
    void palettesVaryAndLightReachesFar() {
        int[] sizes =
                PROGRAM.terrain.chunks.values().stream()
                        .mapToInt(states -> (int) Arrays.stream(states).distinct().count())
                        .sorted()
                        .toArray();
        assertTrue(sizes[0] < 4 && sizes[sizes.length - 1] > 50, Arrays.toString(sizes));
        assertTrue(LIGHT.size() > 100_000, LIGHT.size() + " blocks lit");
    }

    /** Lights the clear neighbours of each level's blocks, from the lamps down. */
    private static Map<Point, Integer> plainLight() {
        Set<Point> dark = new HashSet<>();
        List<Point> lamps = new ArrayList<>();
        PROGRAM.terrain.chunks.forEach(
                (position, states) -> {
                    for (int index = 0; index < Chunk.BLOCKS; index++) {
                        if (states[index] == Terrain.LAMP) {
                            lamps.add(Point.of(position, index));
                        } else if (Terrain.isClear(states[index])) {
                            dark.add(Point.of(position, index));
                        }
                    }
                });
        Map<Point, Integer> light = new HashMap<>();
        List<Point> wave = lamps;
        for (int level = World.LAMP_LIGHT; level > 0; level--) {
            List<Point> next = new ArrayList<>();
            for (Point point : wave) {
                light.put(point, level);
                point.neighbours().stream().filter(dark::remove).forEach(next::add);
            }
            wave = next;
        }
        return light;
    }
}
