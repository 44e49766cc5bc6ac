package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.Arrays;
import org.openjdk.jol.info.GraphStats;

/** Measures with JOL what the benchmark's maps take. */
public final class MapFootprint {
    private MapFootprint() {}

    /** Returns the bytes per entry of grown maps, averaged over the doubling around a size. */
    public static double bytesPerEntry(String keys, Library library, int size) {
        return Arrays.stream(Workload.sizesAround(size))
                .mapToDouble(entries -> (double) bytes(keys, library, entries) / entries)
                .average()
                .orElseThrow();
    }

    static long bytes(String keys, Library library, int entries) {
        Object map =
                new Workload<>(KeyType.named(keys), library, entries, Workload.Kind.INSERT)
                        .insert();
        return GraphStats.parseInstance(map).totalSize();
    }
}
