package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Every library's hash maps, on random keys. */
public class MapBenchmark extends MapOperations {
    @Param({"long", "int", "String"})
    public String keys = "long";

    @Param public Library library = Library.COFFER;

    @Setup
    public void prepare(BenchmarkParams params) {
        prepare(params.getBenchmark(), KeyType.named(keys), library);
    }
}
