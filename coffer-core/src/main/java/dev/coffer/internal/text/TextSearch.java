package dev.coffer.internal.text;

import static dev.coffer.internal.LinearSearch.range;

import dev.coffer.internal.LinearSearch;
import dev.coffer.text.ReadableText;

/**
 * Finds one text in another with no table, and so with no garbage. One word has a bit for each pair
 * of neighbouring chars in the target. Where the text has a pair that the target lacks, no match
 * can cover both its chars, so the search leaps over all places that would. Repetitive text defeats
 * that, and is left to {@link LinearSearch}.
 */
public final class TextSearch {
    /** A shorter target allows no leap, so a plain scan is faster. */
    private static final int LEAST_TO_LEAP = 3;

    private static final LinearSearch.Equality<CharSequence, CharSequence> SAME_CHAR =
            (one, index, other, otherIndex) -> one.charAt(index) == other.charAt(otherIndex);

    private TextSearch() {}

    /** Returns the first match at or after an index that is not negative, or -1. */
    public static int forward(ReadableText text, CharSequence target, int from) {
        int length = target.length();
        int last = text.length() - length;
        long pairs = length < LEAST_TO_LEAP || from > last ? 0 : pairsOf(target, length);
        long credit = LinearSearch.creditFor(length);
        for (int index = from; index <= last; ) {
            if (pairs != 0 && (pairs & pairAt(text, index + length - 2)) == 0) {
                index += length - 1;
                continue;
            }
            int matched = Chars.matchingAt(text, index, target, length);
            if (matched == length) {
                return index;
            }
            credit += LinearSearch.CREDIT_PER_PLACE - matched;
            if (credit < 0) {
                return LinearSearch.first(
                        text,
                        range(index, last + length),
                        target,
                        range(0, length),
                        SAME_CHAR,
                        SAME_CHAR);
            }
            index++;
        }
        return -1;
    }

    /** Returns the last match at or before an index where the target fits, or -1. */
    public static int backward(ReadableText text, CharSequence target, int from) {
        int length = target.length();
        long pairs = length < LEAST_TO_LEAP || from < 0 ? 0 : pairsOf(target, length);
        long credit = LinearSearch.creditFor(length);
        for (int index = from; index >= 0; ) {
            if (pairs != 0 && (pairs & pairAt(text, index)) == 0) {
                index -= length - 1;
                continue;
            }
            int matched = Chars.matchingAt(text, index, target, length);
            if (matched == length) {
                return index;
            }
            credit += LinearSearch.CREDIT_PER_PLACE - matched;
            if (credit < 0) {
                return LinearSearch.last(
                        text,
                        range(0, index + length),
                        target,
                        range(0, length),
                        SAME_CHAR,
                        SAME_CHAR);
            }
            index--;
        }
        return -1;
    }

    private static long pairsOf(CharSequence target, int length) {
        long pairs = 0;
        for (int index = 0; index < length - 1; index++) {
            pairs |= pairAt(target, index);
        }
        return pairs;
    }

    private static long pairAt(CharSequence text, int index) {
        return 1L << (text.charAt(index) + 5 * text.charAt(index + 1));
    }
}
