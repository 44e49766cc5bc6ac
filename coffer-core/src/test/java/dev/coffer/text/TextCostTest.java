package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.testing.Steps;
import java.nio.CharBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Ten times the text takes about ten times the steps. */
class TextCostTest {
    private static final int N = 500;
    private static final String FIELD = "aé€😀,";

    @ParameterizedTest
    @EnumSource
    void tokenisingSlicesOfSlicesIsLinear(Encoding encoding) {
        Steps.assertLinear(
                "tokenising",
                N,
                n ->
                        () -> {
                            MutableText<?> text = encoding.of(FIELD.repeat(2 * n));
                            TextSlice rest = new TextSlice(text, 0, text.length() / 2);
                            TextSlice word = new TextSlice();
                            Utf8Text joined = new Utf8Text();
                            for (int comma; (comma = rest.indexOf(',')) >= 0; ) {
                                joined.append(word.aim(rest, 0, comma).trim()).append(',');
                                rest.aim(rest, comma + 1, rest.length());
                            }
                            assertEquals(FIELD.repeat(n), joined.toString());
                        });
    }

    @ParameterizedTest
    @EnumSource
    void aCharCostsTheSameWhereverTheLastOneWas(Encoding encoding) {
        Steps.assertLinear(
                "walks",
                N,
                n ->
                        () -> {
                            String half = FIELD.repeat(n);
                            MutableText<?> text = encoding.of(half + half);
                            int length = half.length();
                            for (int index = 0; index < length; index++) {
                                assertEquals(text.charAt(index), text.charAt(length + index));
                                assertEquals(
                                        half.charAt(length - 1 - index),
                                        text.charAt(length - 1 - index));
                            }
                            TextSlice second = new TextSlice(text, length, 2 * length);
                            assertTrue(text.startsWith(second) && text.endsWith(second));
                            assertTrue(second.equalsIgnoreCase(half) && text.compareTo(second) > 0);
                            assertEquals(length, text.lastIndexOf(second));
                            assertEquals(half.hashCode(), second.hashCode());
                            assertEquals(0, new StringPool().intern(second));
                        });
    }

