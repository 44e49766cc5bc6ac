package dev.coffer.benchmarks.table;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "CQEngine"})
    void everyLibraryGivesTheAnswersOfMapsKeptByHand(String library) {
        assertEquals(answers("fastutil"), answers(library));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Coffer, by key"})
    void twoColumnsFindTheTilesThatAPackedKeyFinds(String library) {
        assertEquals(heightsFound("fastutil"), heightsFound(library));
    }

    private static long heightsFound(String library) {
        TwoColumnBenchmark tiles = new TwoColumnBenchmark();
        tiles.library = library;
        tiles.prepare();
        return tiles.find(new Work());
    }

    private static List<Number> answers(String library) {
        TableBenchmark armies = new TableBenchmark();
        armies.library = library;
        armies.size = 2000;
        armies.prepare();
        TableBenchmark.Filled filled = new TableBenchmark.Filled();
        filled.fill(armies);
        TableBenchmark.Refilled refilled = new TableBenchmark.Refilled();
        refilled.fill(armies);
        Work work = new Work();
        armies.changeHex(filled, work);
        armies.changeInitiative(filled, work);
        return List.of(
                armies.insert(work),
                armies.findById(filled, work),
                armies.findByHex(filled, work),
                armies.scanHundred(filled, work),
                armies.remove(refilled, work));
    }
}
