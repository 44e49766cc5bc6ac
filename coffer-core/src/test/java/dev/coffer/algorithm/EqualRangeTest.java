package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The end of a run is sought in doubling steps, so every length of run is a case of its own. */
class EqualRangeTest {
    private int comparisons;

    @Test
    void findsARunOfAnyLengthAtAnyDistanceFromTheEnd() {
        for (int run = 0; run <= 70; run++) {
            for (int after = 0; after <= 70; after++) {
                int to = 1 + run + after;
                int[] values = new int[to + 1];
                Arrays.fill(values, 1, values.length, 1);
                Arrays.fill(values, 1 + run, to, 2);
                long range = Searches.equalRange(values, 0, to, 1);
                assertEquals(1, Searches.rangeFrom(range));
                assertEquals(1 + run, Searches.rangeTo(range));
            }
        }
    }

    @Test
    void aShortRunCostsOneSearchAndALongOneStaysLogarithmic() {
        Searches.equalRange(IntStream.range(0, 1 << 16).toArray(), 0, 1 << 16, 5, this::count);
        assertTrue(comparisons <= 16 + 4, () -> comparisons + " comparisons");
        comparisons = 0;
        Searches.equalRange(new int[1 << 16], 0, 1 << 16, 0, this::count);
        assertTrue(comparisons <= 3 * 17, () -> comparisons + " comparisons");
    }

    private int count(int a, int b) {
        comparisons++;
        return Integer.compare(a, b);
    }
}
