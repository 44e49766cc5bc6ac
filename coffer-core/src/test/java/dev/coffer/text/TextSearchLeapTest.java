package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextSearchLeapTest {
    /** Two of these differ by 64, and so share their bits in a search's word. */
    private static final String LETTERS = "ab!é€cdefg";

    @Test
    void noLeapPassesAMatch() {
        Random random = new Random(9);
        for (int round = 0; round < 1500; round++) {
            int kinds = 1 + random.nextInt(LETTERS.length());
            String target = letters(random, random.nextInt(9), kinds);
            String whole =
                    letters(random, random.nextInt(20), kinds)
                            + target.repeat(random.nextInt(3))
                            + letters(random, random.nextInt(20), kinds);
            int from = random.nextInt(whole.length() + 5) - 2;
            for (ReadableText text : List.<ReadableText>of(Text.of(whole), Utf8Text.of(whole))) {
                String search = target + " in " + whole + " from " + from;
                assertEquals(whole.indexOf(target), text.indexOf(target), search);
                assertEquals(whole.lastIndexOf(target), text.lastIndexOf(target), search);
                assertEquals(whole.indexOf(target, from), text.indexOf(target, from), search);
                assertEquals(
                        whole.lastIndexOf(target, from), text.lastIndexOf(target, from), search);
            }
        }
    }

    @Test
    void placesThatCannotMatchAreNeverCompared() {
        Text text = Text.of("x".repeat(1000));
        for (String word : List.of("abc", "closing!")) {
            CountedReads target = new CountedReads(word);
            assertEquals(-1, text.indexOf(target));
            assertEquals(-1, text.lastIndexOf(target));
            assertTrue(target.reads <= 4 * word.length(), target.reads + " reads");
        }
    }

    private static String letters(Random random, int length, int kinds) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, kinds).forEach(kind -> text.append(LETTERS.charAt(kind)));
        return text.toString();
    }

    private static final class CountedReads implements CharSequence {
        private final String text;
        int reads;

        CountedReads(String text) {
            this.text = text;
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            reads++;
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
        }
    }
}
