package dev.coffer.benchmarks.allocators;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.memory.Budget;
import dev.coffer.offheap.GeneralAllocator;
import dev.coffer.offheap.PoolAllocator;
import dev.coffer.offheap.RecordedAllocator;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Frees a block and allocates another: of one size in a pool, or of mixed sizes in the general
 * allocator.
 */
public class ChurnBenchmark extends Settings {
    @Param({"pool", "general"})
    public String allocator = "pool";

    @Param({"Coffer", "Arena", "malloc", "jemalloc"})
    public String library = "Coffer";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    Trace trace;

    @SuppressWarnings("NullAway.Init")
    Heap heap;

    /**
     * Returns the nanoseconds of the slowest step of the mixed trace, the clock's own cost
     * included. Each step counts by its best time in several runs, which leaves out interrupts and
     * pauses.
     */
    public static long worstStep(String library) {
        ChurnBenchmark benchmark = new ChurnBenchmark();
        benchmark.allocator = "general";
        benchmark.library = library;
        long[] best = new long[Trace.STEPS];
        Arrays.fill(best, Long.MAX_VALUE);
        for (int run = 0; run < 10; run++) {
            benchmark.prepare();
            for (int step = 0; step < Trace.STEPS; step++) {
                long start = System.nanoTime();
                benchmark.trace.step(benchmark.heap, step);
                best[step] = Math.min(best[step], System.nanoTime() - start);
            }
            benchmark.finish();
        }
        return LongStream.of(best).max().orElseThrow();
    }

    @Setup
    public void prepare() {
        boolean pooled = allocator.equals("pool");
        Budget budget = Budget.root("benchmark");
        trace = pooled ? Trace.ofOneSize() : Trace.ofAGame();
        heap =
                Heap.of(
                        library,
                        trace.blocks(),
                        () -> {
                            RecordedAllocator coffer =
                                    pooled
                                            ? new PoolAllocator(budget, 64, trace.blocks())
                                            : new GeneralAllocator(budget, 64 << 20);
                            coffer.ensureBlocks(trace.blocks());
                            return coffer;
                        });
        trace.fill(heap);
    }

    @TearDown
    public void finish() {
        trace.empty(heap);
    }

    @Benchmark
    public long freeAndAllocate(Work work) {
        work.operations += Trace.STEPS;
        return trace.play(heap);
    }
}
