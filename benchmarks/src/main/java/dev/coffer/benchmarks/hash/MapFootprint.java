package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.Arrays;
import org.openjdk.jol.info.GraphStats;

/** Measures with JOL what the benchmark's maps take. */
public final class MapFootprint {
    private MapFootprint() {}

    /**
     * Returns the bytes per entry of grown maps, averaged over the doubling around a size. A huge
     * map is as full as one with a sixteenth of its entries, which JOL walks sooner.
     */
    public static double bytesPerEntry(String keys, Library library, int size) {
        return bytesPerEntry(keys, "random", library, size);
    }

    /** Does the same for the pattern of keys with this title. */
    public static double bytesPerEntry(String keys, String pattern, Library library, int size) {
        KeyType<?> type = KeyType.named(keys, KeyPattern.titled(pattern));
        return Arrays.stream(Workload.sizesAround(size > 1_000_000 ? size / 16 : size))
                .mapToDouble(entries -> (double) bytes(type, library, entries) / entries)
                .average()
                .orElseThrow();
    }

    static long bytes(KeyType<?> type, Library library, int entries) {
        Workload<?> workload = new Workload<>(type, library, entries, Workload.Kind.INSERT);
        Object map = workload.insert();
        // The strings are the same for every library, and what an empty map reaches too is shared.
        Object[] shared = {workload.keys(), type.emptyMap().apply(library).map()};
        return GraphStats.parseInstance(map, shared).totalSize()
                - GraphStats.parseInstance(new Object[] {shared}).totalSize();
    }
}
