package dev.coffer.text;

import static dev.coffer.testing.Damage.assertReported;
import static dev.coffer.text.StringSamples.utf8;

import dev.coffer.testing.Damage;
import org.junit.jupiter.api.Test;

/** What {@code validate} says of texts and pools that an unguarded thread might leave behind. */
class TextValidationTest {
    @Test
    void aTextWhoseLengthHasDriftedIsReported() {
        Text text = Text.of("abc");
        text.surplus = 1;
        assertReported("length and size differ", text::validate);
        Utf8Text encoded = Utf8Text.of("é€");
        encoded.surplus--;
        assertReported("length is not that of its bytes", encoded::validate);
    }

    @Test
    void malformedBytesAreReportedButARealReplacementCharacterIsNot() {
        Utf8Text text = Utf8Text.of("a\uFFFD");
        text.validate();
        // An encoded surrogate is as wide as U+FFFD, and decodes to it.
        text.setUnit(1, 0xED);
        assertReported("not UTF-8", text::validate);
        text.setUnit(1, 0xEF);
        text.setUnit(3, 'x');
        assertReported("not UTF-8", text::validate);
    }

    @Test
    void damagedMarksAreReported() {
        Utf8Text text = Utf8Text.of("é".repeat(100));
        Damage.set(text, "marked", 101);
        assertReported("marks run past its end", text::validate);
        Damage.set(text, "marked", 99);
        assertReported("marks end before", text::validate);
        Damage.<long[]>get(text, "marks")[0] = 0;
        assertReported("mark is not at its char", text::validate);
    }

    @Test
    void aPoolsDamagedStartsAreReported() {
        assertReported("first string is not at the start", withStart(0, 1)::validate);
        assertReported("ends before it starts", withStart(2, 2)::validate);
        assertReported("run past the blocks", withStart(2, 7)::validate);
    }

    @Test
    void aStringThatIsStoredTwiceIsReported() {
        StringPool pool = withStart(0, 0);
        Damage.<StringBlocks>get(pool, "blocks").write(3, utf8("elf"), 0, 3);
        assertReported("stored twice", pool::validate);
    }

    private static StringPool withStart(int id, int start) {
        StringPool pool = StringPool.fixed(2, 6);
        pool.intern("elf");
        pool.intern("orc");
        pool.validate();
        Damage.<int[]>get(pool, "table.starts")[id] = start;
        return pool;
    }
}
