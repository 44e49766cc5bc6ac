package dev.coffer.hash;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;
import dev.coffer.memory.Container;
import dev.coffer.testing.Damage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What {@code validate} says of tables that an unguarded thread might leave behind. */
class HashValidationTest {
    @Test
    void aTablesDamagedCountsAreReported() {
        assertReported("groups do not fit", with(set(), "groups", 4)::validate);
        assertReported("size does not match", with(set(), "size", 2)::validate);
        assertReported("skip work", with(set(), "threshold", 1)::validate);
        assertReported("skip work", with(set(), "untilTidy", 0)::validate);
        assertReported("skip work", with(set(), "strain", Long.MAX_VALUE)::validate);
    }

    @Test
    void aGroupBeyondASmallerLayoutIsReported() {
        IntSet roomy = IntSet.fixed(100);
        roomy.copyFrom(set());
        roomy.validate();
        roomy.setControlWord(roomy.groups, Groups.OVERFLOW_BITS);
        assertReported("beyond the table", roomy::validate);
    }

    @Test
    void aMultisetsCountsAndTotalAreCheckedInEverySlot() {
        for (int key = 0; key < 28; key++) {
            IntMultiset multiset = IntMultiset.fixed(28);
            IntStream.range(0, 28).forEach(multiset::add);
            multiset.validate();
            long[] entries = Damage.get(multiset, "entries");
            int slot = Guards.indexAt(multiset, multiset.find(key));
            entries[slot] = 2L << Integer.SIZE | key;
            assertReported("total does not match", multiset::validate);
            entries[slot] = key;
            assertReported("not positive", multiset::validate);
            entries[slot] = 1L << Integer.SIZE | 99;
            assertReported("a key is lost", multiset::validate);
        }
    }

    @Test
    void theHolesAmongObjectKeysAreChecked() {
        assertReported("listed as a hole", with(objects(), "firstHole", 1)::validate);
        assertReported("listed as a hole", with(objects(), "firstHole", 3)::validate);
        assertReported("a hole is lost", with(objects(), "firstHole", -1)::validate);
        ObjectSet<String> circular = objects();
        Damage.<int[]>get(circular, "codes")[0] = 0;
        assertReported("a hole is lost", circular::validate);
        ObjectSet<String> leaking = objects();
        leaking.keys[3] = "removed";
        assertReported("still reachable", leaking::validate);
    }

    @Test
    void theHolesAmongChainsAreChecked() {
        assertReported("listed as a hole", with(multimap(), "firstHole", 1)::validate);
        assertReported("listed as a hole", with(multimap(), "firstHole", 4)::validate);
        assertReported("a hole is lost", with(multimap(), "firstHole", -1)::validate);
        IntIntMultimap circular = multimap();
        circular.next[0] = 0;
        assertReported("a hole is lost", circular::validate);
    }

    @Test
    void anEmbeddedTableIsCheckedToo() {
        assertReported("size does not match", with(multimap(), "table.size", 1)::validate);
        assertReported("by itself", with(multimap(), "reserved", 13)::validate);
    }

    @Test
    void aMultimapsBrokenChainsAreReported() {
        IntIntMultimap crossed = multimap();
        crossed.previous[2] = 3;
        assertReported("links disagree", crossed::validate);
        IntIntMultimap rekeyed = multimap();
        Damage.<int[]>get(rekeyed, "keys")[2] = 2;
        assertReported("chained to another key", rekeyed::validate);
        IntIntMultimap orphaned = multimap();
        orphaned.table.remove(2);
        assertReported("does not match the chains", orphaned::validate);
        assertReported("changed in place", () -> orphaned.removeIf((key, value) -> key == 2));
    }

    @Test
    void aCachesBoundsAndIndexAreChecked() {
        assertReported("past its bounds", with(cache(), "valueBytes", 6L)::validate);
        assertReported("past its bounds", with(cache(), "maxBytes", 4L)::validate);
        assertReported("past its bounds", with(cache(), "maxCount", 1)::validate);
        assertReported("does not match the entries", with(cache(), "eldest", -1)::validate);
        LongLruCache<String> misled = cache();
        misled.table.put(2, 0);
        assertReported("leads to another entry", misled::validate);
        misled.table.remove(2);
        assertReported("does not match the entries", misled::validate);
        assertReported("changed in place", misled::evict);
    }

    @Test
    void aValueLeftInAHoleOrPastTheEndIsReported() {
        for (int index : new int[] {0, 3}) {
            LongLruCache<String> cache = cache();
            Damage.<Object[]>get(cache, "values")[index] = "removed";
            assertReported("still reachable", cache::validate);
        }
    }

    @Test
    void aSegmentedMapsBucketsAreCheckedAgainstItsSize() {
        assertReported("do not fit", with(segmented(), "buckets.half", 1)::validate);
        assertReported("do not fit", with(segmented(), "buckets.next", 1)::validate);
        assertReported("skip work", with(segmented(), "threshold", 9)::validate);
        assertReported("do not match", with(segmented(), "size", 7)::validate);
        IntIntSegmentedMap doubled = segmented();
        doubled.moveEntry(0, 7);
        assertReported("stored twice", doubled::validate);
    }

    private static <C extends Container<?>> C with(C container, String field, Object value) {
        container.validate();
        Damage.set(container, field, value);
        return container;
    }

    private static IntSet set() {
        IntSet set = IntSet.fixed(14);
        IntStream.range(0, 10).forEach(set::add);
        return set;
    }

    /** Index 0 is a hole, and 1 and 2 are in use. */
    private static ObjectSet<String> objects() {
        ObjectSet<String> set = ObjectSet.fixed(6);
        List.of("a", "b", "c").forEach(set::add);
        set.remove("a");
        return set;
    }

    /** Index 0 is a hole, 1 and 2 belong to key 1, and 3 to key 2. */
    private static IntIntMultimap multimap() {
        IntIntMultimap multimap = IntIntMultimap.fixed(14);
        IntStream.of(0, 1, 1, 2).forEach(key -> multimap.add(key, 0));
        multimap.removeAllOfKey(0);
        return multimap;
    }

    /** Index 0 is a hole, and the two entries reach both bounds exactly. */
    private static LongLruCache<String> cache() {
        LongLruCache<String> cache = LongLruCache.fixed(7);
        IntStream.of(1, 2, 3).forEach(key -> cache.put(key, "value", key));
        cache.setMaxBytes(5);
        cache.setMaxCount(2);
        return cache;
    }

    private static IntIntSegmentedMap segmented() {
        IntIntSegmentedMap map = IntIntSegmentedMap.fixed(8);
        map.setSeed(1);
        IntStream.range(0, 8).forEach(key -> map.put(key, key));
        return map;
    }
}
