package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.BlockMap.Stretch;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockMapBuilderTest {
    private final BlockMapBuilder builder = new BlockMapBuilder();

    @Test
    void blocksAreSortedAndGapsEndWithTheirChunk() {
        builder.addChunk(100);
        long second = builder.addChunk(50);
        builder.addBlock(second + 20, 30);
        builder.addBlock(10, 5);
        builder.addBlock(40, 0);
        builder.addBlock(0, 10);
        List<Stretch> stretches =
                List.of(
                        new Stretch(0, 10, 10),
                        new Stretch(10, 5, 5),
                        new Stretch(15, 85, 0),
                        new Stretch(100, 20, 0),
                        new Stretch(120, 30, 30));
        assertEquals(new BlockMap(150, 2, 4, 105, 2, 85, false, stretches), builder.build());
    }

    @Test
    void noChunkMakesAnEmptyMap() {
        assertEquals(new BlockMap(0, 0, 0, 0, 0, 0, false, List.of()), builder.build());
    }

    @Test
    void asManyStretchesAsFitAreKeptExactly() {
        builder.addChunk(3 * BlockMap.MAX_STRETCHES);
        for (int block = 0; block < BlockMap.MAX_STRETCHES; block++) {
            builder.addBlock(3L * block, 3);
        }
        assertFalse(builder.build().folded());
    }

    @Test
    void aFoldedMapCountsEveryByteInItsOwnPart() {
        int bytes = 1_000_003;
        builder.addChunk(bytes);
        BitSet used = new BitSet();
        Random random = new Random(1);
        for (int start = 0; start < bytes - 3000; ) {
            int length = 1 + random.nextInt(random.nextInt(50) == 0 ? 3000 : 100);
            builder.addBlock(start, length);
            used.set(start, start + length);
            start += length + random.nextInt(60);
        }
        BlockMap map = builder.build();
        assertTrue(map.folded() && map.stretches().size() <= BlockMap.MAX_STRETCHES);
        assertEquals(bytes - used.cardinality(), map.freeBytes());
        int offset = 0;
        for (Stretch part : map.stretches()) {
            int end = offset + (int) part.bytes();
            assertEquals(
                    new Stretch(offset, end - offset, used.get(offset, end).cardinality()), part);
            offset = end;
        }
        assertEquals(bytes, offset);
    }

    @Test
    void blocksThatOverlapOrStickOutAreCutShort() {
        builder.addChunk(100);
        builder.addBlock(-10, 30);
        builder.addBlock(10, 20);
        builder.addBlock(90, 50);
        builder.addBlock(500, 1);
        assertEquals(
                List.of(
                        new Stretch(0, 20, 20),
                        new Stretch(20, 10, 10),
                        new Stretch(30, 60, 0),
                        new Stretch(90, 10, 10)),
                builder.build().stretches());
    }
}
