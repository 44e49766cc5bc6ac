package dev.coffer.benchmarks.skirmish;

import dev.coffer.benchmarks.Settings;
import dev.coffer.examples.skirmish.Battle;
import dev.coffer.examples.skirmish.MeasuredFrames;
import dev.coffer.examples.skirmish.Scenario;
import dev.coffer.examples.skirmish.world.UnitTypes;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The first four turns of a battle, frame by frame, from the same start each time. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g"})
public class SkirmishBenchmark extends Settings {
    @Param({"1000", "10000", "100000"})
    public int units;

    @SuppressWarnings("NullAway.Init")
    private Battle battle;

    @Setup
    public void setUp() throws IOException {
        Budget budget = Budget.root("skirmish");
        Scenario scenario = new Scenario(UnitTypes.builtIn(budget), units, 1);
        for (int round = 0; round < 5; round++) {
            MeasuredFrames.warmUp(scenario);
        }
        battle = new Battle(scenario, budget);
    }

    @Benchmark
    public Battle turns() {
        battle.rollBack();
        for (int turn = 0; turn < Battle.TURNS_PER_SAVE; turn++) {
            battle.playTurn();
        }
        return battle;
    }

    @TearDown
    public void tearDown() {
        battle.close();
    }
}
