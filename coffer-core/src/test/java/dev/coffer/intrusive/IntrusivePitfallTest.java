package dev.coffer.intrusive;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.Hashing;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.ClassLayout;

/** Keys and histories that have made other tables slow. Work is counted, never timed. */
class IntrusivePitfallTest {
    private static final class Entry extends HashLink<Entry> {
        final long id;
        final String text;

        Entry(long id, String text) {
            this.id = id;
            this.text = text;
        }
    }

    @Test
    void patternedKeysSpreadLikeRandomOnes() {
        List<IntToLongFunction> patterns = new ArrayList<>();
        for (long step : new long[] {1, -1, 1 << 16, 1 << 20, 1L << 32, 1L << 47, 6765, 832_040}) {
            patterns.add(i -> i * step);
        }
        patterns.add(i -> i * 2_971_215_073L);
        patterns.add(i -> (long) (i / 128) << 32 | i % 128);
        patterns.add(i -> spread(i / 100) << 1 | spread(i % 100));
        Random random = new Random(1);
        for (int count : new int[] {1000, 16_384}) {
            long ordinary = probesToAdd(count, i -> random.nextLong());
            for (IntToLongFunction pattern : patterns) {
                long probes = probesToAdd(count, pattern);
                assertTrue(probes <= ordinary * 1.5, probes + " probes against " + ordinary);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 50})
    void noSeedCrowdsKeysThatDifferInTheirHighBits(int shift) {
        IntrusiveLongMap<Entry> map = new IntrusiveLongMap<>(Links.inherited(), e -> e.id);
        probesToAdd(map, 1000, i -> new Entry((long) i << shift, ""));
        for (int seed = 0; seed < 300; seed++) {
            map.setSeed(seed);
            long sharing = 0;
            for (Entry entry : map) {
                sharing += map.bucketLength(entry);
            }
            assertTrue(sharing <= 3 * map.size(), "seed " + seed + ": " + sharing);
        }
    }

    @Test
    void longKeysPickedToCollideCauseANewSeed() {
        long multiplier = new Buckets<Entry>(null, ArrayAllocator.plain()).seed();
        long inverse =
                BigInteger.valueOf(multiplier).modInverse(BigInteger.TWO.pow(64)).longValue();
        IntToLongFunction hashingToIndex =
                i -> {
                    long folded = i * inverse;
                    return (folded ^ folded >>> 32) * inverse;
                };
        assertEquals(12 * 13 / 2, probesToAdd(12, hashingToIndex), "the keys must collide");
        Random random = new Random(2);
        assertTrue(
                probesToAdd(4000, hashingToIndex)
                        <= 1.5 * probesToAdd(4000, i -> random.nextLong()));
    }

    @Test
    void copyingInWalkOrderCostsWhatTheOriginalDid() {
        long[] keys = new Random(3).longs(5000).toArray();
        IntrusiveLongMap<Entry> source = new IntrusiveLongMap<>(Links.inherited(), e -> e.id);
        long ordinary = probesToAdd(source, keys.length, i -> new Entry(keys[i], ""));
        long[] walked = source.stream().mapToLong(entry -> entry.id).toArray();
        assertEquals(ordinary, probesToAdd(walked.length, i -> walked[i]));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stringsWithOneHashCodeStayCheap(boolean caseBlind) {
        int count = 32_768;
        Hashing<? super String> hashing = caseBlind ? Hashing.caseBlind() : Hashing.natural();
        List<String> texts =
                IntStream.range(0, count).mapToObj(i -> colliding(i, caseBlind)).toList();
        assertEquals(1, texts.stream().mapToInt(hashing::hash).distinct().count());

        IntrusiveObjectMap<String, Entry> ordinary = byText(hashing);
        IntrusiveObjectMap<String, Entry> map = byText(hashing);
        long ordinaryProbes = probesToAdd(ordinary, count, i -> new Entry(i, "unit " + i));
        long probes = probesToAdd(map, count, i -> new Entry(i, texts.get(i)));
        assertTrue(probes <= 1.5 * ordinaryProbes, probes + " probes against " + ordinaryProbes);
        assertEquals(ordinary.storageBytes(), map.storageBytes());
        map.setSeed(42);
        map.validate();
        for (int id = 0; id < count; id += 97) {
            String text = texts.get(id);
            assertEquals(id, map.get(caseBlind ? text.toUpperCase(Locale.ROOT) : text).id);
        }
    }

    @Test
    void otherKeysWithEqualHashesStayCorrect() {
        IntrusiveObjectMap<Long, Entry> map =
                new IntrusiveObjectMap<>(Links.inherited(), e -> e.id << 32 | e.id);
        probesToAdd(map, 500, i -> new Entry(i, ""));
        map.removeIf(entry -> entry.id % 2 == 0);
        map.validate();
        for (long id = 0; id < 500; id++) {
            assertEquals(id % 2 == 1, map.containsKey(id << 32 | id));
        }
        assertEquals(512, map.capacity());
    }

    @ParameterizedTest
    @MethodSource("dev.coffer.intrusive.Kind#tables")
    void manyEqualOrRisingKeysTakeFewSteps(Kind kind) {
        int count = 1 << 10;
        boolean equal = kind.equalKeys() == EqualKeys.KEEP;
        Unit[] units =
                IntStream.range(0, count)
                        .mapToObj(i -> new Unit(equal ? 7 : i))
                        .toArray(Unit[]::new);
        Driver driver = kind.make();
        int[] calls = {0};
        driver.onCallback = () -> calls[0]++;
        driver.fill(units);
        assertTrue(calls[0] <= count * 13, calls[0] + " callbacks");
        if (equal && driver.container instanceof IntrusiveHashTable<Unit> table) {
            assertEquals(1, table.bucketLength(units[0].hashLink));
        }
        // This checks a tree's balance, and so bounds the steps that call nothing.
        driver.container.validate();
        calls[0] = 0;
        for (int index = 0; index < count; index++) {
            driver.container.remove(units[index * 4099 % count]);
        }
        assertEquals(0, calls[0] + driver.container.size());
    }

    @Test
    void objectsAreAsLargeAsTheDocsAndTheChargeSay() {
        Unit unit = new Unit(0);
        assertEquals(
                List.of(24L, 32L, 48L, 56L),
                List.of(unit.forwardLink, unit.listLink, unit.hashLink, unit.treeLink).stream()
                        .map(IntrusivePitfallTest::bytesOf)
                        .toList());
        IntrusiveLongMap<Entry> map = new IntrusiveLongMap<>(Links.inherited(), e -> e.id);
        assertEquals(
                bytesOf(map)
                        + bytesOf(new Buckets<>(map, ArrayAllocator.plain()))
                        + bytesOf(new Object[1024]),
                IntrusiveHashTable.bytesFor(1000));
    }

    private static long bytesOf(Object object) {
        return ClassLayout.parseInstance(object).instanceSize();
    }

    private static IntrusiveObjectMap<String, Entry> byText(Hashing<? super String> hashing) {
        return new IntrusiveObjectMap<>(
                Links.inherited(), e -> e.text, hashing, EqualKeys.REJECT, ArrayAllocator.plain());
    }

    private static long probesToAdd(int count, IntToLongFunction keys) {
        return probesToAdd(
                new IntrusiveLongMap<Entry>(Links.inherited(), e -> e.id),
                count,
                i -> new Entry(keys.applyAsLong(i), ""));
    }

    /** An add passes every key in its bucket. */
    private static long probesToAdd(
            IntrusiveHashTable<Entry> table, int count, IntFunction<Entry> entries) {
        long probes = 0;
        for (int index = 0; index < count; index++) {
            Entry entry = entries.apply(index);
            assertTrue(table.add(entry));
            probes += table.bucketLength(entry);
        }
        return probes;
    }

    /** Joins 15 pairs of characters; both choices of a pair have one hash. */
    private static String colliding(int id, boolean caseBlind) {
        List<String> pairs = caseBlind ? List.of("a~", "b_") : List.of("Aa", "BB");
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < 15; bit++) {
            text.append(pairs.get(id >> bit & 1));
        }
        return text.toString();
    }

    /** Puts a zero between the bits. */
    private static long spread(int value) {
        return Long.parseLong(Integer.toBinaryString(value), 4);
    }
}
