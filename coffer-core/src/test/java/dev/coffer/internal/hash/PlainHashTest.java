package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongSet;
import dev.coffer.hash.ProbeStats;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.sequence.LongList;
import dev.coffer.testing.Steps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Evenly spaced keys lie in their own slots, and no other keys suffer for that. */
@SuppressWarnings("serial") // Steps only passes its lambdas to another class loader.
class PlainHashTest {
    private static final String TABLES = "dev.coffer.internal.hash.HashTableTest#primitiveTables";
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    @ParameterizedTest
    @CsvSource({
        "0, 1",
        "-5000, 1",
        "0, -1",
        "1700000000000000, 1",
        "7, 8",
        "100, 1000",
        "0, 4294967296"
    })
    void evenlySpacedKeysNeverCollideOnceATableHasSeenTheirStride(long first, long stride) {
        LongSet set = new LongSet();
        for (int count = 0; count < 100_000; count++) {
            set.add(first + count * stride);
            assertTrue(count < 30 || set.guests == 0, set.guests + " guests among " + count);
        }
        set.validate();
        assertEquals(1, set.probeStats().meanComparisons());
    }

    @Test
    void aTableSizedInAdvanceLearnsAStrideEarly() {
        LongSet set = LongSet.fixed(50_000);
        LongStream.range(0, 50_000).forEach(number -> set.add(number * 4096));
        assertEquals(0, set.guests);
    }

    @Test
    void idsThatArriveShuffledEndUpPlain() {
        List<Long> ids = new ArrayList<>(LongStream.range(0, 40_000).boxed().toList());
        Collections.shuffle(ids, new Random(1));
        LongSet set = new LongSet();
        ids.subList(0, 1000).forEach(set::add);
        assertFalse(set.isPlain());
        ids.forEach(set::add);
        assertEquals(0, set.guests);
    }