    @ParameterizedTest
    @EnumSource
    void repetitivePatternsAreFoundAndReplacedInLinearTime(Encoding encoding) {
        for (String block : List.of("a", "éab")) {
            Steps.assertLinear(
                    "searching",
                    N,
                    n ->
                            () -> {
                                String run = block.repeat(n / 4);
                                String target = run + "b" + run;
                                MutableText<?> text = encoding.of(block.repeat(n));
                                assertEquals(-1, text.indexOf(target));
                                assertEquals(-1, text.lastIndexOf(target));
                                text.insert(0, target).append(target);
                                assertEquals(2, text.replaceAll(target, "-"));
                                text.set(block.repeat(n));
                                assertEquals(n, text.replaceAll(block, "€€€€"));
                            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void editsThatMoveNothingCostOnlyThemselves(Encoding encoding) {
        Steps.assertLinear(
                "edits",
                N,
                n ->
                        () -> {
                            MutableText<?> text = encoding.of("x".repeat(10 * n));
                            for (int round = 0; round < n; round++) {
                                text.append('é').truncate(text.length() - 1).append(round);
                            }
                            for (int round = 0; round < n; round++) {
                                text.append("é ").trimEnd().padLeft(text.length() - 1, 3, '€');
                            }
                            text.insert(0, "é".repeat(n));
                            for (int index = 0; index < n; index++) {
                                text.replace(index, index + 1, "è")
                                        .replace(n + index, n + index + 1, CharBuffer.wrap("y"));
                                text.trimStart();
                            }
                            text.validate();
                        });
    }

    @Test
    void overwritingAsciiKeepsTheMarksBehindIt() {
        Steps.assertLinear(
                "a header and a passing last char",
                N,
                n ->
                        () -> {
                            Utf8Text text = Utf8Text.of("x".repeat(10 * n));
                            for (int round = 0; round < n; round++) {
                                text.append('é').truncate(10 * n).replace(0, 1, "y");
                            }
                            text.validate();
                        });
    }

    @Test
    void longNumbersAndFormatsAreLinear() {
        Steps.assertLinear(
                "numbers and formats",
                N,
                n ->
                        () -> {
                            String zeros = "0".repeat(n);
                            Utf8Text text =
                                    Utf8Text.of("é9007199254740993." + zeros + "1e" + zeros);
                            assertEquals(
                                    9007199254740994.0,
                                    Numbers.parseDouble(text, 1, text.length()));
                            assertEquals(-7, text.set("-" + zeros + "7").parseInt());
                            FormatArguments arguments = TextFormat.of("é%,5d%s".repeat(n)).args();
                            for (int field = 0; field < n; field++) {
                                arguments.add(1000).add("€");
                            }
                            assertEquals(
                                    "é1,000€".repeat(n), text.set("").append(arguments).toString());
                        });
    }

    @Test
    void anIntegerWithManyLeadingZerosHasTheUsualLimits() {
        String zeros = "0".repeat(N);
        assertEquals(Integer.MIN_VALUE, Text.of("-" + zeros + "2147483648").parseInt());
        assertEquals(Long.MAX_VALUE, Text.of("+" + zeros + Long.MAX_VALUE).parseLong());
        assertEquals(Long.MIN_VALUE, Text.of("-" + zeros + "9223372036854775808").parseLong());
        assertEquals(255, Numbers.parseInt(zeros + "fF", 0, N + 2, 16));
        assertBrief(() -> Text.of(zeros + "2147483648").parseInt());
        assertBrief(() -> Text.of(zeros + "9223372036854775808").parseLong());
        assertBrief(() -> Numbers.parseInt(zeros, 0, N, 0));
    }

    @Test
    void anExceptionQuotesOnlyTheStartOfALongText() {
        String digits = "7".repeat(10_000);
        assertBrief(() -> Text.of(digits).parseInt());
        assertBrief(() -> Text.of(digits).parseLong());
        assertBrief(() -> Text.of(digits + "x").parseDouble());
        assertBrief(() -> TextFormat.of(digits + "%q"));
        assertBrief(() -> TextFormat.of("%" + digits + "d"));
        assertBrief(() -> TextFormat.of(digits + "%d").args().add(true));
    }

    @ParameterizedTest
    @EnumSource
    void aPoolFillsCopiesAndComparesInLinearTime(StringPoolIndex index) {
        Steps.assertLinear(
                "a pool",
                N,
                n ->
                        () -> {
                            StringPool pool = new StringPool(Budget.root("names"), index);
                            StringPool copy = new StringPool();
                            for (int id = 0; id < n; id++) {
                                // All of these have one hashCode.
                                String text =
                                        Integer.toBinaryString(1 << 16 | id)
                                                .replace("0", "Aa")
                                                .replace("1", "BB");
                                pool.ensureCapacity(id + 1, pool.byteCount() + text.length());
                                assertEquals(id, copy.intern(pool, pool.intern(text)));
                            }
                            pool.trim();
                            copy.copyFrom(pool);
                            assertEquals(pool, copy);
                            copy.validate();
                        });
    }

    @ParameterizedTest
    @EnumSource
    void clearingAOnceLargePoolCostsOnlyItsStrings(StringPoolIndex index) {
        Steps.assertConstant(
                "clear",
                5000,
                n -> {
                    StringPool pool = new StringPool(ArrayAllocator.plain(), index);
                    pool.ensureCapacity(n, 100);
                    pool.intern("elf");
                    return pool::clear;
                });
    }

    private static void assertBrief(Executable misuse) {
        String message =
                String.valueOf(assertThrows(IllegalArgumentException.class, misuse).getMessage());
        assertTrue(message.length() < 300, message);
    }
}
