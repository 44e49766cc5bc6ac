package dev.coffer.internal.text;

import java.util.Arrays;

/**
 * Compares decimal text exactly with the midpoint of two neighbouring floats.
 *
 * <p>A midpoint is {@code odd × 2^e}. Its decimal digits are those of {@code odd × 2^e} or of
 * {@code odd × 5^-e}, up to 768 of them. A long multiplication yields them lowest first, and in
 * that order the last difference decides, so they need no buffer.
 */
final class Midpoints {
    private static final int LIMB = 1_000_000_000;

    /** The tables hold every twelfth power. The rest, times {@code odd}, fits in three limbs. */
    private static final int STEP = 12;

    private static final int[][] TWOS = powersOf(2, BinaryFormat.DOUBLE.greatestExponent());
    private static final int[][] FIVES = powersOf(5, 1 - BinaryFormat.DOUBLE.leastExponent());

    private Midpoints() {}

    /**
     * Returns the sign of a decimal less {@code odd × 2^exponent}.
     *
     * @param text holds the decimal's digits in {@code [from..to)}, perhaps with a point
     * @param lastPlace the power of ten of the last of those digits
     */
    static int compare(
            CharSequence text, int from, int to, long lastPlace, long odd, int exponent) {
        int[] power = (exponent < 0 ? FIVES : TWOS)[Math.abs(exponent) / STEP];
        long rest = smallPower(exponent < 0 ? 5 : 2, Math.abs(exponent) % STEP);
        long low = odd % LIMB * rest;
        long high = odd / LIMB * rest + low / LIMB;

        int side = 0;
        int unread = to;
        long place = Math.min(exponent, 0);
        for (long below = lastPlace; below < place && unread > from; below++) {
            unread = previousDigit(text, from, unread);
            side |= digitAt(text, from, unread) == 0 ? 0 : 1;
        }
        long column = 0;
        for (int limb = 0; limb < power.length + 3; limb++) {
            column +=
                    limbOrZero(power, limb) * (low % LIMB)
                            + limbOrZero(power, limb - 1) * (high % LIMB)
                            + limbOrZero(power, limb - 2) * (high / LIMB);
            int written = 0;
            for (int weight = 1; weight < LIMB; weight *= 10) {
                if (place++ >= lastPlace) {
                    unread = previousDigit(text, from, unread);
                    written += weight * digitAt(text, from, unread);
                }
            }
            int difference = written - (int) (column % LIMB);
            side = difference == 0 ? side : Integer.signum(difference);
            column /= LIMB;
        }
        // The text is close to the midpoint, so any digits still unread are leading zeros.
        return side;
    }

    /** Steps back over the point; gives {@code from - 1} once the digits have run out. */
    private static int previousDigit(CharSequence text, int from, int index) {
        boolean afterPoint = index > from && text.charAt(index - 1) == '.';
        return Math.max(index - (afterPoint ? 2 : 1), from - 1);
    }

    private static int digitAt(CharSequence text, int from, int index) {
        return index < from ? 0 : text.charAt(index) - '0';
    }

    private static long limbOrZero(int[] limbs, int limb) {
        return limb >= 0 && limb < limbs.length ? limbs[limb] : 0;
    }

    private static long smallPower(int base, int exponent) {
        long power = 1;
        for (int count = 0; count < exponent; count++) {
            power *= base;
        }
        return power;
    }

    /** Returns base^0, base^STEP and so on, each as limbs from the lowest. */
    private static int[][] powersOf(int base, int greatestExponent) {
        int[][] powers = new int[greatestExponent / STEP + 1][];
        powers[0] = new int[] {1};
        long factor = smallPower(base, STEP);
        for (int row = 1; row < powers.length; row++) {
            int length = powers[row - 1].length;
            int[] limbs = Arrays.copyOf(powers[row - 1], length + 1);
            long carry = 0;
            for (int limb = 0; limb <= length; limb++) {
                carry += limbs[limb] * factor;
                limbs[limb] = (int) (carry % LIMB);
                carry /= LIMB;
            }
            powers[row] = limbs[length] == 0 ? Arrays.copyOf(limbs, length) : limbs;
        }
        return powers;
    }
}
