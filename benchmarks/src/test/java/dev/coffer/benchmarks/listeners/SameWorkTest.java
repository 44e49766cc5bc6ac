package dev.coffer.benchmarks.listeners;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"listens", "changes", "nests"})
    void bothListsCallTheSameListenersInTheSameOrder(String middle) {
        for (int size : new int[] {4, 64}) {
            List<Long> sums = sums("Coffer", size, middle);
            assertEquals(sums("Coffer, walk", size, middle), sums);
            assertEquals(sums("libGDX", size, middle), sums);
            assertEquals(sums("libGDX, untyped", size, middle), sums);
            assertEquals(sums.get(1), sums.getLast(), "the list must not grow");
        }
    }

    private static List<Long> sums(String library, int size, String middle) {
        ListenerBenchmark benchmark = new ListenerBenchmark();
        benchmark.library = library;
        benchmark.size = size;
        benchmark.middle = middle;
        benchmark.prepare();
        return Stream.generate(benchmark::send).limit(10).toList();
    }
}
