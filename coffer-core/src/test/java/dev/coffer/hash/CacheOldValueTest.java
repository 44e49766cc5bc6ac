package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayAllocator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CacheOldValueTest {
    @Test
    void getAndPutTellsANullValueFromANewKeyAndCountsAsAUse() {
        LongLruCache<String> cache = new LongLruCache<>(2);

        assertEquals("none", cache.getAndPut(1, null, "none"));
        assertEquals("none", cache.getAndPut(2, "two", "none"));
        assertNull(cache.getAndPut(1, "one", "none"));
        assertEquals("none", cache.getAndPut(3, "three", "none"));
        assertEquals("none", cache.removeOrDefault(2, "none"));
        assertEquals("one", cache.removeOrDefault(1, "none"));
        assertEquals(1, cache.size());
    }

    @Test
    void theBytesFollowTheValuesAndARemovalIsNoEviction() {
        ObjectLruCache<String, String> cache = ObjectLruCache.ofBytes(10, ArrayAllocator.plain());
        List<String> evicted = new ArrayList<>();
        cache.onEvict((key, value) -> evicted.add(key));

        assertThrows(IllegalStateException.class, () -> cache.getAndPut("a", "x", "none"));
        assertEquals("none", cache.getAndPut("a", "x", 4, "none"));
        assertEquals("x", cache.getAndPut("a", "y", 6, "none"));
        assertEquals(6, cache.valueBytes());
        assertEquals("y", cache.removeOrDefault("a", "none"));
        assertEquals(0, cache.valueBytes());
        assertEquals(List.of(), evicted);
    }
}
