package dev.coffer.internal.strings;

import static dev.coffer.internal.strings.StringSamples.contents;
import static dev.coffer.internal.strings.StringSamples.utf8;
import static dev.coffer.text.StringPool.ABSENT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.text.PackedBytes;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Garbage;
import dev.coffer.text.MutableText;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a pool answers, against a map and the JDK's own UTF-8. */
class StringPoolTest {
    private static final int BLOCK = BlockStorage.BLOCK_BYTES;

    @ParameterizedTest
    @EnumSource
    @Tag(Soak.MODEL)
    void agreesWithAMapByEveryRouteThroughResizesAndCopies(StringPoolIndex index) {
        Random random = new Random(Soak.seed(index.ordinal()));
        ArrayAllocator allocator = new ArrayPool(Budget.root("test"));
        StringPool pool = new StringPool(allocator, index);
        StringPool spare = new StringPool(allocator, index);
        Map<String, Integer> model = new LinkedHashMap<>();
        for (int step = 0; step < 5000; step++) {
            Soak.countOperation();
            String text = StringSamples.random(random);
            assertEquals(model.getOrDefault(text, ABSENT), search(pool, text, random, false));
            model.putIfAbsent(text, model.size());
            int id = search(pool, text, random, true);
            assertEquals(model.get(text), id);
            assertReadsBack(pool, id, text, random.nextInt(pool.size()));
            if (step % 40 == 0) {
                if (disturb(pool, spare, random)) {
                    model.clear();
                }
                assertEquals(new ArrayList<>(model.keySet()), contents(pool));
            }
        }
    }

