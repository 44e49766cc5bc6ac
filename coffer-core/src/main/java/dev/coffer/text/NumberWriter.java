package dev.coffer.text;

import static dev.coffer.internal.text.BinaryFormat.DOUBLE;

import dev.coffer.internal.text.BinaryFormat;
import dev.coffer.internal.text.ShortestDecimal;
import java.util.stream.LongStream;

/**
 * Appends numbers to a text of either encoding. Each method works out its length and takes that
 * room before it writes, so a refusal changes nothing and no buffer is needed.
 */
final class NumberWriter {
    /** The most decimals, and the greatest width in a format. */
    static final int MOST_PLACES = 10_000;

    private static final long[] TENS = LongStream.iterate(1, ten -> 10 * ten).limit(19).toArray();

    /** Twice the relative error of a scaled double against its scaled shortest decimal. */
    private static final double SCALING_ERROR = 0x1p-51;

    private NumberWriter() {}

    /** Writes a decimal, with zeros after any sign to make up the width. */
    static void integer(MutableText<?> out, long value, int width) {
        int sign = (int) (value >>> (Long.SIZE - 1));
        if (width > 0 || !SmallNumbers.wrote(out, sign, Math.abs(value), 0)) {
            anyInteger(out, sign, value, width);
        }
    }

    private static void anyInteger(MutableText<?> out, int sign, long value, int width) {
        // The last digit goes separately, because Long.MIN_VALUE has no magnitude in a long.
        long tens = Math.abs(value / 10);
        int length = Math.max(sign + digitCount(tens) + 1, width);
        int start = out.extend(length);
        out.setUnit(start + length - 1, '0' + (int) Math.abs(value % 10));
        putDigits(out, start + sign, start + length - 1, tens);
        if (value < 0) {
            out.setUnit(start, '-');
        }
    }

