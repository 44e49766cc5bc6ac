package dev.coffer.benchmarks.stream;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntSet;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.sequence.IntList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntCollection;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Sums a stream of 500,000 random {@code int} values. The time is per element. */
public class StreamBenchmark extends Settings {
    private static final int SIZE = 500_000;

    @Param({"Coffer", "fastutil"})
    public String library = "Coffer";

    @Param({"list", "set", "map values", "tree set"})
    public String of = "list";

    private Supplier<IntStream> source = IntStream::empty;

    @Setup
    public void prepare() {
        int[] values = new SplittableRandom(1).ints().distinct().limit(SIZE).toArray();
        source = library.equals("Coffer") ? coffer(values) : fastutil(values)::intStream;
    }

    @Benchmark
    public int sequential(Work work) {
        work.operations += SIZE;
        return source.get().sum();
    }

    @Benchmark
    public int parallel(Work work) {
        work.operations += SIZE;
        return source.get().parallel().sum();
    }

    private Supplier<IntStream> coffer(int[] values) {
        return switch (of) {
            case "list" -> IntList.of(values)::stream;
            case "set" -> {
                IntSet set = new IntSet();
                IntStream.of(values).forEach(set::add);
                yield set::stream;
            }
            case "tree set" -> {
                IntTreeSet set = new IntTreeSet();
                IntStream.of(values).forEach(set::add);
                yield set::stream;
            }
            default -> {
                IntIntMap map = new IntIntMap();
                IntStream.of(values).forEach(key -> map.put(key, ~key));
                yield map::valueStream;
            }
        };
    }

    private IntCollection fastutil(int[] values) {
        if (of.equals("map values")) {
            Int2IntOpenHashMap map = new Int2IntOpenHashMap();
            IntStream.of(values).forEach(key -> map.put(key, ~key));
            return map.values();
        }
        IntCollection collection =
                switch (of) {
                    case "list" -> new IntArrayList();
                    case "set" -> new IntOpenHashSet();
                    default -> new IntRBTreeSet();
                };
        IntStream.of(values).forEach(collection::add);
        return collection;
    }
}
