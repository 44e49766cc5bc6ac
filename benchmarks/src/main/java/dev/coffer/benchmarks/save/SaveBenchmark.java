package dev.coffer.benchmarks.save;

import dev.coffer.benchmarks.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Saves a map of a million random longs to a reused stream, and loads it into a new map. */
@Fork(3)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class SaveBenchmark extends Settings {
    private static final int ENTRIES = 1_000_000;

    @Param({"Coffer", "fastutil with Java", "fastutil with Kryo", "fastutil with Kryo by hand"})
    public String library = "Coffer";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private Saver saver = Saver.of("Coffer", new long[0]);
    private byte[] saved = {};

    /** Returns the bytes of a library's save for each entry. */
    public static double bytesPerEntry(String library) {
        SaveBenchmark benchmark = new SaveBenchmark();
        benchmark.library = library;
        try {
            benchmark.prepare();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return (double) benchmark.saved.length / ENTRIES;
    }

    @Setup
    public void prepare() throws IOException {
        saver = Saver.of(library, new SplittableRandom(1).longs(ENTRIES).toArray());
        save();
        saved = out.toByteArray();
    }

    @Benchmark
    public int save() throws IOException {
        out.reset();
        saver.save(out);
        return out.size();
    }

    @Benchmark
    public Object load() throws IOException, ClassNotFoundException {
        return saver.load(saved);
    }
}
