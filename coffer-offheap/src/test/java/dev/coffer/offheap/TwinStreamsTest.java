package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.contract.Splitting;
import dev.coffer.memory.Budget;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TwinStreamsTest {
    @ParameterizedTest
    @MethodSource("dev.coffer.offheap.TwinSubject#heapNames")
    void everyStreamIsOrderedSizedHalvedAndGuarded(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            Splitting.check(subject);
        }
    }

    @Test
    void aStreamRunsInParallelAndStopsWhenItsMemoryGoes() {
        try (LinearAllocator frame = new LinearAllocator(Budget.root("test"), 1 << 16)) {
            OffHeapIntList list = OffHeapIntList.withCapacity(1000, frame);
            IntStream.range(0, 1000).forEach(list::add);

            assertEquals(499_500, list.stream().parallel().sum());
            assertThrows(
                    IllegalStateException.class,
                    () -> list.stream().forEach(element -> frame.reset()));
        }
    }
}