    @Test
    void aFewOddKeysLeaveIdsPlain() {
        LongSet set = new LongSet();
        LongStream.rangeClosed(1, 100).forEach(set::add);
        LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE, 1L << 40).forEach(set::add);
        LongStream.rangeClosed(101, 50_000).forEach(set::add);
        assertTrue(
                set.guests <= 3 && set.probeStats().maxHitProbes() < 10,
                set.probeStats().toString());
    }

    @Test
    void idsWithAThirdMissingStayPlainAtEverySize() {
        LongSet set = new LongSet();
        Random random = new Random(1);
        for (int id = 0; id < 150_000; id++) {
            if (random.nextInt(3) > 0 && set.add(id) && id > 300) {
                assertTrue(set.isPlain() && set.guests < set.size() / 4, "at " + id);
            }
        }
        assertTrue(set.probeStats().meanHitProbes() < 1.3, set.probeStats().toString());
    }

    /** Each lap of the window meets each old id. That must not breed more guests. */
    @Test
    void oldIdsCostASlidingWindowOneGuestEach() {
        int window = 6000;
        LongSet set = LongSet.fixed(6144);
        for (long id = 0; id < 500_000; id++) {
            set.add(id);
            if (id >= window && (id - window > 5000 || (id - window) % 500 != 0)) {
                set.remove(id - window);
            }
            assertTrue(set.guests <= 11);
        }
        set.validate();
        ProbeStats stats = set.probeStats();
        assertTrue(
                set.isPlain()
                        && stats.meanMissProbes() < 1.5
                        && stats.extraInsertProbes() < 100_000,
                stats.toString());
    }

    /** Orders in a book live like this. The oldest are lapped by the newest, and become guests. */
    @Test
    void idsWithRandomLifetimesStayPlain() {
        LongSet set = LongSet.fixed(24_000);
        LongList live = new LongList();
        Random random = new Random(1);
        for (long id = 0; id < 600_000; id++) {
            set.add(id);
            live.add(id);
            if (live.size() > 13_000) {
                set.remove(live.removeAtUnordered(random.nextInt(live.size())));
            }
        }
        assertTrue(set.isPlain() && set.guests > set.size() / 16, set.guests + " guests");
    }

    @Test
    void aReusedTableWhoseKeysKeepChangingStrideSettlesOnMixing() {
        LongSet set = LongSet.fixed(3000);
        for (int frame = 0; frame < 60; frame++) {
            set.clear();
            int shift = frame % 2 * 32;
            LongStream.range(0, 3000).forEach(id -> set.add(id << shift));
            assertTrue(set.probeStats().meanHitProbes() < 2, frame + ": " + set.probeStats());
        }
        assertFalse(set.isPlain());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16, 128, 1024})
    void keysOfAnotherStrideAfterTheLastGrowthSpreadLikeRandomOnes(int stride) {
        LongSet set = new LongSet();
        LongStream.range(0, 25_000).forEach(set::add);
        LongSet random = new LongSet();
        new Random(1).longs(25_000).forEach(random::add);
        Random more = new Random(2);
        for (long count = 0; count < 24_000; count++) {
            set.add(1_000_000 + count * stride);
            random.add(more.nextLong());
            if (count % 3000 == 2999) {
                ProbeStats stats = set.probeStats();
                assertTrue(
                        stats.meanHitProbes() < 1.5 * random.probeStats().meanHitProbes(),
                        stats.toString());
            }
        }
    }

    @Test
    void theFirstOfIdsThatLieFarIntoATableIsFoundInConstantTime() {
        Steps.assertLinear(
                "asking a table that is only read",
                3000,
                n -> {
                    LongSet set = LongSet.fixed(2 * n);
                    LongStream.range(n, 2L * n).forEach(set::add);
                    return () ->
                            LongStream.range(0, n)
                                    .forEach(time -> assertEquals(n, set.keyAt(set.firstCursor())));
                });
        LongSet set = LongSet.fixed(6000);
        LongStream.range(3000, 6000).forEach(set::add);
        for (long id = 2999; id > 0; id -= 100) {
            assertTrue(set.keyAt(set.firstCursor()) > id);
            set.add(id);
            assertEquals(id, set.keyAt(set.firstCursor()));
        }
    }

    @Test
    void keysInRunsTakeAPlainHashInALargeRoomyTableAndAGridDoesNot() {
        LongSet runs = new LongSet();
        new Random(1)
                .longs(14_000, 0, 1L << 40)
                .forEach(first -> LongStream.range(first, first + 8).forEach(runs::add));
        assertFalse(runs.isPlain());
        runs.ensureCapacity(2 * runs.size());
        assertTrue(
                runs.isPlain() && runs.probeStats().meanHitProbes() < 1.5,
                runs.probeStats().toString());
        LongSet grid = new LongSet();
        LongStream.range(0, 98_000).forEach(cell -> grid.add(cell / 300 << 32 | cell % 300));
        assertEquals(PlainHash.NONE, PlainHash.forRunsOf(grid, 2 * grid.slots));
    }

    @Test
    void aSeededTableIsNeverPlain() {
        LongSet set = new LongSet();
        set.setSeed(1);
        for (int id = 0; id < 2000; id++) {
            set.add(id);
            assertFalse(set.isPlain());
        }
        set.release();
        set.add(1);
        assertFalse(set.isPlain());
    }

    @Test
    void randomKeysLeaveALargePlainTableWhileItIsNearlyEmpty() {
        LongSet set = LongSet.fixed(200_000);
        new Random(1).longs(10_000).forEach(set::add);
        assertFalse(set.isPlain());
    }

    /** Ids keep the table plain. Then come keys aimed at that layout, and at the one after it. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keysCraftedForBothSidesOfTheSwitchTakeLinearTime(boolean isPresized) {
        Steps.assertLinear(
                "crafted inserts, and finding them",
                1500,
                n -> {
                    LongList keys = craftedKeys(n);
                    LongSet set = isPresized ? LongSet.fixed(n) : new LongSet();
                    return () -> {
                        keys.forEach(set::add);
                        keys.forEach(key -> assertTrue(set.contains(key)));
                    };
                });
    }

    /** Each run of ids is a lap from the last at the smaller size, so all would pile up there. */
    @Test
    void aShrinkLeavesNoCrowdInATableThatIsOnlyRead() {
        LongSet set = new LongSet();
        set.ensureCapacity(200_000);
        LongStream.range(0, 3000).forEach(number -> set.add(number / 100 * 3584 + number % 100));
        assertEquals(0, set.guests);
        set.setCapacity(3000);
        assertEquals(3584, set.slots);
        ProbeStats stats = set.probeStats();
        assertTrue(stats.meanHitProbes() < 1.6 && stats.meanMissProbes() < 2.5, stats.toString());
    }

    /** These keys have had no say in the multiplier, and all share the first slot. */
    @Test
    void countingNewKeysInTheEmptySlotsTakesLinearTimeAndLeavesNoTrace() {
        Steps.assertLinear(
                "adding a list with repeats",
                500,
                n -> {
                    LongSet set = LongSet.fixed(n);
                    LongList keys = new LongList();
                    LongStream.range(0, 2L * n)
                            .forEach(number -> keys.add(number % n * slotsFor(n)));
                    return () -> {
                        set.addAll(keys);
                        set.validate();
                        assertEquals(n, set.size());
                    };
                });
    }

    /** Small keys include 0 and the fillers, which lie in empty slots. */
    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends HashTable<C>> void anyMixOfPatternsAgreesWithAModelAndWithACopy(
            HashSubject<C> subject) {
        Random random = new Random(1);
        int switches = 0;
        for (int round = 0; round < 60; round++) {
            C table =
                    round % 3 == 0
                            ? subject.fixed(40, PLAIN, Overflow.SPILL)
                            : subject.growable(PLAIN);
            C copy = subject.growable(PLAIN);
            Set<Long> model = new HashSet<>();
            for (int phase = 0; phase < 8; phase++) {
                boolean wasPlain = table.isPlain();
                copy.copyFrom(table);
                int stride = random.nextBoolean() ? 1 : 1 << random.nextInt(12);
                int span = 2 << random.nextInt(9);
                int first = random.nextInt(3) * span - span;
                for (int step = random.nextInt(2 * span); step > 0; step--) {
                    long key = (long) (first + random.nextInt(span)) * stride;
                    boolean adds = random.nextInt(4) > phase % 3;
                    assertEquals(model.contains(key), subject.hasKey(table, key));
                    for (C either : List.of(table, copy)) {
                        if (adds) {
                            subject.addKey(either, key);
                        } else {
                            assertEquals(model.contains(key), subject.removeKey(either, key));
                        }
                    }
                    if (adds) {
                        model.add(key);
                    } else {
                        model.remove(key);
                    }
                }
                assertEquals(subject.contents(table), subject.contents(copy));
                switch (random.nextInt(6)) {
                    case 0 -> table.setCapacity(table.size());
                    case 1 -> table.ensureCapacity(3 * table.size());
                    case 2 -> {
                        table.clear();
                        model.clear();
                    }
                    default -> copy.validate();
                }
                table.validate();
                assertTrue(
                        LongStream.range(-2, 70)
                                .allMatch(
                                        key -> model.contains(key) == subject.hasKey(table, key)));
                switches += wasPlain == table.isPlain() ? 0 : 1;
            }
        }
        assertTrue(switches > 60, switches + " switches");
    }

    private static LongList craftedKeys(int count) {
        LongList keys = new LongList();
        LongStream.range(0, count / 3).forEach(keys::add);
        LongStream.rangeClosed(1, count / 3).forEach(lap -> keys.add(lap * slotsFor(count)));
        LongStream.iterate(1L << 40, key -> key + 1)
                .filter(key -> key * Seeds.UNSEEDED >>> 54 == 0)
                .limit(count / 3)
                .forEach(keys::add);
        return keys;
    }

    private static int slotsFor(int capacity) {
        return Load.SEATED.slotsFor(capacity);
    }
}
