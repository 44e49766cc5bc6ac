package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Hash maps. Each cell averages four sizes across a doubling, so that no load is favoured. */
public class MapBenchmark extends Settings {
    @Param({"long", "int", "String"})
    public String keys = "long";

    /** The scoreboard also runs 2,000,000, with a larger heap. */
    @Param({"1000", "100000"})
    public int size;

    @Param public Library library = Library.COFFER;

    private final List<Workload<?>> workloads = new ArrayList<>();

    @Setup
    public void prepare(BenchmarkParams params) {
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        Workload.Kind kind = Workload.Kind.valueOf(method.toUpperCase(Locale.ROOT));
        for (int entries : Workload.sizesAround(size)) {
            workloads.add(new Workload<>(KeyType.named(keys), library, entries, kind));
        }
    }

    @Benchmark
    public long hit(Work work) {
        return lookUp(work);
    }

    @Benchmark
    public long miss(Work work) {
        return lookUp(work);
    }

    @Benchmark
    public void insert(Work work, Blackhole sink) {
        for (Workload<?> workload : workloads) {
            sink.consume(workload.insert());
            work.operations += workload.size();
        }
    }

    @Benchmark
    public void churn(Work work) {
        for (Workload<?> workload : workloads) {
            workload.churn();
            work.operations += Workload.STEPS;
        }
    }

    @Benchmark
    public long iterate(Work work) {
        long sum = 0;
        for (Workload<?> workload : workloads) {
            sum += workload.iterate();
            work.operations += workload.entries();
        }
        return sum;
    }

    private long lookUp(Work work) {
        long sum = 0;
        for (Workload<?> workload : workloads) {
            sum += workload.lookUp();
            work.operations += Workload.STEPS;
        }
        return sum;
    }
}
