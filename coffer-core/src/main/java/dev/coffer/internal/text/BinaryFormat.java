package dev.coffer.internal.text;

/**
 * The layout of a {@code float} or a {@code double}, so that one algorithm serves both. A finite
 * magnitude is {@code significand × 2^exponent}, with a whole significand. All bit patterns here
 * are of magnitudes: the sign bit is clear.
 *
 * @param firstWithTwoDigits the least subnormal significand whose value has two digits down to the
 *     decimal place of the gap between subnormals
 */
public record BinaryFormat(
        int fractionBits, int leastExponent, int greatestExponent, int firstWithTwoDigits) {
    public static final BinaryFormat FLOAT = new BinaryFormat(23, -149, 104, 8);
    public static final BinaryFormat DOUBLE = new BinaryFormat(52, -1074, 971, 3);

    public static long magnitudeOf(double value) {
        return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    }

    long significand(long bits) {
        return bits - ((long) (exponent(bits) - leastExponent) << fractionBits);
    }

    int exponent(long bits) {
        return Math.max((int) (bits >>> fractionBits) - 1, 0) + leastExponent;
    }

    /** Returns whether the next value down is half as far away as the next one up. */
    boolean isLopsided(long bits) {
        return significand(bits) == 1L << fractionBits && exponent(bits) > leastExponent;
    }

    /** Returns the exponent that {@code value × 2^scale} has in this format, were it to fit. */
    int exponentOf(long value, int scale) {
        int topBit = Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
        return Math.max(topBit + scale - fractionBits, leastExponent);
    }

    /**
     * Returns the bits of the nearer of {@code below × 2^exponent} and the next value up; a tie
     * goes to the even one. A carry out of the significand runs into the exponent, as it should.
     *
     * @param side the sign of the true value less the midpoint of the two
     */
    long round(long below, int exponent, int side) {
        if (exponent > greatestExponent) {
            return infinity();
        }
        long up = side == 0 ? below & 1 : side > 0 ? 1 : 0;
        return ((long) (exponent - leastExponent) << fractionBits) + below + up;
    }

    long infinity() {
        return (long) (greatestExponent - leastExponent + 2) << fractionBits;
    }

    long notANumber() {
        return infinity() | 1L << (fractionBits - 1);
    }
}
