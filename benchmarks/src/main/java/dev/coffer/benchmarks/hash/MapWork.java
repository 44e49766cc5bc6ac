package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.List;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/**
 * The base of the benchmarks on hash maps. Each cell averages four sizes across a doubling, so that
 * no load is favoured. A method's name says which {@link Workload.Kind} of work it does.
 */
// Filling the maps keeps the optimiser busy. HotSpot then compiles new code without profiling it,
// and in some runs never inlines a walk's lambda, whichever library it is for.
@Fork(value = 1, jvmArgsPrepend = "-XX:Tier3DelayOn=1000")
public abstract class MapWork extends Settings {
    /** The scoreboard also runs 2,000,000, with a larger heap. */
    @Param({"1000", "100000"})
    public int size;

    private List<Workload<?>> workloads = List.of();

    final void prepare(String benchmark, KeyType<?> type, Library library) {
        workloads = Workload.around(size, type, library, Workload.Kind.of(benchmark));
    }

    final long run(Work work) {
        return Workload.run(workloads, work);
    }
}
