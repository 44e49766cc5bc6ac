package dev.coffer.benchmarks.offheap;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.offheap.Allocator;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The off-heap list and deque of {@code int} beside their heap forms. Times are per element. */
// A call on 100,000 elements is so long that less would measure it before it is compiled.
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 60, timeUnit = TimeUnit.MILLISECONDS)
public class TwinSequenceBenchmark extends Settings {
    @Param({"1000", "100000"})
    public int size;

    @Param({TwinMemory.OFF_HEAP, TwinMemory.HEAP})
    public String library = TwinMemory.OFF_HEAP;

    private int[] indexes = {};
    private @Nullable Allocator allocator;

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private TwinSequences sequences;

    @Setup
    public void prepare() {
        indexes = new SplittableRandom(size).ints(size, 0, size).toArray();
        allocator = TwinMemory.open(library);
        sequences = TwinSequences.on(allocator);
        sequences.append(size);
        // The queue's elements wrap round, as they mostly do.
        sequences.enqueue(indexes);
        sequences.dequeue(size);
        sequences.enqueue(indexes);
    }

    @TearDown
    public void close() {
        TwinMemory.close(allocator);
    }

    /** Gives back a list's storage and fills it again, growth included. */
    @Benchmark
    public int append(Work work) {
        work.operations += size;
        sequences.list().release();
        sequences.append(size);
        return sequences.get(size - 1);
    }

    /** Clears and fills a list that has its storage, as a frame loop does. */
    @Benchmark
    public int refill(Work work) {
        work.operations += size;
        sequences.list().clear();
        sequences.append(size);
        return sequences.get(size - 1);
    }

    @Benchmark
    public int get(Work work) {
        work.operations += size;
        TwinSequences list = sequences;
        int sum = 0;
        for (int index : indexes) {
            sum += list.get(index);
        }
        return sum;
    }

    @Benchmark
    public int scan(Work work) {
        work.operations += size;
        TwinSequences list = sequences;
        int sum = 0;
        for (int index = 0; index < size; index++) {
            sum += list.get(index);
        }
        return sum;
    }

    /** Empties the deque and fills it again, as a frame's events do. */
    @Benchmark
    public int queue(Work work) {
        work.operations += size;
        int sum = sequences.dequeue(size);
        sequences.enqueue(indexes);
        return sum;
    }
}
