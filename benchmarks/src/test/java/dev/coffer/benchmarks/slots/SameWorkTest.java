package dev.coffer.benchmarks.slots;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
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
        Work work = new Work();
        assertEquals(1000, slots.churn(work));
        assertEquals(1000, slots.remove(new SlotMapBenchmark.Refilled(), work));
        assertEquals(1000, slots.insert(new SlotMapBenchmark.Emptied(), work));
        work.reset();
        int right = slots.get(work);
        assertEquals(work.operations, right);
    }
}
