package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.ObjectSet;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks that jump over gaps see what a plain scan would. */
class GapTest {
    private static final String TABLES = "dev.coffer.internal.hash.HashTableTest#tables";
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends HashTable<C>> void theGuideFollowsAnyHistory(HashSubject<C> subject) {
        Random random = new Random(1);
        C table = subject.growable(PLAIN);
        C spare = subject.growable(PLAIN);
        int guided = 0;
        for (int round = 0; round < 60; round++) {
            for (int adds = random.nextInt(2500); adds > 0; adds--) {
                subject.addKey(table, random.nextInt());
            }
            for (int takes = random.nextInt(table.size() + 1); takes > 0; takes--) {
                table.removeIndex(table.indexFrom(0));
                if (random.nextInt(4) == 0) {
                    subject.addKey(table, random.nextInt());
                }
            }
            guided += WalkGuide.isOn(table) ? 1 : 0;
            switch (random.nextInt(8)) {
                case 0 -> table.setCapacity(table.size() + random.nextInt(40_000));
                case 1 -> table.setSeed(round);
                case 2 -> table.swap(spare);
                case 3 -> table.copyFrom(spare);
                case 4 -> spare.copyFrom(table);
                case 5 -> table.clear();
                default -> tidy(table);
            }
            List<Object> contents = subject.contents(table);
            assertEquals(table.size(), contents.size());
            for (var walk : subject.walks()) {
                List<Object> walked = new ArrayList<>();
                walk.run(table, walked::add);
                assertEquals(contents, walked);
            }
        }
        assertTrue(guided > 10, guided + " rounds used the guide");
    }

    private static void tidy(HashTable<?> table) {
        if (table.load() != Load.CHAINED) {
            Rearrangement.tidy(table);
        }
    }

    @Test
    void aTidyThatEmptiesAGroupTellsTheGuide() {
        IntSet set = IntSet.fixed(50_000);
        set.setSeed(1);
        int[] crowd =
                IntStream.iterate(0, key -> key + 1)
                        .filter(key -> KeyedSubject.slotOf(set, key) / Groups.SLOTS == 3)
                        .limit(9)
                        .toArray();
        Arrays.stream(crowd).forEach(set::add);
        set.remove(crowd[0]);
        assertEquals(4, WalkGuide.cellFrom(set, 4));
        Rearrangement.tidy(set);
        assertEquals(set.groups(), WalkGuide.cellFrom(set, 4));
        set.validate();
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends HashTable<C>> void aClearOfFewEntriesLeavesNoTrace(HashSubject<C> subject) {
        for (int sameHome : new int[] {1, 9}) {
            C table = subject.fixed(50_000, PLAIN, Overflow.REFUSE);
            IntStream.iterate(0, key -> key + 1)
                    .filter(key -> KeyedSubject.slotOf(table, key) / Groups.SLOTS == 3)
                    .limit(sameHome)
                    .forEach(key -> subject.addKey(table, key));
            subject.fill(table, 0, 20).clear();
            assertTrue(Arrays.stream(table.control).allMatch(word -> word == 0));
            table.validate();
        }
    }

    @Test
    void aTableWithNoGapsKeepsNoGuide() {
        IntSet set = IntSet.fixed(50_000);
        assertTrue(WalkGuide.isOn(set));
        IntStream.range(0, 2500).forEach(set::add);
        assertFalse(WalkGuide.isOn(set), "a twentieth of the capacity");
        for (int key = 0; key < 20_000; key++) {
            set.remove(key);
            set.add(key + 2500);
        }
        assertFalse(WalkGuide.isOn(set));
    }

    @Test
    void aGapBringsTheGuideOnlyOnceAWalkHasCrossedIt() {
        for (boolean byInsert : new boolean[] {true, false}) {
            ObjectSet<Integer> set = new ObjectSet<>();
            IntStream.range(0, 5000).forEach(set::add);
            IntStream.range(0, 2000).forEach(set::remove);
            assertFalse(WalkGuide.isOn(set));
            IntStream.range(0, 8)
                    .parallel()
                    .forEach(reader -> assertEquals(2000, set.keyAt(set.firstCursor())));
            assertFalse(WalkGuide.isOn(set));
            assertTrue(byInsert ? set.add(-1) : set.remove(2000));
            assertTrue(WalkGuide.isOn(set));
            set.validate();
        }
    }

    @Test
    void aDrainMakesNoGarbage() {
        Garbage.assertNone(
                () -> {
                    IntSet set = IntSet.fixed(5000);
                    return () -> {
                        for (int key = 0; key < 5000; key++) {
                            set.add(key);
                        }
                        while (!set.isEmpty()) {
                            set.removeAt(set.firstCursor());
                        }
                    };
                });
    }

    @Test
    void aMultimapsWalkAndCountsFollowAnyHistory() {
        Random random = new Random(2);
        IntIntMultimap map = new IntIntMultimap();
        int[] counts = new int[12];
        for (int step = 0; step < 20_000; step++) {
            int key = random.nextInt(counts.length);
            if (random.nextInt(100) < (step / 200 % 2 == 0 ? 65 : 35)) {
                map.add(key, random.nextInt(3));
                counts[key]++;
            } else if (random.nextInt(20) == 0) {
                assertEquals(counts[key], map.removeAllOfKey(key));
                counts[key] = 0;
            } else if (map.remove(key, random.nextInt(3))) {
                counts[key]--;
            }
            if (step % 997 == 0) {
                map.setCapacity(map.size());
            }
            assertEquals(counts[key], map.count(key));
            List<Integer> walked = new ArrayList<>();
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                walked.add(Guards.indexAt(map, c));
            }
            assertEquals(IntStream.range(0, map.end()).filter(map::inUse).boxed().toList(), walked);
        }
        map.validate();
    }
}
