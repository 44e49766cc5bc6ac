package dev.coffer.internal.strings;

import static dev.coffer.internal.strings.StringSamples.contents;
import static dev.coffer.internal.strings.StringSamples.fill;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.text.PackedBytes;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Awkward strings, full indexes and callbacks. Costs are counted, not timed. */
class StringPoolPitfallTest {
    private static final int COUNT = 1 << 12;

    /** Text that reports each read of a character, and whose characters may change. */
    private static final class Watched implements CharSequence {
        private final int length;
        private final IntUnaryOperator characters;

        Watched(int length, IntUnaryOperator characters) {
            this.length = length;
            this.characters = characters;
        }

        @Override
        public int length() {
            return length;
        }

        @Override
        public char charAt(int index) {
            return (char) characters.applyAsInt(index);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return toString().substring(from, to);
        }

        @Override
        public String toString() {
            return new StringBuilder(this).toString();
        }
    }

    @ParameterizedTest
    @EnumSource
    void stringsWithOneHashCostAboutAsMuchAsOthers(StringPoolIndex index) {
        long seed = 0;
        while (!isAscii(StringHash.key(StringHash.scramble(seed)))) {
            seed++;
        }
        // A first word that equals the key makes the first factor zero, and so the product.
        byte[] word = new byte[Long.BYTES];
        PackedBytes.setWord(word, 0, StringHash.key(StringHash.scramble(seed)));
        String prefix = new String(word, StandardCharsets.US_ASCII);
        List<String> colliding = strings(n -> prefix + (100_000 + n));
        long mixed = StringHash.scramble(seed);
        assertEquals(1, colliding.stream().map(text -> hash(mixed, text)).distinct().count());

        long ordinary = reads(index, seed, strings(n -> "ordinary" + (100_000 + n)));
        assertTrue(reads(index, seed, colliding) <= 2 * ordinary);
        assertTrue(reads(index, seed + 1, colliding) <= 1.1 * ordinary);
    }

    @ParameterizedTest
    @EnumSource
    void stringsThatCollideOnlyInATrimmedPoolAreSpreadAgain(StringPoolIndex index) {
        List<String> neighbours =
                IntStream.range(0, 100_000)
                        .mapToObj(n -> "neighbour" + n)
                        .filter(text -> hash(StringHash.FIRST_SEED, text) >>> 56 == 0)
                        .limit(200)
                        .toList();
        StringPool pool = new StringPool(ArrayAllocator.plain(), index);
        pool.ensureCapacity(500_000, 0);
        neighbours.forEach(pool::intern);
        pool.trim();
        assertEquals(neighbours, contents(pool));
        assertTrue(reads(pool, neighbours) < 3L * pool.byteCount());
    }

    @ParameterizedTest
    @EnumSource
    void patternedStringsProbeLikeRandomOnes(StringPoolIndex index) {
        Random random = new Random(1);
        long ordinary = candidates(index, strings(n -> Long.toHexString(random.nextLong())));
        List<IntFunction<String>> patterns =
                List.of(
                        Integer::toString,
                        n -> n % 64 + "," + n / 64,
                        n -> "12345678" + n,
                        n -> "units/elves-wood/archer-" + n + ".png",
                        n -> String.valueOf((char) n),
                        n -> "\0".repeat(n % 64) + (char) (1 + n / 64),
                        n ->
                                Integer.toBinaryString(COUNT + n)
                                        .replace("0", "Aa")
                                        .replace("1", "BB"));
        for (IntFunction<String> pattern : patterns) {
            assertTrue(candidates(index, strings(pattern)) <= 1.5 * ordinary, pattern.apply(9));
        }
    }

    @Test
    void cuckooHoldsNinetyNinePercentUnderItsFirstSeed() {
        for (int groups : new int[] {100, 1000, 25_000}) {
            int count = groups * 8 / 100 * 99;
            CuckooIndex index = shaped(new CuckooIndex(), count);
            assertEquals(groups, index.groups);
            long[] hashes = new Random(groups).longs(count).toArray();
            for (int id = 0; id < count; id++) {
                assertEquals(0, index.add(hashes[id], id));
            }
            for (int id = 0; id < count; id++) {
                assertTrue(stepsTo(index, hashes[id], id) > 0);
            }
        }
    }

    @Test
    void cuckooStashesWhatTwoGroupsCannotHoldAndThenGivesUp() {
        CuckooIndex index = shaped(new CuckooIndex(), 1000);
        long hash = new Random(1).nextLong();
        for (int id = 0; id < 24; id++) {
            assertEquals(0, index.add(hash, id));
        }
        for (int id = 0; id < 24; id++) {
            assertTrue(stepsTo(index, hash, id) > 0);
        }
        assertEquals(StringIndex.FAILED, index.add(hash, 24));
    }

    @Test
    void aPromotedIdComesFirstAndTheOthersStayInOrderOfArrival() {
        StringIndex index = shaped(new MoveToFrontIndex(), 10);
        for (int id = 0; id < 3; id++) {
            index.add(7, id);
        }
        index.promote(7, 0);
        index.promote(7, 1);
        assertEquals(
                List.of(2, 1, 3),
                IntStream.range(0, 3).mapToObj(id -> stepsTo(index, 7, id)).toList());
    }

