package dev.coffer.benchmarks.table;

import dev.coffer.algorithm.Permutations;
import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.GarbageProfiler;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * 100,000 units with random ids, four to a hex on average, and initiatives that tie now and then.
 */
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 10, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class TableBenchmark extends Settings {
    private static final int BATCH = 1000;
    static final int SCANNED = 100;

    @Param({"Coffer", "fastutil", "CQEngine"})
    public String library = "Coffer";

    int size = 100_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private int[] ids = {};
    private int[] hexes = {};
    private int[] initiatives = {};
    private int[] shuffled = {};

    /** The ids in another order, so that picking one costs no cache miss. */
    private int[] wantedIds = {};

    private int start;

    /** An army that is filled once, and has grown old. */
    @State(Scope.Thread)
    public static class Filled {
        @SuppressWarnings("NullAway.Init") // JMH calls fill first.
        Army army;

        @Setup
        public void fill(TableBenchmark benchmark) {
            army = benchmark.shuffledArmy();
            System.gc();
        }
    }

    /** An army that is filled anew for each call, outside the timing. */
    @State(Scope.Thread)
    public static class Refilled {
        @SuppressWarnings("NullAway.Init") // JMH calls fill first.
        Army army;

        @Setup(Level.Invocation)
        public void fill(TableBenchmark benchmark) {
            GarbageProfiler.pause();
            army = benchmark.shuffledArmy();
            GarbageProfiler.resume();
        }
    }

    /** Returns what JOL finds for each row of a library's army. */
    public static double bytesPerRow(String library) {
        TableBenchmark benchmark = new TableBenchmark();
        benchmark.library = library;
        benchmark.prepare();
        return Footprint.perElement(
                benchmark.size,
                rows -> (rows == 0 ? Army.empty(library, 0) : benchmark.filled()).storage());
    }

    @Setup
    public void prepare() {
        ids = random.ints().distinct().limit(size).toArray();
        hexes = random.ints(size, 0, size / 4).toArray();
        initiatives = random.ints(size, 0, size).toArray();
        shuffled = IntStream.range(0, size).toArray();
        Permutations.shuffle(shuffled, 0, size, 1);
        wantedIds = IntStream.of(shuffled).map(number -> ids[number]).toArray();
    }

    /** Makes an army for its size, where its library can be told that, and fills it. */
    @Benchmark
    public int insert(Work work) {
        work.operations += size;
        return filled().size();
    }

    @Benchmark
    public long findById(Filled filled, Work work) {
        Army army = filled.army;
        long sum = 0;
        for (int i = nextBatch(work), end = i + BATCH; i < end; i++) {
            sum += army.hexOf(wantedIds[i]);
        }
        return sum;
    }

    @Benchmark
    public long findByHex(Filled filled, Work work) {
        Army army = filled.army;
        long sum = 0;
        for (int i = nextBatch(work), end = i + BATCH; i < end; i++) {
            sum += army.idsAt(shuffled[i] / 4);
        }
        return sum;
    }

    @Benchmark
    public void changeHex(Filled filled, Work work) {
        Army army = filled.army;
        for (int i = nextBatch(work), end = i + BATCH; i < end; i++) {
            army.setHex(i, random.nextInt(size / 4));
        }
    }

    @Benchmark
    public void changeInitiative(Filled filled, Work work) {
        Army army = filled.army;
        for (int i = nextBatch(work), end = i + BATCH; i < end; i++) {
            army.setInitiative(i, random.nextInt(size));
        }
    }

    @Benchmark
    public long scanHundred(Filled filled, Work work) {
        Army army = filled.army;
        long sum = 0;
        for (int i = nextBatch(work), end = i + BATCH; i < end; i++) {
            sum += army.scan(shuffled[i], SCANNED);
        }
        return sum;
    }

    /** Empties a full army in a random order. */
    @Benchmark
    public int remove(Refilled refilled, Work work) {
        for (int number = 0; number < size; number++) {
            refilled.army.remove(number);
        }
        work.operations += size;
        return refilled.army.size();
    }

    Army filled() {
        Army army = Army.empty(library, size);
        for (int number = 0; number < size; number++) {
            army.insert(number, ids[number], hexes[number], initiatives[number]);
        }
        return army;
    }

    /** Its numbers run through the units at random, so that picking one costs no cache miss. */
    Army shuffledArmy() {
        Army army = filled();
        army.renumber(shuffled);
        return army;
    }

    static CofferArmy cofferArmy() {
        TableBenchmark benchmark = new TableBenchmark();
        benchmark.prepare();
        return (CofferArmy) benchmark.filled();
    }

    private int nextBatch(Work work) {
        work.operations += BATCH;
        start = (start + BATCH) % size;
        return start;
    }
}
