package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;

/** The five operations that every hash map is timed on. */
public abstract class MapOperations extends MapWork {
    /** Returns a new {@code LongLongMap}, for a suite in another package to compare with. */
    protected static Contender<long[]> cofferOfLongs() {
        return LongContenders.empty(Library.COFFER);
    }

    /** Gets maps with {@code long} keys ready for the benchmark of this name. */
    protected final void prepareLongs(String benchmark, Supplier<Contender<long[]>> emptyMap) {
        prepare(benchmark, KeyType.randomLongs(emptyMap), Library.COFFER);
    }

    @Benchmark
    public long hit(Work work) {
        return run(work);
    }

    @Benchmark
    public long miss(Work work) {
        return run(work);
    }

    @Benchmark
    public long insert(Work work) {
        return run(work);
    }

    @Benchmark
    public long churn(Work work) {
        return run(work);
    }

    @Benchmark
    public long iterate(Work work) {
        return run(work);
    }
}
