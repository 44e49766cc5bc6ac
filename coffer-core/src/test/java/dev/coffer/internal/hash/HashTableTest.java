package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.contract.Subjects;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.LongSet;
import dev.coffer.hash.ObjectSet;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The corners of searching, removing and cursors, on every hash table. */
class HashTableTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    static Stream<Named<HashSubject<?>>> tables() {
        return Subjects.hashTables().stream().map(subject -> Named.of(subject.title(), subject));
    }

    static Stream<Named<HashSubject<?>>> primitiveTables() {
        return tables().filter(named -> !named.getName().startsWith("Object"));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aWalkRemovesAnySubsetOfAClusterThatWraps(HashSubject<C> subject) {
        C full = subject.fixed(18, PLAIN, Overflow.REFUSE);
        long[] keys = keysAtHome(full, 3).limit(11).toArray();
        Arrays.stream(keys).forEach(key -> subject.addKey(full, key));
        assertTrue(
                full.indexFrom(0) < Groups.SLOTS && full.probeStats().maxHitProbes() > 1,
                "the cluster wraps");
        C table = subject.growable(PLAIN);
        for (int subset = 0; subset < 1 << keys.length; subset++) {
            table.copyFrom(full);
            int visited = 0;
            for (long c = first(table); c != Cursor.END; ) {
                int bit = 1 << Arrays.binarySearch(keys, subject.keyAt(table, c));
                assertEquals(0, visited & bit, "visited twice");
                visited |= bit;
                c = (subset & bit) != 0 ? table.removeAt(c) : table.next(c);
            }
            assertEquals((1 << keys.length) - 1, visited);
            for (int i = 0; i < keys.length; i++) {
                assertEquals((subset >> i & 1) == 0, subject.hasKey(table, keys[i]));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aTinyTableNeverLosesAKey(HashSubject<C> subject) {
        Random random = new Random(1);
        C table = subject.fixed(21, PLAIN, Overflow.REFUSE);
        Set<Long> model = new HashSet<>();
        for (int step = 0; step < 10_000; step++) {
            long key = random.nextInt(60);
            if (model.size() < 21 && model.add(key)) {
                subject.addKey(table, key);
            } else {
                assertEquals(model.remove(key), subject.removeKey(table, key));
            }
            for (long probe = 0; probe < 60; probe++) {
                assertEquals(model.contains(probe), subject.hasKey(table, probe));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aMissEndsAtEveryExactSize(HashSubject<C> subject) {
        for (int size = 1; size <= 512; size = size < 32 ? size + 1 : size * 2) {
            C fixed = subject.fill(subject.fixed(size, PLAIN, Overflow.REFUSE), 0, size);
            C trimmed = subject.filled(PLAIN, 3 * size);
            for (int id = size; id < 3 * size; id++) {
                subject.remove(trimmed, id);
            }
            trimmed.setCapacity(size);
            C copy = subject.growable(PLAIN);
            copy.copyFrom(trimmed);
            for (C table : List.of(fixed, trimmed, copy)) {
                assertEquals(fixed, table);
                assertTrue(LongStream.range(2, 50).noneMatch(key -> subject.hasKey(table, key)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("primitiveTables")
    <C extends HashTable<C>> void aMissEndsAndATidyRecoversWhenEveryOverflowBitIsSet(
            HashSubject<C> subject) {
        C table = subject.fill(subject.fixed(18, PLAIN, Overflow.REFUSE), 0, 10);
        Arrays.setAll(table.control, group -> table.control[group] | Groups.OVERFLOW_BITS);
        assertFalse(subject.hasKey(table, 2));
        assertFalse(subject.removeKey(table, 2));
        assertEquals(4, table.probeStats().meanMissProbes());

        Rearrangement.tidy(table);
        assertEquals(subject.filled(PLAIN, 10), table);
        assertEquals(1, table.probeStats().meanMissProbes());
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aLargeTableFindsWhatItHolds(HashSubject<C> subject) {
        C table = subject.fixed(4 * Seats.MANY_SLOTS, PLAIN, Overflow.REFUSE);
        LongStream.range(0, 100_000).forEach(key -> subject.addKey(table, key));
        LongStream.range(0, 50_000).forEach(key -> subject.removeKey(table, 2 * key));
        assertTrue(
                LongStream.range(0, 110_000)
                        .allMatch(
                                key ->
                                        subject.hasKey(table, key)
                                                == (key % 2 == 1 && key < 100_000)));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void badCursorsNameTheirCause(HashSubject<C> subject) {
        C table = subject.filled(PLAIN, 5);
        assertThrows(NoSuchElementException.class, () -> subject.keyAt(table, Cursor.END));
        assertThrows(IllegalArgumentException.class, () -> table.next(3));
        assertThrows(IllegalArgumentException.class, () -> table.removeAt(first(table) + 1));
        long foreign = first(subject.filled(PLAIN, 5));
        assertThrows(ConcurrentModificationException.class, () -> table.next(foreign));

        long first = first(table);
        table.removeAt(first);
        assertThrows(ConcurrentModificationException.class, () -> table.removeAt(first));
        assertEquals(4, table.size());
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aSeedDecidesTheLayoutAndSurvivesCopyAndRelease(
            HashSubject<C> subject) {
        C seeded = subject.growable(PLAIN);
        seeded.setSeed(7);
        C copy = subject.growable(PLAIN);
        copy.copyFrom(seeded);
        int[] layout = layoutOf(subject.fill(seeded, 0, 300));
        assertFalse(Arrays.equals(layout, layoutOf(subject.filled(PLAIN, 300))));
        assertArrayEquals(layout, layoutOf(subject.fill(copy, 0, 300)));
        seeded.release();
        assertArrayEquals(layout, layoutOf(subject.fill(seeded, 0, 300)));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aFixedTableMirrorsOnlyALayoutThatFits(HashSubject<C> subject) {
        C fixed = subject.fixed(5, PLAIN, Overflow.REFUSE);
        C small = subject.filled(PLAIN, 4);
        fixed.copyFrom(small);
        assertEquals(subject.contents(small), subject.contents(fixed));
        assertEquals(5, fixed.capacity());

        subject.fill(small, 4, 100);
        for (int id = 4; id < 100; id++) {
            subject.remove(small, id);
        }
        String message =
                assertThrows(ContainerFullException.class, () -> fixed.copyFrom(small))
                        .getMessage();
        assertTrue(message.contains("add the entries"), message);
        assertEquals(small, fixed);
    }

    @Test
    void aFixedTableRefusesACopyWhoseHolesDoNotFit() {
        ObjectSet<String> holed = new ObjectSet<>();
        holed.addAll(List.of("a", "b", "c", "d", "e", "f"));
        holed.removeAll(List.of("a", "b"));
        ObjectSet<String> fixed = ObjectSet.fixed(4);
        fixed.add("kept");
        assertThrows(ContainerFullException.class, () -> fixed.copyFrom(holed));
        assertEquals(Set.of("kept"), fixed);
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends HashTable<C>> void aDoublingIgnoresWhatEmptySlotsOnceHeld(HashSubject<C> subject) {
        C table = subject.growable(PLAIN);
        LongStream.range(0, 3000).forEach(key -> subject.addKey(table, key));
        LongStream.range(0, 2990).forEach(key -> subject.removeKey(table, key));
        table.setCapacity(40);
        for (int capacity = 80; capacity < 1000; capacity *= 2) {
            table.ensureCapacity(capacity);
            table.validate();
            assertEquals(
                    10,
                    LongStream.range(0, 3000).filter(key -> subject.hasKey(table, key)).count());
        }
    }

    @Test
    void aLargeMapReturnsTheRightValues() {
        LongLongMap map = new LongLongMap();
        LongStream.range(0, 400_000).forEach(key -> map.put(key, ~key));
        assertTrue(map.slots > Seats.MANY_SLOTS);
        assertTrue(
                LongStream.range(0, 400_000)
                        .allMatch(key -> map.get(key) == ~key && map.getOrDefault(key, 0) == ~key));
        assertEquals(5, map.getOrDefault(-1, 5));
    }

    @Test
    @Tag("slow")
    void capacityPastTwoToTheTwentyFourIsExact() {
        int capacity = (1 << 24) + 1;
        IntSet set = IntSet.fixed(capacity);
        for (int key = 0; key < capacity; key++) {
            set.add(key);
        }
        assertEquals(capacity, set.size());
        assertThrows(ContainerFullException.class, () -> set.add(-1));
    }

    /** These orders are the same on every JVM. Changing them breaks users' replays. */
    @Test
    void ordersArePinned() {
        LongSet longs = new LongSet();
        LongStream.range(0, 12).forEach(longs::add);
        assertEquals("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]", longs.toString());
        longs.setSeed(1);
        assertEquals("[0, 9, 7, 5, 3, 1, 10, 8, 6, 4, 2, 11]", longs.toString());

        ObjectSet<Object> objects = new ObjectSet<>();
        objects.addAll(
                List.of(
                        "elf",
                        "orc",
                        "troll",
                        Thread.State.NEW,
                        Thread.State.BLOCKED,
                        Thread.State.WAITING));
        objects.removeAll(List.of("orc", Thread.State.NEW));
        objects.addAll(List.of("mage", "bat", "wose"));
        assertEquals("[elf, bat, troll, mage, BLOCKED, WAITING, wose]", objects.toString());
        assertEquals(2, Hashing.natural().hash(Thread.State.BLOCKED));

        IntIntMap churned = new IntIntMap();
        for (int key = 0; key < 50_000; key++) {
            churned.put(key * key, key);
            churned.remove((key - 3000) * (key - 3000));
        }
        assertEquals(2050653480, churned.toString().hashCode());
    }

    private static LongStream keysAtHome(HashTable<?> table, int group) {
        return LongStream.iterate(0, key -> key + 1)
                .filter(key -> KeyedSubject.slotOf(table, key) / Groups.SLOTS == group);
    }

    private static int[] layoutOf(HashTable<?> table) {
        return table.array(1) instanceof int[] slots
                ? slots.clone()
                : Arrays.stream(table.control).mapToInt(Long::hashCode).toArray();
    }

    private static long first(HashTable<?> table) {
        return Guards.cursorAt(table, table.indexFrom(0));
    }
}
