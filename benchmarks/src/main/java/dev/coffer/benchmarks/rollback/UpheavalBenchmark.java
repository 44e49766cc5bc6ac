package dev.coffer.benchmarks.rollback;

import dev.coffer.benchmarks.Settings;
import dev.coffer.sequence.Bits;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Frames in which every row changes. The edits are timed too, since a log would slow those. */
@Fork(
        value = 2,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class UpheavalBenchmark extends Settings {
    @Param({"Coffer", "whole copies"})
    public String library = "Coffer";

    private Runnable edits = () -> {};
    private Past past = Past.of("Coffer", new Bits());
    private long frame;

    @Setup
    public void prepare() {
        World made = World.of("table, every row");
        edits = made.frame();
        past = made.past().apply(library);
        past.save(frame);
    }

    @Benchmark
    public void editAndSave() {
        edits.run();
        past.save(++frame);
    }

    @Benchmark
    public void editAndRestore() {
        edits.run();
        past.restore(frame);
    }
}
