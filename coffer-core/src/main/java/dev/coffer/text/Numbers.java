package dev.coffer.text;

import dev.coffer.internal.platform.Platform;
import dev.coffer.internal.text.BinaryFormat;
import dev.coffer.internal.text.Chars;
import dev.coffer.internal.text.FloatParser;
import java.util.Locale;
import java.util.Objects;

/**
 * Parses a number from the range {@code [from..to)} of any text, with no garbage and in linear
 * time.
 *
 * <p>Each method accepts what its namesake in the JDK does, and gives the same result. So floats
 * are correctly rounded, and may be hexadecimal or have blanks round them, while integers may not.
 * Anything else, and an integer that does not fit, throws {@link NumberFormatException}.
 */
public final class Numbers {
    private Numbers() {}

    /** Parses a decimal {@code int}. */
    public static int parseInt(CharSequence text, int from, int to) {
        return parseInt(text, from, to, 10);
    }

    /** Parses an {@code int} in a radix from 2 to 36. */
    public static int parseInt(CharSequence text, int from, int to, int radix) {
        Objects.checkFromToIndex(from, to, text.length());
        return !Platform.IS_ANDROID && to - from <= Chars.LONGEST_QUOTE
                ? Platform.parseInt(text, from, to, radix)
                : (int) parseByHand(text, from, to, radix, Integer.MIN_VALUE);
    }

    /** Parses a decimal {@code long}. */
    public static long parseLong(CharSequence text, int from, int to) {
        return parseLong(text, from, to, 10);
    }

    /** Parses a {@code long} in a radix from 2 to 36. */
    public static long parseLong(CharSequence text, int from, int to, int radix) {
        Objects.checkFromToIndex(from, to, text.length());
        return !Platform.IS_ANDROID && to - from <= Chars.LONGEST_QUOTE
                ? Platform.parseLong(text, from, to, radix)
                : parseByHand(text, from, to, radix, Long.MIN_VALUE);
    }

    /** Parses a {@code float}, rounding once and not by way of a {@code double}. */
    public static float parseFloat(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        long bits = FloatParser.parse(text, from, to, BinaryFormat.FLOAT);
        return Float.intBitsToFloat((int) bits | (bits < 0 ? Integer.MIN_VALUE : 0));
    }

    /** Parses a {@code double}. */
    public static double parseDouble(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        return Double.longBitsToDouble(FloatParser.parse(text, from, to, BinaryFormat.DOUBLE));
    }

    /**
     * Parses a range on Android, or one so long that only leading zeros can make it fit. The JDK
     * would copy all of that into its exception. The value is gathered as a negative one, as those
     * reach further.
     */
    private static long parseByHand(CharSequence text, int from, int to, int radix, long least) {
        boolean negative = from < to && text.charAt(from) == '-';
        int first = negative || (from < to && text.charAt(from) == '+') ? from + 1 : from;
        long limit = negative ? least : least + 1;
        long value = 0;
        // With no digits, the one turn refuses the text. No digit has a value in a wrong radix.
        for (int index = first; index < to || index == first; index++) {
            int digit = index < to ? Character.digit(text.charAt(index), radix) : -1;
            if (digit < 0 || value < limit / radix || value * radix < limit + digit) {
                throw new NumberFormatException(
                        String.format(
                                Locale.ROOT,
                                "%s is not an integer from %d to %d in radix %d",
                                Chars.quote(text, from, to),
                                least,
                                ~least,
                                radix));
            }
            value = value * radix - digit;
        }
        return negative ? value : -value;
    }
}
