package dev.coffer.benchmarks.rollback;

import dev.coffer.benchmarks.Settings;
import dev.coffer.sequence.Bits;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Saves a frame, sums it and restores the one before. The frame's own edits are not timed. */
@Fork(
        value = 2,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class RollbackBenchmark extends Settings {
    @Param({"Coffer", "whole copies"})
    public String library = "Coffer";

    @Param({
        "table, one column",
        "table, mixed",
        "table, every row",
        "list",
        "hash map",
        "tree map",
        "slot map",
        "heap",
        "node pool",
        "bit set"
    })
    public String world = "list";

    private Runnable edits = () -> {};
    private Past past = Past.of("Coffer", new Bits());
    private long frame;

    /**
     * Returns the bytes that all frames take for each element, once the ring has gone round twice.
     */
    public static double bytesOf(String library, String world) {
        RollbackBenchmark benchmark = new RollbackBenchmark();
        benchmark.library = library;
        benchmark.world = world;
        benchmark.prepare();
        for (int turn = 0; turn < 2 * Past.DEPTH; turn++) {
            benchmark.play();
            benchmark.saveSumAndRestore();
        }
        return (double) benchmark.past.bytes() / World.SIZE;
    }

    @Setup
    public void prepare() {
        World made = World.of(world);
        edits = made.frame();
        past = made.past().apply(library);
        past.save(frame);
    }

    @Setup(Level.Invocation)
    public void play() {
        past.restore(frame);
        edits.run();
    }

    @Benchmark
    public long saveSumAndRestore() {
        past.save(++frame);
        long checksum = past.checksum();
        past.restore(frame - 1);
        return checksum;
    }
}
