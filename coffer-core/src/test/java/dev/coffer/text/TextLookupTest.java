package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.testing.Garbage;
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
