package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.Budget;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OffHeapFindAllTest {
    @Test
    void aLargeMapFindsABatchAsItFindsEachKey() {
        try (var heap = new GeneralAllocator(Budget.root("test"), 32 << 20)) {
            OffHeapIntIntMap map = new OffHeapIntIntMap(heap);
            IntStream.range(0, 400_000).forEach(key -> map.put(2 * key, key));
            int[] keys = IntStream.range(0, 5003).toArray();
            long[] cursors = new long[keys.length];
            map.findAll(keys, 0, keys.length, cursors, 0);
            assertArrayEquals(IntStream.of(keys).mapToLong(map::find).toArray(), cursors);
            assertEquals(2501, map.valueAt(cursors[5002]));

            heap.reset();
            assertThrows(IllegalStateException.class, () -> map.findAll(keys, 0, 1, cursors, 0));
        }
    }
}
