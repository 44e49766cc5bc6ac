package dev.coffer.internal.storage;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.ArrayType;
import org.junit.jupiter.api.Test;

class StorageLayoutTest {
    private final StorageLayout layout =
            StorageLayout.of(40, 100)
                    .plus(ArrayType.BYTE, capacity -> capacity)
                    .plus(ArrayType.LONG, capacity -> 2 * capacity);

    @Test
    void theChargeIsTheObjectAndEachArrayWithItsHeader() {
        assertEquals(0, layout.bytesFor(0));
        assertEquals(40 + (16 + 8) + (16 + 80), layout.bytesFor(5));
    }

    @Test
    void anOuterObjectAndObjectsBesideAnArrayAddTheirBytes() {
        assertEquals(layout.bytesFor(5) + 24, layout.inside(24).bytesFor(5));
        assertEquals(layout.bytesFor(5) + 56, layout.plusObjects(24).plusObjects(32).bytesFor(5));
    }

    @Test
    void chunksAreChargedWholeWithASpineThatDoubles() {
        StorageLayout chunked = StorageLayout.of(0, 100).plusChunks(ArrayType.LONG, 4);
        int chunk = 16 + 32;
        assertEquals(ArrayType.OBJECT.bytesFor(1) + chunk, chunked.bytesFor(1));
        assertEquals(ArrayType.OBJECT.bytesFor(4) + 4 * chunk, chunked.bytesFor(16));
        assertEquals(ArrayType.OBJECT.bytesFor(8) + 5 * chunk, chunked.bytesFor(17));
    }

    @Test
    void inABlockEachArrayStartsAtAMultipleOfSixteen() {
        assertEquals(0, layout.startInBlock(0, 16));
        assertEquals(16, layout.startInBlock(1, 16));
        assertEquals(32, layout.startInBlock(1, 17));
        assertEquals(32 + 17 * 16, layout.blockBytesFor(17));
    }

    @Test
    void theLimitCanOnlyBeLowered() {
        assertEquals(layout.bytesFor(10), layout.upTo(10).bytesFor(10));
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        assertRefused(bad, "0 to 10, not 11", () -> layout.upTo(10).bytesFor(11));
        assertRefused(bad, "0 to 100, not 101", () -> layout.upTo(200).blockBytesFor(101));
    }
}
