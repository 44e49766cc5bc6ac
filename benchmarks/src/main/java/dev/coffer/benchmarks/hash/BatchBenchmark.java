package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Look-ups in maps of 2,000,000 entries: Coffer's in batches, beside everyone's in a loop. */
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms3g", "-Xmx3g"})
public class BatchBenchmark extends Settings {
    private static final int SIZE = 2_000_000;

    @Param({"long keys", "String keys"})
    public String of = "long keys";

    @Param({"Coffer", "fastutil", "HPPC", "Eclipse", "androidx", "JDK"})
    public String library = "Coffer";

    private List<Workload<?>> workloads = List.of();

    public static double bytesPerEntry(String of, String library) {
        return MapFootprint.bytesPerEntry(keysIn(of), titled(library), SIZE);
    }

    @Setup
    public void prepare(BenchmarkParams params) {
        String keys = keysIn(of);
        KeyType<?> type = library.equals("Coffer") ? KeyType.batched(keys) : KeyType.named(keys);
        workloads =
                Workload.around(
                        SIZE, type, titled(library), Workload.Kind.of(params.getBenchmark()));
    }

    @Benchmark
    public long hit(Work work) {
        return Workload.run(workloads, work);
    }

    @Benchmark
    public long miss(Work work) {
        return Workload.run(workloads, work);
    }

    private static String keysIn(String of) {
        return of.substring(0, of.indexOf(' '));
    }

    private static Library titled(String title) {
        return Arrays.stream(Library.values())
                .filter(known -> title.equals(known.title()))
                .findAny()
                .orElseThrow();
    }
}
