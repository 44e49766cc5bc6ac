package dev.coffer.benchmarks.rollback;

import dev.coffer.benchmarks.Settings;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Makes one frame's edits, to a table that a history tracks and to one that none does. */
@Fork(
        value = 2,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class EditsBenchmark extends Settings {
    @Param({"Coffer", "untracked"})
    public String library = "Coffer";

    @Param({"table, one column", "table, mixed"})
    public String world = "table, one column";

    private Runnable edits = () -> {};
    private @Nullable Past past;
    private long frame;

    @Setup
    public void prepare() {
        World made = World.of(world);
        edits = made.frame();
        past = library.equals("Coffer") ? made.past().apply(library) : null;
    }

    @Setup(Level.Invocation)
    public void save() {
        if (past != null) {
            past.save(frame++);
        }
    }

    @Benchmark
    public void edit() {
        edits.run();
    }
}
