package dev.coffer.benchmarks.slots;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.GarbageProfiler;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Objects under generated ids: a slot map beside a hash map with a counter. */
public class SlotMapBenchmark extends Settings {
    @Param({"1000", "100000"})
    public int size;

    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    Population population;

    private long[] wanted = {};

    /** A map that is emptied before each call, outside the timing. */
    @State(Scope.Thread)
    public static class Emptied {
        @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
        private Population population;

        @Setup(Level.Invocation)
        public void prepare(SlotMapBenchmark benchmark) {
            GarbageProfiler.pause();
            population = benchmark.population;
            population.removeAll();
            GarbageProfiler.resume();
        }
    }

    /** A map that is filled before each call, outside the timing. */
    @State(Scope.Thread)
    public static class Refilled {
        @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
        private Population population;

        @Setup(Level.Invocation)
        public void prepare(SlotMapBenchmark benchmark) {
            GarbageProfiler.pause();
            population = benchmark.population;
            population.insertAll();
            GarbageProfiler.resume();
        }
    }

    public static double bytesPerEntry(String library, int size) {
        return Footprint.perElement(
                size,
                count -> {
                    Registry registry = Registry.withRoomFor(library, count);
                    IntStream.range(0, count).forEach(_ -> registry.insert(library));
                    return registry;
                });
    }

    @Setup
    public void prepare() {
        population = new Population(library, size);
        wanted = IntStream.of(population.picks).mapToLong(pick -> population.ids[pick]).toArray();
        // A long-lived map is in the old generation, where storing a reference costs more.
        System.gc();
    }

    @Benchmark
    public void insert(Emptied emptied, Work work) {
        work.operations += emptied.population.insertAll();
    }

    /** Counts how often one value comes up, so that each is fetched but none is touched. */
    @Benchmark
    @SuppressWarnings("ReferenceEquality")
    public int get(Work work) {
        Registry registry = population.registry;
        Object first = population.values[0];
        int count = 0;
        for (long id : wanted) {
            count += registry.get(id) == first ? 1 : 0;
        }
        work.operations += wanted.length;
        return count;
    }

    @Benchmark
    public void remove(Refilled refilled, Work work) {
        work.operations += refilled.population.removeAll();
    }

    /** Removes a random entry and inserts another. */
    @Benchmark
    public void churn(Work work) {
        for (int pick : population.picks) {
            population.replace(pick);
        }
        work.operations += Population.PICKS;
    }
}
