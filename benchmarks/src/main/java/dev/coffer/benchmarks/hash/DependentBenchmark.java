package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Look-ups that each need the value of the last, so that none overlap. */
public class DependentBenchmark extends MapWork {
    @Param({"long", "int"})
    public String keys = "long";

    @Param({"random", "ids"})
    public String pattern = "random";

    @Param({"COFFER", "FASTUTIL", "ECLIPSE"})
    public Library library = Library.COFFER;

    @Setup
    public void prepare(BenchmarkParams params) {
        prepare(params.getBenchmark(), KeyType.named(keys, KeyPattern.titled(pattern)), library);
    }

    @Benchmark
    public long dependentHit(Work work) {
        return run(work);
    }
}
