package dev.coffer.benchmarks.strings;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Interns every tag, key and value of a WML file from its bytes; the time is per token. */
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class InternBenchmark extends Settings {
    @Param({"Coffer", "JDK", "fastutil", "Coffer, chains", "Coffer, cuckoo"})
    public String library = "Coffer";

    private Tokens tokens;
    private Interner loaded;
    private int[] distinct;
    private int[] absent;

    @Setup
    public void prepare() {
        prepare(Tokens.fromEnvironment());
    }

    void prepare(Tokens stream) {
        tokens = stream;
        loaded = Interner.of(library);
        loaded.internAll(tokens);
        distinct = tokens.shuffledDistinct();
        absent = tokens.nearMisses();
    }

    /** Starts from no storage, so it pays for every growth. */
    @Benchmark
    public long freshLoad(Work work) {
        work.operations += tokens.count();
        return Interner.of(library).internAll(tokens);
    }

    @Benchmark
    public long allHits(Work work) {
        work.operations += tokens.count();
        return loaded.internAll(tokens);
    }

    /** Looks each distinct string up once, so no index gains from the stream's skew. */
    @Benchmark
    public long evenHits(Work work) {
        return lookUpAll(distinct, work);
    }

    @Benchmark
    public long misses(Work work) {
        return lookUpAll(absent, work);
    }

    private long lookUpAll(int[] bounds, Work work) {
        work.operations += bounds.length / 2;
        return loaded.lookUpAll(tokens.bytes, bounds);
    }
}
