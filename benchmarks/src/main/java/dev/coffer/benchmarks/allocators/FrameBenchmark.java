package dev.coffer.benchmarks.allocators;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.memory.Budget;
import dev.coffer.offheap.LinearAllocator;
import java.lang.foreign.Arena;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Allocates a frame's blocks of 64 bytes and frees them all, each library in its cheapest way. */
public class FrameBenchmark extends Settings {
    static final int BLOCKS = 1000;

    @Param({"Coffer", "Arena", "malloc", "jemalloc"})
    public String library = "Coffer";

    final long[] addresses = new long[BLOCKS];

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private LinearAllocator linear;

    private Runnable frame = () -> {};

    @Setup
    public void prepare() {
        linear = new LinearAllocator(Budget.root("benchmark"), 64 * BLOCKS);
        if (library.endsWith("malloc")) {
            Heap heap = Heap.of(library, BLOCKS, () -> linear);
            frame = () -> oneByOne(heap);
        } else {
            frame = library.equals("Arena") ? this::inOneArena : this::untilReset;
        }
    }

    @TearDown
    public void finish() {
        linear.close();
    }

    @Benchmark
    public void linear(Work work) {
        work.operations += BLOCKS;
        frame.run();
    }

    private void untilReset() {
        LinearAllocator allocator = linear;
        for (int number = 0; number < BLOCKS; number++) {
            addresses[number] = allocator.addressOf(allocator.allocateBlock(64));
        }
        allocator.reset();
    }

    private void inOneArena() {
        try (Arena arena = Arena.ofConfined()) {
            for (int number = 0; number < BLOCKS; number++) {
                addresses[number] = arena.allocate(64, 16).address();
            }
        }
    }

    private void oneByOne(Heap heap) {
        for (int number = 0; number < BLOCKS; number++) {
            addresses[number] = heap.allocate(number, 64);
        }
        for (int number = 0; number < BLOCKS; number++) {
            heap.free(number);
        }
    }
}
