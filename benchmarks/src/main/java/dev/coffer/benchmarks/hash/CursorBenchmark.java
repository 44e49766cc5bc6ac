package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Walks in a loop of the caller's own: Coffer's cursor, and fastutil's fast iterator. */
public class CursorBenchmark extends MapWork {
    @Param({"long", "int", "String"})
    public String keys = "long";

    @Param({"COFFER", "FASTUTIL"})
    public Library library = Library.COFFER;

    @Setup
    public void prepare(BenchmarkParams params) {
        prepare(params.getBenchmark(), KeyType.named(keys, KeyPattern.RANDOM), library);
    }

    @Benchmark
    public long cursorWalk(Work work) {
        return run(work);
    }
}
