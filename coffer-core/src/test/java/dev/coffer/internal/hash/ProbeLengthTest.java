package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subjects;
import dev.coffer.hash.LongSet;
import dev.coffer.hash.ProbeStats;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys and histories that have made other hash tables slow. Work is counted, never timed. */
class ProbeLengthTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    static Stream<Named<KeyedSubject<?>>> tables() {
        return Subjects.keyed().stream().map(subject -> Named.of(subject.title(), subject));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void copyingInWalkOrderCostsWhatAShuffledInsertDoes(
            KeyedSubject<C> subject) {
        // The tables share this code, so one for each type of key takes the full size.
        int count = subject.title().endsWith("Set") ? 1_200_000 : 40_000;
        long[] shuffled = new Random(1).longs(count).toArray();
        long[] others = new Random(2).longs(count / 2).toArray();
        C source = addAll(subject, subject.growable(PLAIN), shuffled);
        LongStream.Builder walk = LongStream.builder();
        subject.walks().get(0).run(source, element -> walk.add(keyOf(element)));
        long[] inOrder = walk.build().toArray();
        for (long[] earlier : List.of(new long[0], others)) {
            long ordinary = insertProbes(subject, earlier, shuffled);
            long copying = insertProbes(subject, earlier, inOrder);
            assertTrue(copying <= ordinary * 1.5, copying + " probes against " + ordinary);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 50})
    void noSeedCrowdsKeysThatDifferInTheirHighBits(int shift) {
        LongSet set = new LongSet();
        LongStream.range(0, 1000).forEach(i -> set.add(i << shift));
        for (int seed = 0; seed < 300; seed++) {
            set.setSeed(seed);
            assertTrue(set.probeStats().meanHitProbes() < 1.6, seed + ": " + set.probeStats());
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void patternedKeysSpreadLikeRandomOnes(KeyedSubject<C> subject) {
        Map<String, IntToLongFunction> patterns = new LinkedHashMap<>();
        int half = subject.keyBits() / 2;
        for (long step :
                new long[] {
                    1,
                    -1,
                    1 << 16,
                    1 << 20,
                    1L << 32,
                    1L << 47,
                    144,
                    6765,
                    46_368,
                    832_040,
                    2_971_215_073L
                }) {
            patterns.put("multiples of " + step, i -> i * step);
        }
        patterns.put("packed grid", i -> (long) (i / 128) << half | i % 128);
        patterns.put("centred grid", i -> ((long) (i / 128 - 64) << half) + (i % 128 - 64));
        patterns.put("Morton codes", i -> spread(i / 100) << 1 | spread(i % 100));
        for (int count : new int[] {3000, 20_000}) {
            ProbeStats random = statsOf(subject, new Random(3).longs(count).toArray());
            patterns.forEach(
                    (name, pattern) -> {
                        long[] keys = IntStream.range(0, count).mapToLong(pattern).toArray();
                        ProbeStats stats = statsOf(subject, keys);
                        // Narrow keys wrap round on the widest steps, and make a smaller table.
                        if (stats.size() == count) {
                            assertTrue(
                                    stats.meanHitProbes() <= 1.5 * random.meanHitProbes(),
                                    name + ": " + stats);
                            assertTrue(
                                    stats.meanMissProbes() <= 1.5 * random.meanMissProbes(),
                                    name + ": " + stats);
                            assertTrue(
                                    stats.meanComparisons() <= 1.5 * random.meanComparisons(),
                                    name + ": " + stats);
                        }
                    });
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void keysPickedToCollideCauseAReseedAndNoGrowth(
            KeyedSubject<C> subject) {
        C table = subject.growable(PLAIN);
        C sized = addAll(subject, subject.growable(PLAIN), new Random(4).longs(4096).toArray());
        assertEquals(Seeds.UNSEEDED, subject.tableOf(sized).multiplier);
        long[] colliding =
                LongStream.iterate(0, key -> key + 1)
                        .filter(key -> KeyedSubject.slotOf(subject.tableOf(sized), key) < 8)
                        .limit(4096)
                        .toArray();
        long[] random = new Random(4).longs(colliding.length).toArray();
        C ordinary = addAll(subject, subject.growable(PLAIN), random);
        addAll(subject, table, colliding).validate();

        assertTrue(subject.tableOf(table).probeStats().reseedCount() > 0);
        assertEquals(ordinary.storageBytes(), table.storageBytes());
        assertTrue(
                subject.tableOf(table).probeStats().meanHitProbes()
                        < 1.5 * subject.tableOf(ordinary).probeStats().meanHitProbes());
        assertTrue(
                insertProbes(subject, new long[0], colliding)
                        < 2 * insertProbes(subject, new long[0], random));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void churnKeepsAFullFixedTableHealthy(KeyedSubject<C> subject) {
        int steps = subject.title().endsWith("Set") ? 2_000_000 : 100_000;
        for (int window : new int[] {3, 8, 24, 96, 4096, 6144}) {
            C table =
                    addAll(
                            subject,
                            subject.fixed(window, PLAIN, Overflow.REFUSE),
                            LongStream.range(0, window).map(ProbeLengthTest::scattered).toArray());
            for (long key = 0; key < steps; key++) {
                assertTrue(subject.removeKey(table, scattered(key)));
                subject.addKey(table, scattered(key + window));
            }
            table.validate();
            ProbeStats stats = subject.tableOf(table).probeStats();
            assertTrue(
                    stats.meanHitProbes() < 2.5 && stats.meanMissProbes() < 10, stats.toString());
            assertTrue(stats.extraInsertProbes() < 4L * steps, stats.toString());
            assertTrue(stats.reseedCount() <= 2, stats.toString());
        }
    }

    @Test
    void randomKeysCauseNoReseedEvenAtFullLoad() {
        LongSet set = LongSet.fixed(1_572_864);
        new Random(5).longs(1_572_864).forEach(set::add);
        ProbeStats stats = set.probeStats();
        assertEquals(0, stats.reseedCount());
        assertTrue(stats.meanHitProbes() < 1.5 && stats.meanComparisons() < 1.4, stats.toString());
    }

    @Test
    void statisticsMatchATableWorkedOutByHand() {
        LongSet set = LongSet.fixed(24);
        Set<Integer> tags = new HashSet<>();
        LongStream.iterate(0, key -> key + 32)
                .filter(key -> tags.add(Seats.guestTag(Seats.mark(key * set.multiplier))))
                .limit(9)
                .forEach(set::add);
        // All want the first slot, and the eight guests are compared with its owner. The last finds
        // the group full, and sets one of the 32 overflow bits.
        assertEquals(
                new ProbeStats(9, 32, 10 / 9.0, 2, 33 / 32.0, 17 / 9.0, 1, 0), set.probeStats());
        assertEquals(new ProbeStats(0, 0, 0, 0, 0, 0, 0, 0), new LongSet().probeStats());
    }

    /** Counts a reseed as one probe for each entry that it moves. */
    private static <C extends Container<C>> long insertProbes(
            KeyedSubject<C> subject, long[] earlier, long[] keys) {
        C container = addAll(subject, subject.growable(PLAIN), earlier);
        HashTable<?> table = subject.tableOf(container);
        long probes = -table.probeStats().extraInsertProbes();
        for (long key : keys) {
            long seed = table.multiplier;
            int slots = table.slots;
            subject.addKey(container, key);
            probes += seed == table.multiplier && slots == table.slots ? 1 : table.size();
        }
        return probes + table.probeStats().extraInsertProbes();
    }

    private static <C extends Container<C>> C addAll(
            KeyedSubject<C> subject, C table, long[] keys) {
        for (long key : keys) {
            subject.addKey(table, key);
        }
        return table;
    }

    private static <C extends Container<C>> ProbeStats statsOf(
            KeyedSubject<C> subject, long[] keys) {
        return subject.tableOf(addAll(subject, subject.growable(PLAIN), keys)).probeStats();
    }

    private static long keyOf(Object element) {
        Object key = element instanceof Map.Entry<?, ?> entry ? entry.getKey() : element;
        return key instanceof Item item ? item.id() : ((Number) key).longValue();
    }

    /** Returns keys with no pattern, which differ in their low 32 bits. */
    private static long scattered(long number) {
        int bits = (int) number * 0x2c1b3c6d;
        bits = (bits ^ bits >>> 15) * 0x297a2d39;
        return bits ^ bits >>> 16;
    }

    private static long spread(int bits) {
        long spread = 0;
        for (int bit = 0; bit < 16; bit++) {
            spread |= (bits >> bit & 1L) << 2 * bit;
        }
        return spread;
    }
}
