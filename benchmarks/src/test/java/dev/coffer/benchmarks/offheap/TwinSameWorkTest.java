package dev.coffer.benchmarks.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwinSameWorkTest {
    @Test
    void sequencesGiveTheirHeapTwinsAnswers() {
        assertEquals(sequenceAnswers(TwinMemory.HEAP), sequenceAnswers(TwinMemory.OFF_HEAP));
    }

    /** Each case fills its maps as the insert benchmark does. */
    @ParameterizedTest
    @ValueSource(strings = {"hit", "miss", "churn", "iterate"})
    void theMapGivesItsHeapTwinsAnswers(String benchmark) {
        assertEquals(
                mapAnswers(TwinMemory.HEAP, benchmark), mapAnswers(TwinMemory.OFF_HEAP, benchmark));
    }

    private static List<Number> sequenceAnswers(String library) {
        TwinSequenceBenchmark sequences = new TwinSequenceBenchmark();
        sequences.library = library;
        sequences.size = 1000;
        sequences.prepare();
        Work work = new Work();
        List<Number> answers =
                List.of(
                        sequences.append(work),
                        sequences.get(work),
                        sequences.refill(work),
                        sequences.scan(work),
                        sequences.queue(work),
                        work.operations);
        sequences.close();
        return answers;
    }

    private static List<Long> mapAnswers(String library, String benchmark) {
        TwinMapBenchmark maps = new TwinMapBenchmark();
        maps.library = library;
        maps.size = 1000;
        maps.prepareFor(benchmark);
        Work work = new Work();
        if (benchmark.equals("churn")) {
            maps.churn(work);
        }
        List<Long> answers = List.of(maps.hit(work), maps.iterate(work), work.operations);
        maps.close();
        return answers;
    }
}
