package dev.coffer.benchmarks.life;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Coffer",
                "fastutil",
                "HPPC",
                "By hand",
                "First",
                "Last",
                "Last 3x+5y",
                "Last 11x+17y",
                "Last CRC-32"
            })
    void theAcornSettlesAt633(String implementation) {
        assertEquals(633, LifeBenchmark.run(implementation, 5206));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fastutil", "HPPC", "By hand"})
    void theSameAlgorithmAgreesInEveryGeneration(String implementation) {
        Board expected = LifeBenchmark.acornOn("Coffer");
        Board board = LifeBenchmark.acornOn(implementation);
        for (int generation = 1; generation <= 10_000; generation++) {
            expected.step();
            board.step();
            assertEquals(expected.population(), board.population(), "generation " + generation);
        }
    }

    @Test
    void theCrcIsTheStandardOne() {
        long packed = Point.pack(-7, 1234);
        CRC32 standard = new CRC32();
        standard.update(
                ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(packed).array());
        assertEquals((int) standard.getValue(), new Point.Crc(packed).hashCode());
    }
}
