package dev.coffer.benchmarks.hidden;

import dev.coffer.algorithm.Sorts;
import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Trees and sorts with four key classes in use, so that no comparison inlines. */
@OperationsPerInvocation(KeyClass.ALL_KEYS)
// The JDK's object sort takes about as long to compile as the usual warm-up lasts.
@Warmup(iterations = 6, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class MixedOrderBenchmark extends Settings {
    private static final List<KeyClass> CLASSES = List.of(KeyClass.values());

    @Param({"COFFER", "FASTUTIL", "JDK"})
    public Library library = Library.COFFER;

    final Object[][] sorted = KeyClass.keys();

    private final Object[][] keys = KeyClass.keys();

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private MapsByKeyClass trees;

    public static double bytesPerEntry(Library library) {
        return new MapsByKeyClass(() -> KeyedMap.sorted(library)).bytesPerEntry();
    }

    @Setup
    public void prepare() {
        trees = new MapsByKeyClass(() -> KeyedMap.sorted(library));
    }

    /** Half of the look-ups hit. */
    @Benchmark
    public long treeLookUp() {
        return trees.lookUpAll();
    }

    /** Copies each class's keys, and sorts them with that class's own comparator. */
    @Benchmark
    public void sort() {
        for (int type = 0; type < keys.length; type++) {
            Object[] values = sorted[type];
            System.arraycopy(keys[type], 0, values, 0, values.length);
            Comparator<Object> order = CLASSES.get(type).order;
            switch (library) {
                case COFFER -> Sorts.sort(values, order);
                case FASTUTIL -> ObjectArrays.unstableSort(values, order);
                case JDK -> Arrays.sort(values, order);
                default -> throw new IllegalArgumentException(library + " has no sort here");
            }
        }
    }
}
