package dev.coffer.algorithm;

import static dev.coffer.internal.LinearSearch.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.LinearSearch;
import dev.coffer.testing.Garbage;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Searches in input that repeats itself at several scales, where near matches abound. */
class RepetitiveSearchTest {
    private final Random random = new Random(14);
    private long comparisons;

    @Test
    void theLinearSearchAgreesWithStringInFewComparisons() {
        LinearSearch.Equality<String, String> same =
                (one, index, other, otherIndex) -> {
                    comparisons++;
                    return one.charAt(index) == other.charAt(otherIndex);
                };
        for (int round = 0; round < 5000; round++) {
            String text = repetitive();
            String pattern = nearPartOf(text);
            int length = pattern.length();
            String padded = "??" + pattern;
            comparisons = 0;
            assertEquals(
                    text.indexOf(pattern),
                    LinearSearch.first(
                            text,
                            range(0, text.length()),
                            padded,
                            range(2, 2 + length),
                            same,
                            same));
            assertEquals(
                    text.lastIndexOf(pattern),
                    LinearSearch.last(
                            text,
                            range(0, text.length()),
                            padded,
                            range(2, 2 + length),
                            same,
                            same));
            assertTrue(comparisons <= 12L * (text.length() + length), pattern);
        }
    }

    @Test
    void textsAndArraysAgreeWithString() {
        for (int round = 0; round < 1000; round++) {
            String whole = repetitive();
            String pattern = nearPartOf(whole);
            int from = random.nextInt(whole.length() / 4 + 1);
            int to = whole.length() - from;
            Text text = Text.of(whole);
            assertEquals(whole.indexOf(pattern, from), text.indexOf(pattern, from));
            assertEquals(whole.lastIndexOf(pattern, to), text.lastIndexOf(pattern, to));

            char[] values = whole.toCharArray();
            char[] sought = pattern.toCharArray();
            int first = whole.substring(from, to).indexOf(pattern);
            int last = whole.substring(from, to).lastIndexOf(pattern);
            assertEquals(
                    first < 0 ? -1 : from + first,
                    Searches.indexOfSequence(values, from, to, sought, 0, sought.length));
            assertEquals(
                    last < 0 ? -1 : from + last,
                    Searches.lastIndexOfSequence(values, from, to, sought, 0, sought.length));

            String thrice = pattern + whole + whole;
            Utf8Text encoded = Utf8Text.of(thrice);
            encoded.replaceAll(pattern, "€");
            assertEquals(thrice.replace(pattern, "€"), encoded.toString());
        }
    }

    @Test
    void theLinearSearchMakesNoGarbage() {
        Text text = Text.of("a".repeat(500));
        String pattern = "a".repeat(50) + "b" + "a".repeat(50);
        int[] values = text.chars().toArray();
        int[] sought = pattern.chars().toArray();
        Garbage.assertNone(
                () ->
                        () -> {
                            assertEquals(-1, text.indexOf(pattern));
                            assertEquals(
                                    -1,
                                    Searches.lastIndexOfSequence(values, 0, 500, sought, 0, 101));
                        });
    }

    @Test
    void manyCandidatesAreFoundWhetherOrNotTheyAreSorted() {
        double[] candidates = IntStream.range(0, 40).asDoubleStream().toArray();
        candidates[39] = Double.NaN;
        double[] values = {-0.0, 0.5, Double.NaN, 0.0, 38, 39};
        for (int round = 0; round < 2; round++) {
            assertEquals(2, Searches.indexOfAny(values, 0, 6, candidates));
            assertEquals(4, Searches.lastIndexOfAny(values, 0, 6, candidates));
            assertEquals(5, Searches.indexOfAnyBut(values, 2, 6, candidates));
            assertEquals(1, Searches.lastIndexOfAnyBut(values, 0, 5, candidates));
            Permutations.reverse(candidates, 0, 40);
        }
    }

    private String repetitive() {
        String text = "a";
        for (int size = 20 + random.nextInt(400); text.length() < size; ) {
            String end = text.substring(0, random.nextInt(text.length() + 1)) + letter();
            text = text.repeat(1 + random.nextInt(7)) + end;
        }
        return random.nextBoolean() ? text : new StringBuilder(text).reverse().toString();
    }

    private String nearPartOf(String text) {
        int from = random.nextBoolean() ? 0 : random.nextInt(text.length());
        StringBuilder part =
                new StringBuilder(
                        text.substring(from, from + 1 + random.nextInt(text.length() - from)));
        if (random.nextBoolean()) {
            part.setCharAt(random.nextInt(part.length()), letter());
        }
        return part.toString();
    }

    private char letter() {
        return "abé".charAt(random.nextInt(3));
    }
}