    @ParameterizedTest
    @EnumSource
    void aSearchEndsInEveryFullPool(StringPoolIndex index) {
        for (int count = 1; count < 66; count++) {
            StringPool pool =
                    StringPool.fixed(count, 2000, ArrayAllocator.plain(), Overflow.REFUSE, index);
            assertEquals(count, contents(fill(pool, 0, count)).size());
            for (int absent = count; absent < count + 50; absent++) {
                assertEquals(StringPool.ABSENT, pool.idOf(StringSamples.numbered(absent)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anIdKeepsAllItsBitsAtEveryWidth(StringPoolIndex kind) {
        int previous = 0;
        for (int capacity : new int[] {(1 << 16) - 1, 1 << 16, (1 << 24) - 1, 1 << 24, 1 << 28}) {
            int cells = StringIndex.create(kind).cellsFor(capacity);
            assertTrue(cells >= previous);
            previous = cells;
            if (capacity <= 1 << 24) {
                StringIndex index = shaped(StringIndex.create(kind), capacity);
                index.add(-1, capacity - 1);
                index.add(-1, 0);
                assertEquals(3, stepsTo(index, -1, capacity - 1) + stepsTo(index, -1, 0));
            }
        }
    }

    /** A new text is read three times: to hash it, to measure it and to store it. */
    @Test
    void textThatChangesThrowsOrReentersAfterItWasHashedDoesNoHarm() {
        StringPool pool = StringPool.fixed(9, 99);
        pool.intern("aa");
        List<IntUnaryOperator> surprises =
                List.of(
                        index -> 'a',
                        index -> '€',
                        index -> pool.intern("x" + pool.size()),
                        index -> {
                            throw new ConcurrentModificationException("from the text");
                        });
        for (IntUnaryOperator surprise : surprises) {
            for (int sound : new int[] {2, 3, 4}) {
                int[] reads = {0};
                Watched text =
                        new Watched(
                                2, index -> reads[0]++ < sound ? 'b' : surprise.applyAsInt(index));
                assertThrows(ConcurrentModificationException.class, () -> pool.intern(text));
                assertTrue(contents(pool).stream().allMatch(s -> s.matches("aa|x\\d")));
            }
        }
    }

    @Test
    void aChangeFromAnAppendThrows() {
        StringPool pool = fill(new StringPool(), 0, 1);
        StringWriter meddler =
                new StringWriter() {
                    @Override
                    public void write(int character) {
                        pool.release();
                    }
                };
        assertThrows(ConcurrentModificationException.class, () -> pool.appendTo(0, meddler));
    }

    private static boolean isAscii(long word) {
        return (word & 0x8080808080808080L) == 0;
    }

    private static long hash(long seed, String text) {
        return StringHash.of(seed, text, 0, text.length());
    }

    private static List<String> strings(IntFunction<String> pattern) {
        return IntStream.range(0, COUNT).mapToObj(pattern).toList();
    }

    private static <I extends StringIndex> I shaped(I index, int capacity) {
        index.cells = new byte[index.cellsFor(capacity)];
        index.shape(capacity);
        return index;
    }

    /** Returns an id's rank among a hash's candidates, from 1, or 0 if it is not one. */
    private static int stepsTo(StringIndex index, long hash, int id) {
        List<Integer> ids = new ArrayList<>();
        for (long c = index.first(hash); c != StringIndex.NONE; c = index.next(hash, c)) {
            ids.add((int) c);
        }
        return ids.indexOf(id) + 1;
    }

    /** Fills an index to its capacity, and sums the candidates compared and the strain reported. */
    private static long candidates(StringPoolIndex kind, List<String> strings) {
        StringIndex index = shaped(StringIndex.create(kind), strings.size());
        long cost = 0;
        for (int id = 0; id < strings.size(); id++) {
            cost += index.add(hash(StringHash.FIRST_SEED, strings.get(id)), id);
        }
        for (int id = 0; id < strings.size(); id++) {
            cost += stepsTo(index, hash(StringHash.FIRST_SEED, strings.get(id)), id);
        }
        return cost;
    }

    /** Counts the characters read to intern some strings twice. Every comparison adds to them. */
    private static long reads(StringPoolIndex index, long seed, List<String> strings) {
        StringPool pool = new StringPool(ArrayAllocator.plain(), index);
        pool.setSeed(seed);
        long reads = reads(pool, strings) + reads(pool, strings);
        assertEquals(strings, contents(pool));
        assertEquals(COUNT, pool.capacity());
        return reads;
    }

    private static long reads(StringPool pool, List<String> strings) {
        long[] reads = {0};
        for (String text : strings) {
            pool.intern(
                    new Watched(
                            text.length(),
                            index -> {
                                reads[0]++;
                                return text.charAt(index);
                            }));
        }
        return reads[0];
    }
}
