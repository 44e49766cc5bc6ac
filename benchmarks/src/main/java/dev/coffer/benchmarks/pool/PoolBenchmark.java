package dev.coffer.benchmarks.pool;

import dev.coffer.algorithm.Permutations;
import dev.coffer.benchmarks.Settings;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One operation acquires an object, writes and reads it, and frees it. libGDX's pool does not
 * notice a double free or a stranger; Coffer's refuses both.
 */
@OperationsPerInvocation(PoolBenchmark.LOANS)
public class PoolBenchmark extends Settings {
    static final int LOANS = 10_000;
    static final int BURST = 100;

    /** Coffer's plain column lends the same class as libGDX. */
    @Param({"Coffer", "Coffer, Pooled", "libGDX"})
    public String library = "Coffer";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    PoolContender pool;

    /** A pool with many objects out, and the order in which those die. */
    @State(Scope.Thread)
    public static class Crowd {
        final int[] deaths = IntStream.range(0, LOANS).toArray();

        @SuppressWarnings("NullAway.Init") // JMH calls fill first.
        PoolContender pool;

        @Setup
        public void fill(PoolBenchmark benchmark) {
            pool = PoolContender.empty(benchmark.library, LOANS);
            for (int index = 0; index < LOANS; index++) {
                pool.acquire(index, index);
            }
            Permutations.shuffle(deaths, 0, LOANS, 1);
        }
    }

    @Setup
    public void prepare() {
        pool = PoolContender.empty(library, BURST);
    }

    /** A call makes only one loan, since the JIT can fold a loop of them into nothing. */
    @Benchmark
    @OperationsPerInvocation(1)
    public int oneAtATime() {
        return pool.borrow(BURST);
    }

    /** Acquires a hundred objects, and frees them in the same order. */
    @Benchmark
    public long burst() {
        long sum = 0;
        for (int start = 0; start < LOANS; start += BURST) {
            for (int index = 0; index < BURST; index++) {
                pool.acquire(index, start + index);
            }
            for (int index = 0; index < BURST; index++) {
                sum += pool.free(index);
            }
        }
        return sum;
    }

    /** Frees a random hundred of ten thousand objects, and acquires as many in their places. */
    @Benchmark
    public long atRandom(Crowd crowd) {
        long sum = 0;
        for (int start = 0; start < LOANS; start += BURST) {
            for (int index = start; index < start + BURST; index++) {
                sum += crowd.pool.free(crowd.deaths[index]);
            }
            for (int index = start; index < start + BURST; index++) {
                crowd.pool.acquire(crowd.deaths[index], index);
            }
        }
        return sum;
    }
}
