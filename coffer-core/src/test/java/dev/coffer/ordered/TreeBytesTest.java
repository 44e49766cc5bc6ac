package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeBytesTest {
    @Test
    void usedBytesAreThoseOfTheNodesInUse() {
        IntLongTreeMap map = IntLongTreeMap.fixed(1000);
        IntTreeSet set = IntTreeSet.fixed(1000);
        IntStream.range(0, 100).forEach(key -> map.put(key, key));
        IntStream.range(0, 100).forEach(set::add);
        // Ascending keys fill six leaves.
        // A node is 16 bytes of links and 32 slots. The one branch has a key and a child in each.
        assertEquals(6 * (16 + 32 * 12L) + 16 + 32 * 8, map.usedBytes());
        assertEquals(6 * (16 + 32 * 4L) + 16 + 32 * 8, set.usedBytes());
    }
}