    @Test
    void stringsOfEveryShortLengthMayCrossABlocksEndAnywhere() {
        String whole = "é€\uD83D\uDE00abcdefghijklmnopqrstuvwxyz";
        Random random = new Random(1);
        StringPool pool = new StringPool();
        for (int length = 4; length <= whole.length(); length += 3) {
            String text = whole.substring(0, length);
            for (int before = 0; before <= utf8(text).length; before++) {
                pool.clear();
                pool.intern(new byte[BLOCK], 0, BLOCK - before);
                assertEquals(1, search(pool, text, random, true));
                pool.trim();
                assertEquals(1, pool.idOf(utf8(text), 0, utf8(text).length));
                assertEquals(1, pool.idOf(text));
                assertReadsBack(pool, 1, text, 0);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, BLOCK - 1, BLOCK, 2 * BLOCK})
    void theEmptyStringIsLikeAnyOtherEvenAtTheCapacity(int bytes) {
        StringPool pool = StringPool.fixed(2, bytes);
        pool.intern("x".repeat(bytes));
        int id = pool.intern("");
        assertEquals(Math.min(bytes, 1), id);
        assertEquals(id, pool.intern(new byte[0], 0, 0));
        assertEquals(ABSENT, pool.idOf("\0"));
        assertReadsBack(pool, id, "", 0);
    }

    /** Equal hashes are too rare to meet by chance, so this asks the comparison itself. */
    @Test
    void aDifferenceInAnyByteIsSeen() {
        StringBlocks blocks = new StringBlocks();
        blocks.stage(ArrayAllocator.plain(), 2 * BLOCK);
        blocks.settle(ArrayAllocator.plain(), true);
        for (int start : new int[] {0, BLOCK - 9}) {
            for (int length = 1; length < 50; length++) {
                for (int differing = 0; differing <= length; differing++) {
                    blocks.write(start, new byte[51], 0, 51);
                    blocks.write(start + differing, new byte[] {1}, 0, 1);
                    assertEquals(
                            differing == length,
                            length < PackedBytes.PAIR
                                    ? blocks.matchesShort(start, 0, 0, length)
                                    : blocks.matchesLong(start, new byte[length], 0, length));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uD83D", "\uDE00", "a\uD83Db", "\uDE00\uD83D"})
    void aLoneSurrogateIsRefusedAndMatchesNoSubstitute(String lone) {
        StringPool pool = new StringPool();
        List<String> substitutes = List.of("?", "\uFFFD", "a?b", "??", "\uD83D\uDE00");
        substitutes.forEach(pool::intern);
        String message =
                assertThrows(IllegalArgumentException.class, () -> pool.intern(lone)).getMessage();
        assertTrue(message.contains("lone surrogate U+D"), message);
        assertEquals(ABSENT, pool.idOf(lone));
        for (int id = 0; id < pool.size(); id++) {
            assertFalse(pool.contentEquals(id, lone));
        }
        assertThrows(IllegalArgumentException.class, () -> pool.intern("\uD83D\uDE00", 0, 1));
        assertEquals(substitutes, contents(pool));
    }

    @Test
    void acceptsExactlyTheBytesThatTheJdkDecodesWithoutLoss() {
        int[] edges = {
            0, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef,
            0xf0, 0xf4, 0xf5, 0xf8, 0xff
        };
        StringPool pool = new StringPool();
        for (int lead : edges) {
            for (int second : edges) {
                for (int rest : new int[] {0x8080, 0xbfbf, 0x0080, 0x8000, 0xc080}) {
                    byte[] bytes = {
                        'x', (byte) lead, (byte) second, (byte) rest, (byte) (rest >> 8)
                    };
                    for (int to = 3; to <= bytes.length; to++) {
                        assertJudgedAsByTheJdk(pool, bytes, to);
                    }
                }
            }
        }
        assertTrue(contents(pool).size() > 50);
    }

    @Test
    void aBadIdOrRangeIsLoud() {
        StringPool pool = StringPool.fixed(8, 64);
        pool.setName("keys");
        pool.intern("gone");
        pool.intern("also gone");
        pool.clear();
        pool.intern("elf");
        List<IntConsumer> reads =
                List.of(
                        pool::get,
                        pool::byteLength,
                        pool::charLength,
                        id -> pool.copyBytes(id, new byte[9], 0),
                        id -> pool.appendTo(id, new StringBuilder()),
                        id -> pool.appendTo(id, new Text()),
                        id -> pool.compare(id, 0),
                        id -> pool.compare(0, id),
                        id -> pool.contentEquals(id, ""),
                        id -> new StringPool().intern(pool, id));
        for (IntConsumer read : reads) {
            for (int id : new int[] {ABSENT, 1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                String message =
                        assertThrows(IndexOutOfBoundsException.class, () -> read.accept(id))
                                .getMessage();
                assertTrue(message.startsWith("keys "), message);
            }
        }
        assertThrows(IndexOutOfBoundsException.class, () -> pool.intern("ab", 2, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> pool.idOf("ab", 0, 3));
        assertThrows(IndexOutOfBoundsException.class, () -> pool.intern(new byte[2], 1, 3));
        assertThrows(IndexOutOfBoundsException.class, () -> pool.idOf(new byte[2], -1, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> pool.copyBytes(0, new byte[3], 1));
    }

    @Test
    void aTextTakesAWholeStringOrNothingWithNoGarbage() {
        StringPool pool = new StringPool();
        int id = pool.intern("aé€😀");
        for (MutableText<?> tight : List.of(Text.fixed(4), Utf8Text.fixed(9))) {
            assertThrows(ContainerFullException.class, () -> pool.appendTo(id, tight));
            assertEquals("", tight.toString());
        }
        Garbage.assertNone(
                () -> {
                    Text chars = Text.fixed(5);
                    Utf8Text bytes = Utf8Text.fixed(10);
                    return () ->
                            assertTrue(
                                    pool.appendTo(id, chars)
                                            .contentEquals(pool.appendTo(id, bytes)));
                });
    }

    @Test
    void aTargetsFailureIsPassedOn() throws IOException {
        StringPool pool = new StringPool();
        Writer closed = Writer.nullWriter();
        closed.close();
        assertThrows(UncheckedIOException.class, () -> pool.appendTo(pool.intern("a"), closed));
    }

    @Test
    void equalPoolsHaveTheSameStringsUnderTheSameIds() {
        StringPool one = of(StringPoolIndex.MOVE_TO_FRONT, "ab", "c");
        StringPool same = of(StringPoolIndex.CUCKOO, "ab", "c");
        same.setSeed(7);
        assertEquals(one, same);
        assertEquals(one.hashCode(), same.hashCode());
        assertNotEquals(one, of(one.index(), "a", "bc"));
        assertNotEquals(one, of(one.index(), "ab", "d"));
        assertNotEquals(one, of(one.index(), "ab", "c", ""));
        assertEquals("{0=ab, 1=c}", one.toString());
    }

    private static StringPool of(StringPoolIndex index, String... strings) {
        StringPool pool = new StringPool(ArrayAllocator.plain(), index);
        Arrays.stream(strings).forEach(pool::intern);
        return pool;
    }

    private static void assertJudgedAsByTheJdk(StringPool pool, byte[] bytes, int to) {
        String decoded = new String(bytes, 0, to, StandardCharsets.UTF_8);
        if (Arrays.equals(utf8(decoded), Arrays.copyOf(bytes, to))) {
            assertEquals(decoded, pool.get(pool.intern(bytes, 0, to)));
        } else {
            assertEquals(ABSENT, pool.idOf(bytes, 0, to));
            assertThrows(IllegalArgumentException.class, () -> pool.intern(bytes, 0, to));
        }
    }

    /** Interns or looks up a text in one of its forms, with other text around it. */
    private static int search(StringPool pool, String text, Random random, boolean adding) {
        String padded = "<" + text + ">".repeat(random.nextInt(20));
        int chars = 1 + text.length();
        int bytes = 1 + utf8(text).length;
        StringPool other = of(StringPoolIndex.TAG_GROUPS, "other", text);
        return switch (random.nextInt(4)) {
            case 0 -> adding ? pool.intern(text) : pool.idOf(new StringBuilder(text));
            case 1 -> adding ? pool.intern(padded, 1, chars) : pool.idOf(padded, 1, chars);
            case 2 ->
                    adding
                            ? pool.intern(utf8(padded), 1, bytes)
                            : pool.idOf(utf8(padded), 1, bytes);
            default -> adding ? pool.intern(other, 1) : pool.idOf(other, 1);
        };
    }

    /** Does something that keeps every id, or else empties the pool and returns true. */
    private static boolean disturb(StringPool pool, StringPool spare, Random random) {
        int strings = pool.size() + random.nextInt(100);
        int bytes = pool.byteCount() + random.nextInt(3 * BLOCK);
        switch (random.nextInt(25)) {
            case 0 -> pool.clear();
            case 1 -> pool.release();
            case 2, 3, 4, 5 -> pool.trim();
            case 6, 7, 8, 9 -> pool.setCapacity(strings, bytes);
            case 10, 11, 12 -> pool.ensureCapacity(strings, bytes);
            case 13, 14 -> pool.setSeed(random.nextInt(3));
            case 15 -> pool.copyFrom(pool);
            case 16 -> pool.swap(pool);
            default -> {
                spare.copyFrom(pool);
                pool.swap(spare);
            }
        }
        return pool.isEmpty();
    }

    private static void assertReadsBack(StringPool pool, int id, String text, int otherId) {
        assertEquals(text, pool.get(id));
        assertEquals(text.length(), pool.charLength(id));
        assertEquals("<" + text, pool.appendTo(id, new StringBuilder("<")).toString());
        assertEquals("<" + text, pool.appendTo(id, Text.of("<")).toString());
        assertEquals("<" + text, pool.appendTo(id, Utf8Text.of("<")).toString());
        byte[] copy = new byte[1 + pool.byteLength(id)];
        assertEquals(copy.length - 1, pool.copyBytes(id, copy, 1));
        assertArrayEquals(utf8("\0" + text), copy);
        assertTrue(pool.contentEquals(id, text) && !pool.contentEquals(id, text + "\0"));

        String other = pool.get(otherId);
        int order = Integer.signum(Arrays.compareUnsigned(utf8(text), utf8(other)));
        assertEquals(order, Integer.signum(pool.compare(id, otherId)));
        assertEquals(order, Integer.signum(pool.compare(id, other)));
    }
}
