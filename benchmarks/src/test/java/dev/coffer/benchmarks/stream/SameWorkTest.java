package dev.coffer.benchmarks.stream;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.api.Test;

class SameWorkTest {
    @Test
    void bothLibrariesGiveTheSameAnswers() {
        for (String of : List.of("list", "set", "map values", "tree set")) {
            assertEquals(answers("fastutil", of), answers("Coffer", of), of);
        }
    }

    private static List<Number> answers(String library, String of) {
        StreamBenchmark benchmark = new StreamBenchmark();
        benchmark.library = library;
        benchmark.of = of;
        benchmark.prepare();
        Work work = new Work();
        return List.of(benchmark.sequential(work), benchmark.parallel(work), work.operations);
    }
}
