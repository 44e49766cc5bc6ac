package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The questions that ignore the length have the answers of a {@link BitSet}. */
class BitsWithoutLengthTest {
    private static final int[] EDGES = {0, 1, 63, 64, 65, 128, 130, 2000};

    private final Random random = new Random(1);

    @Test
    void theyAgreeWithABitSet() {
        for (int round = 0; round < 3000; round++) {
            BitSet model = new BitSet();
            BitSet otherModel = new BitSet();
            Bits bits = filled(model);
            Bits other = filled(otherModel);
            assertEquals(model.isEmpty(), bits.none());
            assertEquals(model.equals(otherModel), bits.hasSameSetBits(other));
            assertEquals(model.hashCode(), bits.hashOfSetBits());
            for (int from : EDGES) {
                assertEquals(model.nextClearBit(from), bits.nextClearUnbounded(from));
                assertEquals(
                        model.previousClearBit(from - 1), bits.previousClearUnbounded(from - 1));
            }
        }
    }

    @Test
    void aNegativeIndexThrows() {
        assertThrows(IndexOutOfBoundsException.class, () -> new Bits().nextClearUnbounded(-1));
        assertThrows(IndexOutOfBoundsException.class, () -> new Bits().previousClearUnbounded(-2));
    }

    private Bits filled(BitSet model) {
        Bits bits = new Bits();
        bits.resize(edge());
        int from = random.nextBoolean() ? 0 : edge();
        int to = Math.max(from, edge());
        bits.set(from, to);
        model.set(from, to);
        return bits;
    }

    private int edge() {
        return EDGES[random.nextInt(EDGES.length)];
    }
}
