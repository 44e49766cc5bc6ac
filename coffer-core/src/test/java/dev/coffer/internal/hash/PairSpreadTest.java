package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongPairSet;
import dev.coffer.hash.ProbeStats;
import dev.coffer.table.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

/** Keys of two longs spread as random ones do, whatever their pattern. */
class PairSpreadTest {
    private static final int COUNT = 1 << 12;

    private static final Map<String, LongFunction<UUID>> PATTERNS =
            Map.ofEntries(
                    Map.entry(
                            "a grid, with each mirror image",
                            i -> new UUID(i / 64 - 32, i % 64 - 32)),
                    Map.entry("equal halves, so one UUID hash code", i -> new UUID(i, i)),
                    Map.entry("one sum", i -> new UUID(i, -i)),
                    Map.entry("complements", i -> new UUID(i, ~i)),
                    Map.entry("a counter in the high half", i -> new UUID(i, 0)),
                    Map.entry("a counter in the low half", i -> new UUID(0, i)),
                    Map.entry("top bits only", i -> new UUID(i / 64 << 58, i % 64 << 58)),
                    Map.entry(
                            "top bits and their fold",
                            i -> new UUID(i / 64 << 58, i % 64 << 58 | i % 64 << 26)),
                    Map.entry(
                            "doubles",
                            i ->
                                    new UUID(
                                            Double.doubleToLongBits((double) (i >> 6)),
                                            Double.doubleToLongBits((double) (i & 63)))),
                    Map.entry(
                            "version 1",
                            i -> new UUID(i * 10_000 << 32 | 0x5a3c_11efL, 0x9c4e_0242_ac12_0002L)),
                    Map.entry(
                            "version 7",
                            i ->
                                    new UUID(
                                            (0x0190_0000_0000L + i / 16) << 16 | 0x7000 | i % 16,
                                            Long.MIN_VALUE)));

    /** In a full table, random keys need 1.5 probes for a hit. */
    @Test
    void patternsSpreadUnderEverySeed() {
        PATTERNS.forEach(
                (name, pattern) -> {
                    for (int seed = 0; seed < 100; seed++) {
                        LongPairSet set =
                                seed % 2 == 0 ? new LongPairSet() : LongPairSet.fixed(COUNT);
                        set.setSeed(seed);
                        for (int i = 0; i < COUNT; i++) {
                            assertTrue(set.add(pattern.apply(i)), name);
                        }
                        ProbeStats stats = set.probeStats();
                        assertTrue(
                                stats.meanHitProbes() < 1.8
                                        && stats.maxHitProbes() < 64
                                        && stats.meanMissProbes() < 2.5,
                                name + " under seed " + seed + ": " + stats);
                    }
                });
    }

    @Test
    void keysPickedForAKnownSeedMakeTheTableTakeAnother() {
        LongPairSet set = seeded();
        for (int round = 1; round <= 3; round++) {
            set.clear();
            List<UUID> keys = keysOfOneSlot(set, 100);
            keys.forEach(set::add);

            set.validate();
            assertEquals(round, set.probeStats().reseedCount());
            assertTrue(set.probeStats().meanHitProbes() < 2);
            assertEquals(keys, new ArrayList<>(set.asSet()));
        }
    }

    @Test
    void churnLeavesSearchesShort() {
        LongPairSet set = LongPairSet.fixed(COUNT);
        set.setSeed(3);
        SplittableRandom random = new SplittableRandom(3);
        long[] highs = new long[COUNT];
        for (int step = 0; step < 200 * COUNT; step++) {
            int place = step < COUNT ? step : random.nextInt(COUNT);
            set.remove(highs[place], place);
            highs[place] = random.nextLong();
            set.add(highs[place], place);
        }

        set.validate();
        ProbeStats stats = set.probeStats();
        assertTrue(
                stats.meanHitProbes() < 3 && stats.meanMissProbes() < 6 && stats.reseedCount() <= 1,
                stats.toString());
    }

    @Test
    void aRollbackCrossesAReseed() {
        History history = new History(4);
        LongPairSet set = history.track(seeded());
        List<UUID> keys = keysOfOneSlot(set, 20);
        for (int frame = 0; frame < 4; frame++) {
            keys.subList(5 * frame, 5 * frame + 5).forEach(set::add);
            history.save(frame);
        }
        for (int frame : new int[] {1, 3, 0, 2}) {
            history.restore(frame);
            set.validate();
            assertEquals(keys.subList(0, 5 * frame + 5), new ArrayList<>(set.asSet()));
        }
    }

    /** The run wraps round the last slot, and has more passes than a mark can count. */
    @Test
    void anyKeyOfALongRunCanBeRemoved() {
        List<UUID> keys = keysOfOneSlot(mixing(), 20);
        for (int start = 0; start < keys.size(); start++) {
            LongPairSet set = mixing();
            keys.forEach(set::add);
            assertEquals(keys.size(), set.probeStats().maxHitProbes());
            for (int step = 0; step < keys.size(); step++) {
                UUID key = keys.get((start + step) % keys.size());
                assertTrue(!set.add(key) && set.remove(key) && !set.remove(key));
                set.validate();
            }
        }
    }

    private static LongPairSet seeded() {
        LongPairSet set = LongPairSet.fixed(256);
        set.setSeed(7);
        return set;
    }

    private static LongPairSet mixing() {
        LongPairSet set = seeded();
        keysOfOneSlot(set, 20).forEach(set::add);
        set.clear();
        return set;
    }

    private static List<UUID> keysOfOneSlot(PairTable<?> table, int count) {
        List<UUID> keys = new ArrayList<>();
        for (long i = 0; keys.size() < count; i++) {
            if (table.homeOf(table.hash(i, 3 * i)) == table.slots - 3) {
                keys.add(new UUID(i, 3 * i));
            }
        }
        return keys;
    }
}
