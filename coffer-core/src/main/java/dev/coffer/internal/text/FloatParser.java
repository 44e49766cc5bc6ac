package dev.coffer.internal.text;

/**
 * Reads the grammar of {@link Double#valueOf(String)}, and rounds correctly.
 *
 * <p>The first 18 digits times the leading bits of a power of ten give an estimate with a known
 * error. That settles the rounding unless a midpoint lies within the error, and then {@link
 * Midpoints} looks at every digit.
 */
public final class FloatParser {
    /** Digits are gathered while the number is below these, so it ends with 57 to 60 bits. */
    private static final long ENOUGH_DECIMAL = 100_000_000_000_000_000L;

    private static final long ENOUGH_HEX = 1L << 56;

    /** No count of digits in a text can bring an exponent this large back into range. */
    private static final long ENDLESS_EXPONENT = 1L << 40;

    /** A binary scale this far from zero overflows or underflows both formats. */
    private static final int ENDLESS_SCALE = 1 << 12;

    /** The most bits that an estimate has. */
    private static final int ESTIMATE_BITS = 62;

    private static final long MALFORMED = Long.MIN_VALUE;

    private FloatParser() {}

    /** Returns the bits of the number in {@code text[from..to)}, with the sign in bit 63. */
    public static long parse(CharSequence text, int from, int to, BinaryFormat format) {
        int start = Chars.skipBlanks(text, from, to);
        int end = Chars.skipBlanksBack(text, start, to);
        char sign = start < end ? text.charAt(start) : ' ';
        if (sign == '-' || sign == '+') {
            start++;
        }
        if (spells(text, start, end, "NaN")) {
            return format.notANumber();
        }
        long bits =
                spells(text, start, end, "Infinity")
                        ? format.infinity()
                        : magnitude(text, start, end, format);
        if (bits == MALFORMED) {
            throw new NumberFormatException(Chars.quote(text, from, to) + " is not a number");
        }
        return sign == '-' ? bits | Long.MIN_VALUE : bits;
    }

    private static long magnitude(CharSequence text, int from, int to, BinaryFormat format) {
        boolean suffix =
                isLetter(text, to - 1, from, to, 'f') || isLetter(text, to - 1, from, to, 'd');
        int end = suffix ? to - 1 : to;
        boolean hex = isLetter(text, from + 1, from, end, 'x') && text.charAt(from) == '0';
        return number(text, hex ? from + 2 : from, end, hex ? 16 : 10, format);
    }

    private static long number(
            CharSequence text, int from, int to, int radix, BinaryFormat format) {
        long enough = radix == 10 ? ENOUGH_DECIMAL : ENOUGH_HEX;
        long leading = 0;
        int dropped = 0;
        int droppedBits = 0;
        int point = -1;
        int end = from;
        for (; end < to; end++) {
            char unit = text.charAt(end);
            int digit = asciiDigit(unit, radix);
            if (unit == '.' && point < 0) {
                point = end;
            } else if (digit < 0) {
                break;
            } else if (leading < enough) {
                leading = leading * radix + digit;
            } else {
                dropped++;
                droppedBits |= digit;
            }
        }
        long exponent = exponent(text, end, to, radix);
        if (exponent == MALFORMED || end - from == (point < 0 ? 0 : 1)) {
            return MALFORMED;
        }
        long places = (long) dropped - (point < 0 ? 0 : end - point - 1);
        return radix == 10
                ? fromDecimal(text, from, end, leading, exponent + places, dropped, format)
                : fromBinary(leading | Integer.signum(droppedBits), exponent + 4 * places, format);
    }

    /** Reads what follows the digits. Only a decimal may do without an exponent. */
    private static long exponent(CharSequence text, int from, int to, int radix) {
        if (!isLetter(text, from, from, to, radix == 10 ? 'e' : 'p')) {
            return from == to && radix == 10 ? 0 : MALFORMED;
        }
        char sign = from + 1 < to ? text.charAt(from + 1) : ' ';
        int start = sign == '-' || sign == '+' ? from + 2 : from + 1;
        long exponent = 0;
        for (int index = start; index < to; index++) {
            int digit = asciiDigit(text.charAt(index), 10);
            if (digit < 0) {
                return MALFORMED;
            }
            exponent = Math.min(10 * exponent + digit, ENDLESS_EXPONENT);
        }
        return start == to ? MALFORMED : sign == '-' ? -exponent : exponent;
    }

    /** Rounds {@code leading × 10^power}, which so many dropped digits follow in the text. */
    private static long fromDecimal(
            CharSequence text,
            int from,
            int to,
            long leading,
            long power,
            int dropped,
            BinaryFormat format) {
        if (leading == 0 || power < PowersOfTen.LEAST) {
            return 0;
        }
        if (power > PowersOfTen.GREATEST) {
            return format.infinity();
        }
        // Both factors get 63 bits, and were rounded down, so the estimate is never too high.
        int shift = Long.numberOfLeadingZeros(leading) - 1;
        long estimate = Math.multiplyHigh(leading << shift, PowersOfTen.high((int) power) >>> 1);
        long error = 2 + (dropped == 0 ? 0 : 1L << shift);
        int scale = PowersOfTen.binaryExponent((int) power) + 2 - shift;

        int exponent = format.exponentOf(estimate, scale);
        int spareBits = exponent - scale;
        if (spareBits > ESTIMATE_BITS || exponent > format.greatestExponent()) {
            return format.round(0, exponent, -1);
        }
        long below = estimate >> spareBits;
        long beyondMidpoint = estimate - ((2 * below + 1) << (spareBits - 1));
        int side =
                beyondMidpoint > 0 || beyondMidpoint + error < 0
                        ? Long.signum(beyondMidpoint)
                        : Midpoints.compare(
                                text, from, to, power - dropped, 2 * below + 1, exponent - 1);
        return format.round(below, exponent, side);
    }

    /** Rounds {@code leading × 2^power}, whose lowest bit also stands for any that were dropped. */
    private static long fromBinary(long leading, long power, BinaryFormat format) {
        if (leading == 0) {
            return 0;
        }
        int shift = Long.numberOfLeadingZeros(leading) - (Long.SIZE - ESTIMATE_BITS);
        long value = leading << shift;
        int scale = (int) Math.max(-ENDLESS_SCALE, Math.min(power - shift, ENDLESS_SCALE));
        int exponent = format.exponentOf(value, scale);
        int spareBits = exponent - scale;
        if (spareBits > ESTIMATE_BITS) {
            return 0;
        }
        long below = value >> spareBits;
        return format.round(
                below, exponent, Long.compare(value, (2 * below + 1) << (spareBits - 1)));
    }

    private static int asciiDigit(char unit, int radix) {
        if (unit >= '0' && unit <= '9') {
            return unit - '0';
        }
        return unit <= 'f' ? Character.digit(unit, radix) : -1;
    }

    /** Returns whether an index is in {@code [from..to)} and holds a letter, in either case. */
    private static boolean isLetter(CharSequence text, int index, int from, int to, char lower) {
        return index >= from && index < to && (text.charAt(index) | Chars.CASE_BIT) == lower;
    }

    private static boolean spells(CharSequence text, int from, int to, String word) {
        return to - from == word.length() && Chars.matchesAt(text, from, word);
    }
}
