package dev.coffer.pool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolEqualityTest {
    @Test
    void setsAreEqualByTheirNumbersInAnyOrder() {
        assertEquals(setOf(3, 5), setOf(5, 3));
        assertEquals(Set.of(3, 5).hashCode(), setOf(5, 3).hashCode());
        assertNotEquals(setOf(3, 5), setOf(3, 6));
        assertNotEquals(setOf(3), setOf(3, 5));
        assertNotEquals(setOf(3, 5).checksum(), setOf(3, 6).checksum());
    }

    @Test
    void anAllocatorIsNoSet() {
        assertNotEquals((Object) new IndexAllocator(), setOf());
    }

    @Test
    void anAllocatorsChecksumCoversWhetherItsLastIndexWasFresh() {
        IndexAllocator fresh = new IndexAllocator();
        fresh.allocate();
        IndexAllocator reused = new IndexAllocator();
        reused.free(reused.allocate());
        reused.allocate();
        assertEquals(fresh, reused);
        assertNotEquals(fresh.checksum(), reused.checksum());
    }

    @Test
    void slotMapsDifferByAnyValueOrHandle() {
        assertEquals(mapOf("a", "b"), mapOf("a", "b"));
        assertEquals("a".hashCode() + "b".hashCode(), mapOf("a", "b").hashCode());
        assertNotEquals(mapOf("a", "b"), mapOf("a", "c"));
        assertNotEquals(mapOf("a"), mapOf("a", "b"));
        assertNotEquals(mapOf("a", "b").checksum(), mapOf("a", "c").checksum());
        SlotMap<String> refilled = mapOf("a");
        refilled.clear();
        refilled.add("a");
        assertNotEquals(mapOf("a"), refilled);
    }

    @Test
    void objectPoolsAreEqualOnlyWithTheVerySameObjectsOut() {
        ObjectPool<Object> pool = new ObjectPool<>(Object::new, object -> {});
        ObjectPool<Object> other = pool.emptyCopy(pool.allocator());
        pool.acquire();
        assertNotEquals(other, pool);
        other.acquire();
        assertNotEquals(other, pool);
        other.copyFrom(pool);
        assertEquals(other, pool);
        assertEquals(other.hashCode(), pool.hashCode());
    }

    private static SparseIntSet setOf(int... numbers) {
        SparseIntSet set = new SparseIntSet();
        IntStream.of(numbers).forEach(set::add);
        return set;
    }

    private static SlotMap<String> mapOf(String... values) {
        SlotMap<String> map = new SlotMap<>();
        Stream.of(values).forEach(map::add);
        return map;
    }
}
