package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.testing.Garbage;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The three texts as keys for searches in maps of strings. */
class TextLookupTest {
    private static final List<String> KEYS =
            List.of("", "elf", "épée", "дракон", "竜", "𐐨 and 𐐩, at some length");

    /** Adds up how far each read is from the bookmark, which is the most that it walks. */
    private static final class Metered implements CharSequence {
        private final CharSequence text;
        private final int start;
        long reads;
        long steps;

        Metered(CharSequence text, int start) {
            this.text = text;
            this.start = start;
        }

        @Override
        public char charAt(int index) {
            try {
                Field bookmark = text.getClass().getDeclaredField("bookmark");
                bookmark.setAccessible(true);
                steps += Math.abs(start + index - (bookmark.getLong(text) >>> Integer.SIZE));
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError("no bookmark to read", failure);
            }
            reads++;
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
        }

        @Override
        public String toString() {
            return text.toString();
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsKeysWithNoGarbage(Encoding encoding) {
        ObjectIntMap<String> exact = new ObjectIntMap<>();
        ObjectIntMap<String> blind = new ObjectIntMap<>(Hashing.caseBlind());
        for (int id = 0; id < KEYS.size(); id++) {
            exact.put(KEYS.get(id), id);
            blind.put(KEYS.get(id).toUpperCase(Locale.ROOT), id);
        }
        MutableText<?> text = encoding.fixed(99);
        TextSlice slice = new TextSlice();
        Runnable lookUp =
                () -> {
                    for (int id = 0; id < KEYS.size(); id++) {
                        text.set(KEYS.get(id));
                        assertEquals(id, exact.valueAt(exact.findText(text)));
                        assertEquals(id, blind.valueAt(blind.findText(text)));
                        slice.aim(text.insert(0, '€').append('€'), 1, text.length() - 1);
                        assertEquals(id, exact.valueAt(exact.findText(slice)));
                        assertEquals(id, blind.valueAt(blind.findText(slice)));
                        assertEquals(Cursor.END, blind.findText(text));
                    }
                };
        Garbage.assertNone(() -> lookUp);
    }

    @Test
    void aSearchWalksAFewCharsOfUtf8ForEachThatItReads() {
        String half = "aé€𐐨".repeat(500);
        ObjectIntMap<String> blind = new ObjectIntMap<>(Hashing.caseBlind());
        blind.put(half.toUpperCase(Locale.ROOT), 1);
        Utf8Text text = Utf8Text.of(half + half);
        TextSlice first = new TextSlice(text, 0, half.length());
        TextSlice second = new TextSlice(text, half.length(), text.length());
        Metered whole = new Metered(text, 0);
        Metered left = new Metered(first, first.start());
        Metered right = new Metered(second, second.start());

        assertEquals(1, blind.valueAt(blind.findText(whole, 0, half.length())));
        assertEquals(1, blind.valueAt(blind.findText(right)));
        assertEquals(0, CharSequence.compare(left, right));
        for (Metered reader : List.of(whole, left, right)) {
            assertTrue(
                    reader.reads >= half.length() && reader.steps <= 4 * reader.reads,
                    reader.steps + " steps for " + reader.reads + " reads");
        }
    }

    @Test
    void threadsMayShareAUtf8TextThatNoneChanges() {
        String expected = "aé€😀".repeat(40);
        Utf8Text text = Utf8Text.of(expected);
        assertTrue(
                IntStream.range(0, 200_000)
                        .parallel()
                        .map(step -> step * 7 % expected.length())
                        .allMatch(index -> text.charAt(index) == expected.charAt(index)));
    }
}
