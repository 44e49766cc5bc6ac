package dev.coffer.benchmarks.intrusive;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Unlinks elements that the caller holds, picked at random, and appends each again. */
public class RequeueBenchmark extends Settings {
    private static final int BATCH = 1 << 10;
    private static final int PICKS = 1 << 20;

    @Param({"Coffer", "fastutil", "JDK"})
    public String library = "Coffer";

    @Param({"1000", "100000", "1000000"})
    public int size;

    /** Where Coffer's elements have their link. The rivals do the same in both cases. */
    @Param({"inherited", "field"})
    public String link = "inherited";

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    Lineup lineup;

    private int[] picks = {};
    private int start;

    /** Returns what the links or the set add to a plain element and its place in an array. */
    public static double bytesPerElement(String library, String link, int size) {
        return Footprint.perElement(size, count -> Lineup.of(library, link, count))
                - Footprint.perElement(
                        size, count -> Stream.generate(Object::new).limit(count).toArray());
    }

    @Setup
    public void prepare() {
        picks = new SplittableRandom(1).ints(PICKS, 0, size).toArray();
        lineup = Lineup.of(library, link, size);
        // Long-lived objects are in the old generation, where G1 charges most for a write.
        System.gc();
    }

    @Benchmark
    public void requeue(Work work) {
        work.operations += BATCH;
        Lineup units = lineup;
        for (int pick = start, end = start + BATCH; pick < end; pick++) {
            units.requeue(picks[pick]);
        }
        start = (start + BATCH) % PICKS;
    }

    @Benchmark
    public void moveToBack(Work work) {
        work.operations += BATCH;
        Lineup units = lineup;
        for (int pick = start, end = start + BATCH; pick < end; pick++) {
            units.moveToBack(picks[pick]);
        }
        start = (start + BATCH) % PICKS;
    }
}
