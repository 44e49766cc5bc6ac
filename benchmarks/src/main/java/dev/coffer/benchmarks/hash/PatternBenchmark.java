package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Maps whose keys are neither random nor consecutive. */
public class PatternBenchmark extends MapWork {
    @Param({"long", "int"})
    public String keys = "long";

    @Param({"ids with gaps", "sliding window", "2D", "3D"})
    public String pattern = "ids with gaps";

    @Param({"COFFER", "FASTUTIL", "HPPC", "ECLIPSE"})
    public Library library = Library.COFFER;

    @Setup
    public void prepare(BenchmarkParams params) {
        prepare(params.getBenchmark(), KeyType.named(keys, KeyPattern.titled(pattern)), library);
    }

    @Benchmark
    public long hit(Work work) {
        return run(work);
    }

    @Benchmark
    public long insert(Work work) {
        return run(work);
    }
}
