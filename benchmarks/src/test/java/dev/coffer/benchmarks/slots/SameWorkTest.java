package dev.coffer.benchmarks.slots;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil"})
    void everyLibraryFindsEveryValue(String library) {
        SlotMapBenchmark slots = new SlotMapBenchmark();
        slots.library = library;
        slots.size = 1000;
        slots.prepare();
        Population population = slots.population;
        assertEquals(
                IntStream.of(population.picks).filter(pick -> pick == 0).count(),
                slots.get(new Work()));
        assertEquals(List.of(1000, 1000), List.of(population.removeAll(), population.insertAll()));
        slots.churn(new Work());
        assertArrayEquals(
                population.values,
                LongStream.of(population.ids).mapToObj(population.registry::get).toArray());
    }
}
