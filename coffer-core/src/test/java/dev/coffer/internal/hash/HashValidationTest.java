package dev.coffer.internal.hash;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.IntIntSegmentedMap;
import dev.coffer.hash.IntMultiset;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectSet;
import dev.coffer.testing.Damage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** One damage for each kind of container, to show that its {@code validate} can fail. */
class HashValidationTest {
    @Test
    void aTable() {
        IntSet set = new IntSet();
        set.add(1);
        set.control[0] = 0;
        assertReported("size does not match", set::validate);
    }

    @Test
    void aTableOfObjects() {
        ObjectSet<String> set = new ObjectSet<>();
        set.add("gone");
        set.add("kept");
        set.remove("gone");
        Damage.set(set, "holes", Holes.none(2));
        assertReported("a hole is lost", set::validate);
    }

    @Test
    void aMultiset() {
        IntMultiset multiset = new IntMultiset();
        multiset.add(1);
        Damage.set(multiset, "totalCount", 2L);
        assertReported("total does not match", multiset::validate);
    }

    @Test
    void aMultimap() {
        IntIntMultimap multimap = new IntIntMultimap();
        multimap.add(1, 10);
        multimap.add(1, 20);
        Arrays.fill(multimap.previous, 0);
        assertReported("links disagree", multimap::validate);
    }

    @Test
    void aCache() {
        LongLruCache<String> cache = new LongLruCache<>(4);
        cache.put(1, "one");
        cache.table.put(2, 0);
        assertReported("size does not match", cache::validate);
    }

    @Test
    void aSegmentedMap() {
        IntIntSegmentedMap map = new IntIntSegmentedMap();
        map.put(1, 10);
        map.put(2, 20);
        ((SegmentedMap<?>) map).moveEntry(0, 1);
        assertReported("lost or stored twice", map::validate);
    }
}
