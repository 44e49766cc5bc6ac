package dev.coffer.benchmarks.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private final BitsBenchmark sets = new BitsBenchmark();
    private final Work work = new Work();

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "HPPC", "libGDX"})
    void everyLibraryGivesTheJdksAnswers(String library) {
        assertEquals(answers("JDK"), answers(library));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "HPPC"})
    void rangesAndCountsAgreeToo(String library) {
        assertEquals(counts("JDK"), counts(library));
    }

    private List<Number> answers(String library) {
        BitsBenchmark.Basic state = new BitsBenchmark.Basic();
        state.fill(library);
        int found = sets.get(state, work);
        long next = sets.nextSet(state, work);
        sets.setAndClear(state, work);
        sets.xor(state, work);
        return List.of(state.count, found, next, sets.walk(state, work));
    }

    private List<Integer> counts(String library) {
        BitsBenchmark.Ranged state = new BitsBenchmark.Ranged();
        state.fill(library);
        int before = sets.count(state, work);
        sets.flipRange(state, work);
        return List.of(before, sets.count(state, work));
    }
}
