package dev.coffer.benchmarks.strings;

import dev.coffer.text.StringPool;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jol.info.GraphStats;

/** Measures with JOL what each library takes beyond the UTF-8 of the distinct strings. */
public final class InternFootprint {
    /** One library's overhead in bytes per string, straight after the load and once trimmed. */
    public record Overhead(String library, double grown, double trimmed) {}

    private InternFootprint() {}

    /** Returns the overheads for the file that {@link InternBenchmark} reads. */
    public static List<Overhead> bytesPerString() {
        Tokens tokens = Tokens.fromEnvironment();
        return Stream.of("Coffer", "JDK", "fastutil", "Coffer, chains", "Coffer, cuckoo")
                .map(library -> measure(library, tokens))
                .toList();
    }

    static Overhead measure(String library, Tokens tokens) {
        StringPool distinct = new StringPool();
        new Interner.Pool(distinct).internAll(tokens);
        Interner interner = Interner.of(library);
        interner.internAll(tokens);
        double grown = overhead(interner, distinct.byteCount());
        interner.trim();
        return new Overhead(library, grown, overhead(interner, distinct.byteCount()));
    }

    private static double overhead(Interner interner, int textBytes) {
        long bytes = GraphStats.parseInstance(interner).totalSize();
        return (double) (bytes - textBytes) / interner.size();
    }
}
