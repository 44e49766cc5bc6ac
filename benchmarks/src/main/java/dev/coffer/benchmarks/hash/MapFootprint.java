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
        return Arrays.stream(Workload.sizesAround(size > 1_000_000 ? size / 16 : size))
                .mapToDouble(entries -> (double) bytes(keys, library, entries) / entries)
                .average()
                .orElseThrow();
    }

    static long bytes(String keys, Library library, int entries) {
        Workload<?> workload =
                new Workload<>(KeyType.named(keys), library, entries, Workload.Kind.INSERT);
        Object map = workload.insert();
        // The strings themselves are the same for every library.
        return GraphStats.parseInstance(map, workload.keys()).totalSize()
                - GraphStats.parseInstance(new Object[] {workload.keys()}).totalSize();
    }
}
