package dev.coffer.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Surrogates, invalid bytes, and the rule that UTF-8 is never cut inside a character. */
class UnicodeTest {
    private static final char HIGH = '\uD83D';
    private static final char LOW = '\uDE00';

    @Test
    void everyCodePointIsEncodedAsInTheJdkAndReadBack() {
        int[] all =
                IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .filter(c -> c < 0xD800 || c > 0xDFFF)
                        .toArray();
        String expected = new String(all, 0, all.length);
        Utf8Text text = Utf8Text.of(expected);
        byte[] bytes = new byte[text.size()];
        assertEquals(bytes.length, text.copyTo(bytes, 0));
        assertArrayEquals(expected.getBytes(UTF_8), bytes);
        assertEquals(bytes[bytes.length - 1], text.byteAt(bytes.length - 1));
        assertEquals(expected, text.toString());
        assertEquals(expected, new Text().appendUtf8(bytes, 0, bytes.length).toString());
    }

    @ParameterizedTest
    @EnumSource
    void textsOfOneEncodingCompareAndSearchAsStringsDo(Encoding encoding) {
        // U+FFFD follows a surrogate pair in UTF-16, but precedes it in UTF-8.
        List<String> words =
                List.of("", "a", "ab", "aab", "aba", "b", "aé", "\uFFFD", "" + HIGH + LOW);
        for (String word : words) {
            MutableText<?> text = encoding.fixed(20).append(word + "stale").truncate(word.length());
            for (String other : words) {
                MutableText<?> twin = encoding.fixed(20).append(other);
                assertEquals(word.compareTo(other), text.compareTo(twin));
                for (int from = -2; from < 5; from++) {
                    assertEquals(word.indexOf(other, from), text.indexOf(twin, from));
                    assertEquals(word.lastIndexOf(other, from), text.lastIndexOf(twin, from));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void invalidBytesAreReplacedAsInTheJdk(Encoding encoding) {
        byte[] edges = HexFormat.of().parseHex("007f808f909fa0bdbfc0c1c2dfe0e1edeff0f1f4f5ff");
        Random random = new Random(4);
        byte[] bytes = new byte[7];
        MutableText<?> text = encoding.fixed(30);
        for (int count = 0; count < 50_000; count++) {
            for (int index = 0; index < bytes.length; index++) {
                bytes[index] = edges[random.nextInt(edges.length)];
            }
            text.clear();
            text.appendUtf8(bytes, 1, 6).validate();
            assertEquals(
                    new String(bytes, 1, 5, UTF_8),
                    text.toString(),
                    () -> HexFormat.of().formatHex(bytes));
        }
    }

    @Test
    void utf16KeepsLoneSurrogatesAndMaySplitAPair() {
        Text text = new Text().append(HIGH).append(LOW);
        assertEquals("😀", text.toString());
        assertEquals(HIGH + "-" + LOW, text.insert(1, '-').toString());
        assertEquals("-" + LOW, text.delete(0, 1).toString());
    }

    @Test
    void utf8ReplacesALoneSurrogateInACopiedText() {
        Utf8Text text = Utf8Text.of(LOW + "a" + HIGH + HIGH + LOW).append("😀😀", 1, 3);
        text.validate();
        assertEquals("\uFFFDa\uFFFD😀\uFFFD\uFFFD", text.toString());
    }

    @Test
    void utf8RefusesToCutACharacter() {
        Utf8Text text = Utf8Text.of("a😀b");
        List<Executable> cuts =
                List.of(
                        () -> text.append(HIGH),
                        () -> text.insert(0, LOW),
                        () -> text.appendCodePoint(HIGH),
                        () -> text.insert(2, "x"),
                        () -> text.insert(2, 'x'),
                        () -> text.delete(0, 2),
                        () -> text.truncate(2),
                        () -> text.replace(2, 4, "x"),
                        () -> text.padLeft(2, 9, ' '),
                        () -> text.append(text, 2, 4),
                        () -> text.replaceAll(String.valueOf(HIGH), "x"),
                        () -> text.replaceAll(LOW + "b", "x"),
                        () -> new TextSlice(text, 0, 2),
                        () -> new TextSlice(text, 2, 4));
        cuts.forEach(cut -> assertThrows(IllegalArgumentException.class, cut));
        text.validate();
        assertEquals("a😀b", text.toString());
    }

    @Test
    void aByteLimitKeepsWholeCharacters() {
        List<String> kept =
                IntStream.rangeClosed(0, 11)
                        .mapToObj(limit -> Utf8Text.of("aé😀€").truncateBytes(limit).toString())
                        .toList();
        assertEquals(
                List.of(
                        "", "a", "a", "aé", "aé", "aé", "aé", "aé😀", "aé😀", "aé😀", "aé😀€",
                        "aé😀€"),
                kept);
    }

    @Test
    void copiesAndSwapsReadFromTheirOwnBytes() {
        String wide = "€".repeat(40);
        String mixed = "aé".repeat(30);
        Utf8Text one = Utf8Text.of(wide);
        Utf8Text other = Utf8Text.of(mixed);
        assertEquals("€é", "" + one.charAt(20) + other.charAt(21));
        one.swap(other);
        assertEquals("é€", "" + one.charAt(21) + other.charAt(20));
        one.validate();
        one.copyFrom(other);
        one.validate();
        assertEquals(wide, one.toString());
    }
}
