package dev.coffer.benchmarks.programs.voxels;

import dev.coffer.benchmarks.Settings;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A call loads 256 chunks, a million blocks, into a new world through their palettes, and spreads
 * the light of their lamps.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class VoxelsBenchmark extends Settings {
    @Param({"Coffer", "fastutil", "Eclipse", "libGDX", "JDK"})
    public String library = "Coffer";

    final Terrain terrain = new Terrain(8);

    @Benchmark
    public int voxelLight() {
        return loadWorld().spreadLight();
    }

    World loadWorld() {
        World world = World.of(library);
        terrain.chunks.forEach(world::load);
        return world;
    }
}
