package dev.coffer.benchmarks.strings;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Random look-ups among generated names that outgrow the caches; the time is per look-up. */
@SuppressWarnings("NullAway.Init") // JMH calls prepare first.
public class LargePoolBenchmark extends Settings {
    private static final int LOOK_UPS = 200_000;

    @Param("1000000")
    public int size = 1_000_000;

    @Param({"Coffer", "JDK", "fastutil", "Coffer, chains", "Coffer, cuckoo"})
    public String library = "Coffer";

    private Interner loaded;
    private Tokens present;
    private Tokens absent;

    /** Returns what a library takes for each name, beyond the name's UTF-8. */
    public static double bytesPerString(String library, int size) {
        return InternFootprint.measure(library, names(IntStream.range(0, size))).grown();
    }

    @Setup
    public void prepare() {
        loaded = Interner.of(library);
        loaded.internAll(names(IntStream.range(0, size)));
        present = names(new SplittableRandom(1).ints(LOOK_UPS, 0, size));
        absent = names(new SplittableRandom(2).ints(LOOK_UPS, size, 2 * size));
    }

    @Benchmark
    public long hits(Work work) {
        work.operations += LOOK_UPS;
        return loaded.lookUpAll(present.bytes, present.bounds);
    }

    @Benchmark
    public long misses(Work work) {
        work.operations += LOOK_UPS;
        return loaded.lookUpAll(absent.bytes, absent.bounds);
    }

    /** The numbers are scrambled, since consecutive ones would favour String's own hash. */
    private static Tokens names(IntStream numbers) {
        String tags =
                numbers.mapToObj(n -> "[unit_" + Integer.toHexString(n * 0x9e3779b9) + "]\n")
                        .collect(Collectors.joining());
        return new Tokens(tags.getBytes(StandardCharsets.UTF_8));
    }
}
