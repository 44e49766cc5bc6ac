package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What is timed on a hash map. Each cell averages four sizes across a doubling, so that no load is
 * favoured.
 */
// Filling the maps keeps the optimiser busy. HotSpot then compiles new code without profiling it,
// and in some runs never inlines a walk's lambda, whichever library it is for.
@Fork(value = 1, jvmArgsPrepend = "-XX:Tier3DelayOn=1000")
public abstract class MapOperations extends Settings {
    /** The scoreboard also runs 2,000,000, with a larger heap. */
    @Param({"1000", "100000"})
    public int size;

    private final List<Workload<?>> workloads = new ArrayList<>();

    /** Returns a new {@code LongLongMap}, for a suite in another package to compare with. */
    protected static Contender<long[]> cofferOfLongs() {
        return LongContenders.empty(Library.COFFER);
    }

    /** Gets maps with {@code long} keys ready for the benchmark of this name. */
    protected final void prepareLongs(String benchmark, Supplier<Contender<long[]>> emptyMap) {
        prepare(benchmark, new KeyType<>(KeyType::longs, _ -> emptyMap.get()), Library.COFFER);
    }

    final void prepare(String benchmark, KeyType<?> type, Library library) {
        String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
        Workload.Kind kind = Workload.Kind.valueOf(method.toUpperCase(Locale.ROOT));
        for (int entries : Workload.sizesAround(size)) {
            workloads.add(new Workload<>(type, library, entries, kind));
        }
    }

    @Benchmark
    public long hit(Work work) {
        return lookUp(workloads, work);
    }

    @Benchmark
    public long miss(Work work) {
        return lookUp(workloads, work);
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

    static long lookUp(List<Workload<?>> workloads, Work work) {
        long sum = 0;
        for (Workload<?> workload : workloads) {
            sum += workload.lookUp();
            work.operations += Workload.STEPS;
        }
        return sum;
    }
}
