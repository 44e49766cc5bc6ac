package dev.coffer.benchmarks.hidden;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Hash maps with four key classes in use, so that no {@code hashCode} or {@code equals} inlines.
 */
@OperationsPerInvocation(KeyClass.ALL_KEYS)
public class MixedHashBenchmark extends Settings {
    @Param public Library library = Library.COFFER;

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private MapsByKeyClass maps;

    public static double bytesPerEntry(Library library) {
        return new MapsByKeyClass(() -> KeyedMap.hashed(library)).bytesPerEntry();
    }

    @Setup
    public void prepare() {
        maps = new MapsByKeyClass(() -> KeyedMap.hashed(library));
    }

    /** Half of the look-ups hit. */
    @Benchmark
    public long hashLookUp() {
        return maps.lookUpAll();
    }

    @Benchmark
    public long hashRemoveAndPut() {
        return maps.removeAndPutAll();
    }
}
