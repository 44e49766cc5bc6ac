package dev.coffer.benchmarks.order;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Linked sets and maps beside fastutil's. The library "JDK" and the type "long set" can be asked
 * for too.
 */
@Warmup(iterations = 3, time = 120, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class LinkedBenchmark extends Settings {
    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @Param({"int map", "String set"})
    public String of = "int map";

    @Param({Crowd.TINY, "1000", "100000"})
    public String size = Crowd.TINY;

    @SuppressWarnings("NullAway.Init")
    private Crowd<?> crowd;

    private int entries;

    @Setup
    public void prepare() {
        crowd = Crowd.of(of, library, size);
        entries = crowd.entries();
    }

    @Benchmark
    public void build(Work work) {
        crowd.build();
        work.operations += entries;
    }

    @Benchmark
    public long hit(Work work) {
        work.operations += Crowd.OPERATIONS;
        return crowd.lookUp(true);
    }

    @Benchmark
    public long miss(Work work) {
        work.operations += Crowd.OPERATIONS;
        return crowd.lookUp(false);
    }

    @Benchmark
    public void move(Work work) {
        crowd.move();
        work.operations += Crowd.OPERATIONS;
    }

    @Benchmark
    public void cycle(Work work) {
        crowd.cycle();
        work.operations += Crowd.OPERATIONS;
    }

    @Benchmark
    public long walk(Work work) {
        work.operations += entries;
        return crowd.walk();
    }
}
