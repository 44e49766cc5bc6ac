package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShuffleTest {
    /** Users' replays depend on these. If this fails, mend the code and leave the numbers alone. */
    @Test
    void aSeedGivesTheSameOrderEverywhere() {
        assertArrayEquals(new int[] {5, 8, 4, 3, 0, 7, 1, 6, 2, 9}, shuffled(10, 0));
        assertArrayEquals(new int[] {5, 9, 3, 0, 4, 8, 7, 1, 6, 2}, shuffled(10, 42));
        assertEquals(2106223551, Arrays.hashCode(shuffled(100_000, Long.MIN_VALUE)));
    }

    @Test
    void neighbouringSeedsGiveEveryOrderEquallyOften() {
        Map<String, Integer> counts = new HashMap<>();
        for (long seed = 0; seed < 24_000; seed++) {
            counts.merge(Arrays.toString(shuffled(4, seed)), 1, Integer::sum);
        }
        assertEquals(24, counts.size());
        double chiSquared =
                counts.values().stream().mapToDouble(n -> (n - 1000.0) * (n - 1000) / 1000).sum();
        assertTrue(chiSquared < 50, "a fair shuffle exceeds 50 once in 1,000: " + chiSquared);
    }

    private static int[] shuffled(int size, long seed) {
        int[] values = IntStream.range(0, size).toArray();
        Permutations.shuffle(values, 0, size, seed);
        return values;
    }
}
