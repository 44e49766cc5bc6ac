package dev.coffer.benchmarks.pairs;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Maps from random UUIDs. Every UUID exists before the clock starts. Those that are looked up or
 * removed equal the stored ones but are other objects, as when they come from a packet, except in
 * {@link #hitSameObject}. The keys repeat only after 32,000, too many for a branch predictor.
 */
@Warmup(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 120, timeUnit = TimeUnit.MILLISECONDS)
public class UuidMapBenchmark extends Settings {
    private static final int LEAST_KEYS = 32_000;

    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @Param({"1000", "1000000"})
    public int size;

    /** The type of the values: {@code int} or {@code Object}. */
    @Param("int")
    public String values = "int";

    /** Batches of keys, each of which fills one map. */
    private UUID[][] stored = {};

    /** A map of the first batch, and the keys to look up in it. */
    @State(Scope.Thread)
    public static class Filled {
        private UuidMap map = UuidMap.of("Coffer", "int");
        private UUID[] same = {};
        private UUID[] equal = {};
        private UUID[] absent = {};

        @Setup
        public void fill(UuidMapBenchmark benchmark) {
            UUID[] keys = benchmark.stored[0];
            int count = keys.length * benchmark.stored.length;
            SplittableRandom random = new SplittableRandom(2);
            map = benchmark.mapOf(keys);
            same = random.ints(count, 0, keys.length).mapToObj(i -> keys[i]).toArray(UUID[]::new);
            equal = copiesOf(same);
            absent = randomKeys(random, count);
        }
    }

    /** A map that is full of each batch in turn, and the batches in another order. */
    @State(Scope.Thread)
    public static class Doomed {
        private UuidMap map = UuidMap.of("Coffer", "int");
        private int turn;
        private UUID[][] keys = {};

        @Setup
        public void shuffle(UuidMapBenchmark benchmark) {
            SplittableRandom random = new SplittableRandom(3);
            map = UuidMap.sized(benchmark.library, benchmark.values, benchmark.size);
            keys = new UUID[benchmark.stored.length][];
            for (int batch = 0; batch < keys.length; batch++) {
                UUID[] order = benchmark.stored[batch].clone();
                for (int i = order.length - 1; i > 0; i--) {
                    int other = random.nextInt(i + 1);
                    UUID key = order[other];
                    order[other] = order[i];
                    order[i] = key;
                }
                keys[batch] = copiesOf(order);
            }
        }

        @Setup(Level.Invocation)
        public void refill(UuidMapBenchmark benchmark) {
            turn = (turn + 1) % keys.length;
            map.putAll(benchmark.stored[turn]);
        }
    }

    /** Counts the UUIDs that a map keeps. */
    public static double bytesPerEntry(String library, int size) {
        return Footprint.perElement(
                size,
                count -> {
                    UuidMap map = UuidMap.of(library, "int");
                    map.putAll(randomKeys(new SplittableRandom(1), count));
                    return map;
                });
    }

    @Setup
    public void prepare() {
        SplittableRandom random = new SplittableRandom(1);
        stored = new UUID[Math.max(LEAST_KEYS / size, 1)][];
        for (int batch = 0; batch < stored.length; batch++) {
            stored[batch] = randomKeys(random, size);
        }
    }

    @Benchmark
    public long hit(Filled filled, Work work) {
        work.operations += filled.equal.length;
        return filled.map.sumOf(filled.equal);
    }

    @Benchmark
    public long hitSameObject(Filled filled, Work work) {
        work.operations += filled.same.length;
        return filled.map.sumOf(filled.same);
    }

    @Benchmark
    public long miss(Filled filled, Work work) {
        work.operations += filled.absent.length;
        return filled.map.sumOf(filled.absent);
    }

    /** Fills new maps, which grow as they go. */
    @Benchmark
    public long insert(Work work) {
        long entries = 0;
        for (UUID[] keys : stored) {
            entries += mapOf(keys).size();
        }
        work.operations += entries;
        return entries;
    }

    /** Clears and fills a map that has the room. */
    @Benchmark
    public long refill(Filled filled, Work work) {
        long entries = 0;
        for (UUID[] keys : stored) {
            filled.map.clear();
            filled.map.putAll(keys);
            entries += filled.map.size();
        }
        work.operations += entries;
        return entries;
    }

    /** Empties a map that was sized in advance, so that fastutil's spends no time on shrinking. */
    @Benchmark
    public long remove(Doomed doomed, Work work) {
        work.operations += size;
        return doomed.map.removeAll(doomed.keys[doomed.turn]);
    }

    private UuidMap mapOf(UUID[] keys) {
        UuidMap map = UuidMap.of(library, values);
        map.putAll(keys);
        return map;
    }

    /** Makes UUIDs of version 4, as {@link UUID#randomUUID} does. */
    private static UUID[] randomKeys(SplittableRandom random, int count) {
        UUID[] keys = new UUID[count];
        for (int i = 0; i < count; i++) {
            keys[i] =
                    new UUID(
                            (random.nextLong() & ~0xf000L) | 0x4000,
                            random.nextLong() >>> 2 | Long.MIN_VALUE);
        }
        return keys;
    }

    private static UUID[] copiesOf(UUID[] keys) {
        UUID[] copies = new UUID[keys.length];
        for (int i = 0; i < keys.length; i++) {
            copies[i] =
                    new UUID(keys[i].getMostSignificantBits(), keys[i].getLeastSignificantBits());
        }
        return copies;
    }
}
