package dev.coffer.benchmarks.config;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SameWorkTest {
    @Test
    void everyLibraryReadsTheSameValues(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("units.json"),
                "[{\"id\": 1, \"speed\": 1.5, \"name\": \"a\"}, [{\"id\": 7, \"speed\": 0.1}]]");
        Files.writeString(folder.resolve("rules.json"), "{\"turns\": 2000000, \"name\": \"b\"}");
        List<Object> expected = readsOf("Jackson", folder);
        assertEquals(7, expected.stream().distinct().count());
        assertEquals(expected, readsOf("Coffer", folder));
        assertEquals(expected, readsOf("Coffer, built", folder));
    }

    private static List<Object> readsOf(String library, Path folder) throws IOException {
        JsonLookUpBenchmark benchmark = new JsonLookUpBenchmark();
        benchmark.library = library;
        benchmark.prepare(folder);
        List<Object> reads = new ArrayList<>();
        for (int read = 0; read < 100; read++) {
            reads.addAll(
                    List.of(benchmark.intById(), benchmark.doubleById(), benchmark.stringByName()));
        }
        return reads;
    }
}
