package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExtentsTest {
    private record Taken(int start, int bytes) {}

    @Test
    void extentsNeverOverlapAndGapsAreUsedAgain() {
        Random random = new Random(1);
        Extents extents = new Extents();
        BitSet used = new BitSet();
        List<Taken> taken = new ArrayList<>();
        for (int step = 0; step < 20_000; step++) {
            if (random.nextInt(100) >= taken.size()) {
                int most = 1 + random.nextInt(40);
                Taken next = new Taken((int) extents.roomFor(most), 1 + random.nextInt(most));
                assertTrue(used.get(next.start, next.start + most).isEmpty());
                extents.take(next.start, next.bytes);
                used.set(next.start, next.start + next.bytes);
                taken.add(next);
            } else {
                Taken old = taken.remove(random.nextInt(taken.size()));
                extents.giveBack(old.start, old.bytes);
                used.clear(old.start, old.start + old.bytes);
            }
            assertEquals(used.length(), extents.end());
            assertEquals(used.cardinality(), extents.usedBytes());
            assertTrue(extents.end() < 4000);
        }
    }
}
