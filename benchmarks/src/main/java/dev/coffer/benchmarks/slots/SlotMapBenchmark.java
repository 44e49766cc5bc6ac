package dev.coffer.benchmarks.slots;

import dev.coffer.algorithm.Permutations;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Both maps are presized, and have turned over several times before they are measured. So slots are
 * in no order, and the ids that are live have gaps, as in a game that has run for a while.
 */
public class SlotMapBenchmark extends Settings {
    /** So many random picks are too many for a branch predictor to learn. */
    private static final int PICKS = 1 << 17;

    @Param({"1000", "100000"})
    public int size;

    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private Registry registry;

    private Object[] values = {};
    private long[] ids = {};
    private int[] picks = {};

    /** Shuffles of all the values' numbers, one after the other. */
    private int[] shuffles = {};

    private int shuffleStart;

    /** Empties the map before each call, outside the timing. */
    @State(Scope.Thread)
    public static class Emptied {
        @Setup(Level.Invocation)
        public void empty(SlotMapBenchmark benchmark) {
            benchmark.removeAll();
        }
    }

    /** Fills the map before each call, outside the timing. */
    @State(Scope.Thread)
    public static class Refilled {
        @Setup(Level.Invocation)
        public void fill(SlotMapBenchmark benchmark) {
            benchmark.insertAll();
        }
    }

    @Setup
    public void prepare() {
        Random random = new Random(size);
        registry = Registry.withRoomFor(library, size);
        values = IntStream.range(0, size).mapToObj(number -> new int[] {number}).toArray();
        ids = new long[size];
        picks = random.ints(PICKS, 0, size).toArray();
        shuffles =
                IntStream.range(0, Math.ceilDiv(PICKS, size) * size).map(i -> i % size).toArray();
        for (int from = 0; from < shuffles.length; from += size) {
            Permutations.shuffle(shuffles, from, from + size, random.nextLong());
        }
        insertAll();
        random.ints(4L * size, 0, size).forEach(this::replace);
    }

    @Benchmark
    public int insert(Emptied emptied, Work work) {
        insertAll();
        work.operations += size;
        return registry.size();
    }

    /** Counts the right answers, without touching the values themselves. */
    @Benchmark
    @SuppressWarnings("ReferenceEquality")
    public int get(Work work) {
        int right = 0;
        for (int pick : picks) {
            right += registry.get(ids[pick]) == values[pick] ? 1 : 0;
        }
        work.operations += PICKS;
        return right;
    }

    @Benchmark
    public int remove(Refilled refilled, Work work) {
        work.operations += size;
        return removeAll();
    }

    /** Removes a random entry and inserts another. */
    @Benchmark
    public int churn(Work work) {
        for (int pick : picks) {
            replace(pick);
        }
        work.operations += PICKS;
        return registry.size();
    }

    private void replace(int number) {
        ids[number] = registry.insert(registry.remove(ids[number]));
    }

    private void insertAll() {
        for (int number = registry.size(); number < size; number++) {
            ids[number] = registry.insert(values[number]);
        }
    }

    private int removeAll() {
        int count = registry.size();
        shuffleStart = (shuffleStart + size) % shuffles.length;
        for (int i = 0; i < count; i++) {
            registry.remove(ids[shuffles[shuffleStart + i]]);
        }
        return count - registry.size();
    }
}
