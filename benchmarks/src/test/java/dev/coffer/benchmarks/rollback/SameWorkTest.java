package dev.coffer.benchmarks.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A history and its rivals go through the same states. */
class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"table, mixed", "list", "heap", "node pool", "bit set"})
    void theSameFramesAreSummed(String world) {
        assertEquals(checksums("whole copies", world), checksums("Coffer", world));
    }

    @Test
    void theSearchesFindTheSame() {
        assertEquals(searches("undoing by hand"), searches("Coffer"));
    }

    private static List<Long> checksums(String library, String world) {
        RollbackBenchmark benchmark = new RollbackBenchmark();
        benchmark.library = library;
        benchmark.world = world;
        benchmark.prepare();
        return Stream.generate(
                        () -> {
                            benchmark.play();
                            return benchmark.saveSumAndRestore();
                        })
                .limit(3)
                .toList();
    }

    private static List<Integer> searches(String library) {
        LookAheadBenchmark benchmark = new LookAheadBenchmark();
        benchmark.library = library;
        benchmark.prepare();
        return Stream.generate(benchmark::node).limit(5).toList();
    }
}
