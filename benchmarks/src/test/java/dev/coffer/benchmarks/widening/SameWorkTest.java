package dev.coffer.benchmarks.widening;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.api.Test;

class SameWorkTest {
    @Test
    void bothLibrariesGiveTheSameAnswers() {
        for (String of : List.of("short keys", "byte values")) {
            assertEquals(answers("fastutil", of), answers("Coffer", of), of);
        }
    }

    private static List<Number> answers(String library, String of) {
        WideningBenchmark benchmark = new WideningBenchmark();
        benchmark.library = library;
        benchmark.of = of;
        benchmark.prepare();
        Work work = new Work();
        return List.of(benchmark.hit(work), benchmark.fill(work), work.operations);
    }
}
