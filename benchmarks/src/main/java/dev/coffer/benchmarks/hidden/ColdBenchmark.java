package dev.coffer.benchmarks.hidden;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A thousand small containers, each visited once in random order after the caches were emptied, as
 * a frame finds them. The time is for one visit.
 */
@OperationsPerInvocation(ColdBenchmark.CONTAINERS)
public class ColdBenchmark extends Settings {
    static final int CONTAINERS = 1000;

    private static final int LEAST_SIZE = 4;
    private static final int GREATEST_SIZE = 28;

    /** More than twice the last cache of the machine that gave the published figures. */
    private static final int EVICTION_BYTES = 256 << 20;

    private static final int LONGS_IN_A_LINE = 8;
    private static final int WARM_UP_ROUNDS = 1000;

    @Param public Library library = Library.COFFER;

    /** The keys of the maps. */
    @Param({"spaced", "random"})
    public String pattern = "spaced";

    private final int[] sizes =
            new SplittableRandom(1).ints(CONTAINERS, LEAST_SIZE, GREATEST_SIZE + 1).toArray();

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private SmallContainers<?> lists;

    @SuppressWarnings("NullAway.Init")
    private SmallContainers<?> maps;

    private long[] ballast = {};
    private int round;

    public static double bytesPerListElement(Library library) {
        return SmallLists.of(library, new ColdBenchmark().sizes).bytesPerElement();
    }

    public static double bytesPerMapEntry(Library library) {
        return SmallMaps.of(library, new ColdBenchmark().sizes, SmallMaps::randomKey)
                .bytesPerElement();
    }

    /** Evictions leave time for only a few calls in JMH's warm-up, too few for the JIT. */
    @Setup
    public void prepare() {
        fill();
        for (int warmUp = 0; warmUp < WARM_UP_ROUNDS; warmUp++) {
            smallLists();
            smallMaps();
        }
        ballast = new long[EVICTION_BYTES / Long.BYTES];
    }

    /** Writes to every line of the ballast, since a cache may let mere reads stream past it. */
    @Setup(Level.Invocation)
    public void evict() {
        long[] lines = ballast;
        for (int index = 0; index < lines.length; index += LONGS_IN_A_LINE) {
            lines[index]++;
        }
    }

    /** Sums a list of {@code int}, and appends the sum in place of its last element. */
    @Benchmark
    public long smallLists() {
        return lists.visitAll(round++);
    }

    /** Adds to one entry of a map from {@code long} to {@code long}. */
    @Benchmark
    public long smallMaps() {
        return maps.visitAll(round++);
    }

    void fill() {
        lists = SmallLists.of(library, sizes);
        maps =
                SmallMaps.of(
                        library,
                        sizes,
                        pattern.equals("random") ? SmallMaps::randomKey : SmallMaps::spacedKey);
    }
}
