package dev.coffer.benchmarks.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil AVL", "fastutil RB"})
    void everyLibraryGivesTheJdksAnswers(String library) {
        assertEquals(answers("JDK"), answers(library));
    }

    private static List<Number> answers(String library) {
        TreeBenchmark trees = new TreeBenchmark();
        trees.library = library;
        trees.size = 1000;
        trees.prepare();
        TreeBenchmark.Filled filled = new TreeBenchmark.Filled();
        filled.fill(trees);
        TreeBenchmark.Refilled refilled = new TreeBenchmark.Refilled();
        refilled.fill(trees);
        Work work = new Work();
        return List.of(
                trees.get(filled, work),
                trees.rangeScan(filled, work),
                trees.put(work),
                trees.remove(refilled, work));
    }
}
