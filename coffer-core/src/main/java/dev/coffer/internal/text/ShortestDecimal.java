package dev.coffer.internal.text;

/**
 * Finds the decimal that {@code Double.toString} prints from Java 19 on: the shortest that reads
 * back as the same value, and of those the closest, where one digit counts as no shorter than two.
 * It is {@code digits × 10^place}.
 *
 * <p>The idea is that of Giulietti's Schubfach. The numbers that read back as a value form an
 * interval. In units of the largest power of ten that is no wider, that interval holds at least one
 * whole number and at most one multiple of ten. So there are only four candidates to try.
 */
public final class ShortestDecimal {
    /** log10(2) and log10(3/4), in units of 2^-32. */
    private static final long LOG_OF_TWO = 1_292_913_986;

    private static final long LOG_OF_THREE_QUARTERS = -536_607_788;

    private ShortestDecimal() {}

    /** Returns the power of ten of the last digit, for a finite magnitude. */
    public static int place(BinaryFormat format, long bits) {
        if (bits == 0) {
            return 0;
        }
        long logOfWidth =
                format.exponent(bits) * LOG_OF_TWO
                        + (format.isLopsided(bits) ? LOG_OF_THREE_QUARTERS : 0);
        return (int) (logOfWidth >> 32) - (bits < format.firstWithTwoDigits() ? 1 : 0);
    }

    /** Returns the digits down to that place: at most 17, which may end in zeros. */
    public static long digits(BinaryFormat format, long bits, int place) {
        if (bits == 0) {
            return 0;
        }
        // All in quarters, so that the interval's ends are whole before they are scaled.
        long significand = format.significand(bits);
        long quarters = 4 * significand;
        int shift = format.exponent(bits) + PowersOfTen.binaryExponent(-place) + 1;
        long value = scale(quarters << shift, -place);

        // A tie reads back as the even significand, so an odd one does not own its ends.
        long open = significand & 1;
        long least = scale((quarters - (format.isLopsided(bits) ? 1 : 2)) << shift, -place) + open;
        long greatest = scale((quarters + 2) << shift, -place) - open;

        long below = value >> 2;
        if (below >= 100) {
            long tenBelow = below - below % 10;
            if (4 * tenBelow >= least) {
                return tenBelow;
            }
            if (4 * (tenBelow + 10) <= greatest) {
                return tenBelow + 10;
            }
        }
        if (4 * below < least) {
            return below + 1;
        }
        boolean aboveIsCloser = (value & 3) + (below & 1) > 2;
        return aboveIsCloser && 4 * (below + 1) <= greatest ? below + 1 : below;
    }

    /**
     * Multiplies by a power of ten's leading bits and drops the product's low 128. An inexact
     * result is made odd, so it compares with any even number as the exact one would.
     *
     * <p>The power is rounded up, and the factor is below 2^60. So the excess stays within the
     * lowest word, which is ignored, and a whole product still looks whole.
     */
    private static long scale(long factor, int power) {
        long high = PowersOfTen.high(power);
        long fromHigh = high * factor;
        long fraction = fromHigh + highWord(PowersOfTen.low(power) + 1, factor);
        long carry = Long.compareUnsigned(fraction, fromHigh) < 0 ? 1 : 0;
        return (highWord(high, factor) + carry) | (fraction == 0 ? 0 : 1);
    }

    private static long highWord(long unsigned, long positive) {
        return Math.multiplyHigh(unsigned, positive) + (unsigned < 0 ? positive : 0);
    }
}
