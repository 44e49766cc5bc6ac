package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.contract.Pins;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Off-heap containers play core's script, against the same {@link Pins}. */
class PinnedOrderTest {
    @ParameterizedTest
    @MethodSource("dev.coffer.offheap.TwinSubject#heapNames")
    void aTwinHasThePinOfItsHeapClass(String name) throws IOException {
        assertEquals(Pins.read().getOrDefault(name, "none").split(",", -1)[0], pinOf(name));
    }

    @Test
    void aStructListIsAsPinned() throws IOException {
        Pins.check("StructList", Map.of("StructList", pinOf("StructList")));
    }

    private static String pinOf(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            return Pins.of(subject, container -> {});
        }
    }
}