    /** Writes all 64 bits in lower-case hexadecimal or octal, with zeros to make up the width. */
    static void unsigned(MutableText<?> out, long value, int bitsPerDigit, int width) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(value | 1);
        int length = Math.max((bits + bitsPerDigit - 1) / bitsPerDigit, width);
        int start = out.extend(length);
        long rest = value;
        for (int offset = start + length - 1; offset >= start; offset--) {
            out.setUnit(offset, Character.forDigit((int) rest & ((1 << bitsPerDigit) - 1), 16));
            rest >>>= bitsPerDigit;
        }
    }

    /** Writes as {@code %f} does. */
    static void fixed(MutableText<?> out, double value, int decimals) {
        if (decimals < TENS.length) {
            // Away from a tie, the shortest decimal rounds as the product does. The test also
            // fails for a product of 2^50 or more, and for one that is not finite.
            double scaled = Math.abs(value) * (double) TENS[decimals];
            double nearest = Math.rint(scaled);
            if (0.5 - Math.abs(scaled - nearest) > scaled * SCALING_ERROR) {
                if (!SmallNumbers.wrote(out, signLength(value), (long) nearest, decimals)) {
                    plain(out, signLength(value), (long) nearest, -decimals, decimals, 0);
                }
                return;
            }
        }
        fixedFromShortest(out, value, decimals);
    }

    private static void fixedFromShortest(MutableText<?> out, double value, int decimals) {
        if (!wroteAsWord(out, value)) {
            long bits = BinaryFormat.magnitudeOf(value);
            int place = ShortestDecimal.place(DOUBLE, bits);
            long digits = roundOff(ShortestDecimal.digits(DOUBLE, bits, place), -decimals - place);
            plain(out, signLength(value), digits, Math.max(place, -decimals), decimals, 0);
        }
    }

    /** Writes as {@code %e} does. */
    static void scientific(MutableText<?> out, double value, int decimals) {
        significant(out, value, decimals + 1, false);
    }

    /** Writes as {@code %g} does. */
    static void general(MutableText<?> out, double value, int precision) {
        significant(out, value, Math.max(precision, 1), true);
    }

    /** Writes as {@code toString} does; the bits are the value's magnitude in its own format. */
    static void shortest(MutableText<?> out, double value, BinaryFormat format, long bits) {
        if (wroteAsWord(out, value)) {
            return;
        }
        int place = ShortestDecimal.place(format, bits);
        long digits = ShortestDecimal.digits(format, bits, place);
        while (digits != 0 && digits % 10 == 0) {
            digits /= 10;
            place++;
        }
        int tail = digitCount(digits / 10);
        int exponent = place + tail;
        if (exponent >= -3 && exponent < 7) {
            plain(out, signLength(value), digits, place, Math.max(-place, 1), 0);
        } else {
            int suffix = (exponent < 0 ? 2 : 1) + digitCount(Math.abs(exponent));
            plain(out, signLength(value), digits, -tail, Math.max(tail, 1), suffix);
            putExponent(out, suffix, exponent < 0 ? "E-" : "E", exponent);
        }
    }

    /** Returns 1 for a negative value, -0.0 included, and otherwise 0. */
    private static int signLength(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> (Long.SIZE - 1));
    }

    private static void significant(
            MutableText<?> out, double value, int precision, boolean mayBePlain) {
        if (wroteAsWord(out, value)) {
            return;
        }
        long bits = BinaryFormat.magnitudeOf(value);
        int place = ShortestDecimal.place(DOUBLE, bits);
        long digits = ShortestDecimal.digits(DOUBLE, bits, place);
        // Rounding may carry into a new first digit; the second round then drops only a zero.
        for (int excess; (excess = digitCount(digits) - precision) > 0; place += excess) {
            digits = roundOff(digits, excess);
        }
        int tail = digitCount(digits / 10);
        int exponent = place + tail;
        if (mayBePlain && exponent >= -4 && exponent < precision) {
            plain(out, signLength(value), digits, place, precision - 1 - exponent, 0);
        } else {
            int suffix = 2 + Math.max(digitCount(Math.abs(exponent)), 2);
            plain(out, signLength(value), digits, -tail, precision - 1, suffix);
            putExponent(out, suffix, exponent < 0 ? "e-" : "e+", exponent);
        }
    }

    /**
     * Writes {@code digits × 10^place}, which needs no more than the given decimals, and leaves so
     * many units after it for the caller to fill.
     */
    private static void plain(
            MutableText<?> out, int sign, long digits, int place, int decimals, int suffix) {
        int whole = Math.max(digitCount(digits) + place, 1);
        int start = out.extend(sign + whole + (decimals > 0 ? 1 + decimals : 0) + suffix);
        int point = start + sign + whole;
        if (sign > 0) {
            out.setUnit(start, '-');
        }
        long rest = digits;
        if (decimals > 0) {
            int zerosFrom = point + 1 + Math.max(-place, 0);
            putDigits(out, zerosFrom, point + 1 + decimals, 0);
            rest = putDigits(out, point + 1, zerosFrom, digits);
            out.setUnit(point, '.');
        }
        int zerosFrom = point - Math.max(place, 0);
        putDigits(out, zerosFrom, point, 0);
        putDigits(out, start + sign, zerosFrom, rest);
    }

    private static void putExponent(MutableText<?> out, int length, String mark, int exponent) {
        int digitsFrom = out.write(out.size() - length, mark, 0, mark.length());
        putDigits(out, digitsFrom, out.size(), Math.abs(exponent));
    }

    /** Fills {@code [from..to)} with a number's last digits, and returns those before them. */
    private static long putDigits(MutableText<?> out, int from, int to, long digits) {
        long rest = digits;
        for (int offset = to - 1; offset >= from; offset--) {
            long tens = rest / 10;
            out.setUnit(offset, '0' + (int) (rest - 10 * tens));
            rest = tens;
        }
        return rest;
    }

    private static boolean wroteAsWord(MutableText<?> out, double value) {
        if (Double.isFinite(value)) {
            return false;
        }
        String word = Double.isNaN(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
        out.appendRange(word, 0, word.length());
        return true;
    }

    /** Drops so many last digits, if any, rounding half up. */
    private static long roundOff(long digits, int count) {
        if (count <= 0) {
            return digits;
        }
        return count < TENS.length ? (digits + TENS[count] / 2) / TENS[count] : 0;
    }

    /** Zero has no digits. The factor is log10(2) in units of 2^-12. */
    private static int digitCount(long value) {
        int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >> 12;
        return value >= TENS[atLeast] ? atLeast + 1 : atLeast;
    }
}
