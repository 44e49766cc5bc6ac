package dev.coffer.internal.hash;

import static dev.coffer.testing.Refusals.assertChangedSourceCaught;
import static dev.coffer.testing.Refusals.assertRefusedDuringGrowth;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.IntIntSegmentedMap;
import dev.coffer.hash.IntMultiset;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectSet;
import dev.coffer.memory.Budget;
import java.util.ConcurrentModificationException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes from a budget's handler, and sources that change while their target grows. */
class HashGuardTest {
    private final Budget budget = Budget.root("test");

    @Test
    void aMapRefusesEveryWriteWhileItGrows() {
        IntIntMap map = new IntIntMap(budget);
        map.put(1, 2);
        assertRefusedDuringGrowth(
                budget,
                map,
                () -> map.put(1, 3),
                () -> map.computeIfAbsent(1, key -> 3),
                () -> map.remove(9),
                () -> map.setValueAt(map.first(), 3),
                () -> map.removeIf((key, value) -> false),
                () -> map.putAll(new IntIntMap()),
                () -> map.asMap().putAll(Map.of()),
                () -> map.setSeed(1));
    }

    @Test
    void aSegmentedMapRefusesEveryWriteWhileItGrows() {
        IntIntSegmentedMap map = new IntIntSegmentedMap(budget);
        map.put(1, 2);
        assertRefusedDuringGrowth(
                budget,
                map,
                () -> map.put(1, 3),
                () -> map.computeIfAbsent(1, key -> 3),
                () -> map.remove(9),
                () -> map.removeAt(map.first()),
                () -> map.setValueAt(map.first(), 3),
                () -> map.removeIf((key, value) -> false),
                () -> map.putAll(new IntIntSegmentedMap()),
                () -> map.setSeed(1));
    }

    @Test
    void aSetRefusesEveryWriteWhileItGrows() {
        IntSet set = new IntSet(budget);
        set.add(1);
        assertRefusedDuringGrowth(
                budget,
                set,
                () -> set.add(1),
                () -> set.remove(9),
                () -> set.removeIf(key -> false),
                () -> set.addAll(new IntSet()),
                () -> set.removeAll(new IntSet()),
                () -> set.retainAll(set));
    }

    @Test
    void aSetOfObjectsRefusesEveryWriteWhileItGrows() {
        ObjectSet<String> set = new ObjectSet<>(budget);
        set.add("a");
        assertRefusedDuringGrowth(budget, set, () -> set.add("a"), () -> set.remove("b"));
    }

    @Test
    void aMultisetRefusesEveryWriteWhileItGrows() {
        IntMultiset multiset = new IntMultiset(budget);
        multiset.add(1, 2);
        assertRefusedDuringGrowth(
                budget,
                multiset,
                () -> multiset.add(1),
                () -> multiset.remove(1),
                () -> multiset.setCount(1, 5),
                () -> multiset.removeIf((key, count) -> false));
    }

    @Test
    void aMultimapRefusesEveryWriteWhileItGrows() {
        IntIntMultimap multimap = new IntIntMultimap(budget);
        multimap.add(1, 2);
        assertRefusedDuringGrowth(
                budget,
                multimap,
                () -> multimap.add(1, 3),
                () -> multimap.remove(1, 3),
                () -> multimap.removeAllOfKey(9),
                () -> multimap.removeAt(multimap.first()),
                () -> multimap.setValueAt(multimap.first(), 3),
                () -> multimap.removeIf((key, value) -> false),
                () -> multimap.setSeed(1));
    }

    @Test
    void aCacheRefusesEveryWriteWhileItGrows() {
        LongLruCache<String> cache = new LongLruCache<>(2000, budget);
        cache.put(1, "one");
        assertRefusedDuringGrowth(
                budget,
                cache,
                () -> cache.get(1),
                () -> cache.remove(9),
                () -> cache.removeAt(cache.first()),
                () -> cache.removeIf((key, value) -> false),
                () -> cache.setMaxCount(5),
                () -> cache.setMaxBytes(5),
                cache::evict);
    }

    @Test
    void aSourceThatAHandlerChangesIsCaughtBeforeAnythingIsAdded() {
        IntIntMap map = new IntIntMap();
        map.put(1, 2);
        assertChangedSourceCaught(budget, map, new IntIntMap(budget), IntIntMap::putAll);
        IntIntSegmentedMap segmented = new IntIntSegmentedMap();
        segmented.put(1, 2);
        assertChangedSourceCaught(
                budget, segmented, new IntIntSegmentedMap(budget), IntIntSegmentedMap::putAll);
        IntSet set = new IntSet();
        set.add(1);
        assertChangedSourceCaught(budget, set, new IntSet(budget), IntSet::addAll);
    }

    @Test
    void aNewSeedVoidsCursors() {
        IntSet set = new IntSet();
        set.add(1);
        long inSet = set.firstCursor();
        set.setSeed(1);
        assertThrows(ConcurrentModificationException.class, () -> set.keyAt(inSet));
        IntIntMultimap multimap = new IntIntMultimap();
        multimap.add(1, 2);
        long inMultimap = multimap.first();
        multimap.setSeed(1);
        assertThrows(ConcurrentModificationException.class, () -> multimap.keyAt(inMultimap));
        assertNotEquals(new IntIntMap().multiplier, multimap.table.multiplier);
    }
}
