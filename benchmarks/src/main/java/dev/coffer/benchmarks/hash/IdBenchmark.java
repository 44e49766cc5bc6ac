package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Maps whose keys come from a counter. */
public class IdBenchmark extends MapOperations {
    @Param({"long", "int"})
    public String keys = "long";

    @Param({"COFFER", "FASTUTIL", "HPPC", "ECLIPSE", "JDK"})
    public Library library = Library.COFFER;

    @Setup
    public void prepare(BenchmarkParams params) {
        prepare(params.getBenchmark(), KeyType.named(keys, KeyPattern.IDS), library);
    }

    @Benchmark
    public long hitInOrder(Work work) {
        return run(work);
    }
}
