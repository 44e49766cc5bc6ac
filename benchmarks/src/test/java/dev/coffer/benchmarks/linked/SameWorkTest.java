package dev.coffer.benchmarks.linked;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Coffer, unchecked", "JDK"})
    void everyFormMovesTheSameRange(String library) {
        RangeMoveBenchmark lists = new RangeMoveBenchmark();
        lists.library = library;
        lists.size = 3;
        lists.prepare();
        lists.move(new Work());
        lists.moveAway();
        assertEquals("[0, 4] [-1, 1, 2, 3, -2]", lists.contents());
    }
}
