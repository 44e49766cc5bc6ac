package dev.coffer.benchmarks.programs.entities;

import dev.coffer.benchmarks.Settings;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** A call runs ten ticks of a {@link Game} whose population has settled at about 10,000. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class EntitiesBenchmark extends Settings {
    private static final int TICKS_A_CALL = 10;

    /** As long as the longest life. */
    private static final int TICKS_TO_SETTLE = 100;

    @Param({"Coffer", "fastutil", "Eclipse", "libGDX", "JDK"})
    public String library = "Coffer";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private Game game;

    /** The population, and counts since the start. The last is a sum of who died when. */
    public record Totals(long population, long contacts, long hits, long deathSum) {}

    @Setup
    public void prepare() {
        game = Game.of(library);
        run(TICKS_TO_SETTLE);
    }

    @Benchmark
    public Totals entityTick() {
        return run(TICKS_A_CALL);
    }

    private Totals run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            game.tick();
        }
        return game.totals();
    }
}
