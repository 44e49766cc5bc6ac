package dev.coffer.internal.text;

/** The leading 128 bits of each power of ten that a {@code double} can need, rounded down. */
final class PowersOfTen {
    static final int LEAST = -342;
    static final int GREATEST = 325;

    /** 1,024 bits: room for 5^GREATEST, and for over 128 bits of a quotient by 5^-LEAST. */
    private static final int LIMBS = 32;

    private static final long LIMB_MASK = 0xFFFF_FFFFL;

    /** The high word and then the low word of each power. */
    private static final long[] WORDS = new long[2 * (GREATEST - LEAST + 1)];

    // A power of ten has the same leading bits as that power of five.
    static {
        long[] product = new long[LIMBS];
        product[0] = 1;
        for (int power = 0; power <= GREATEST; power++) {
            keepLeadingBits(power, product);
            multiplyByFive(product);
        }
        long[] quotient = new long[LIMBS];
        quotient[LIMBS - 1] = 1L << (Integer.SIZE - 1);
        for (int power = -1; power >= LEAST; power--) {
            divideByFive(quotient);
            keepLeadingBits(power, quotient);
        }
    }

    private PowersOfTen() {}

    /** Returns the first 64 bits, of which the top one is set. */
    static long high(int power) {
        return WORDS[2 * (power - LEAST)];
    }

    static long low(int power) {
        return WORDS[2 * (power - LEAST) + 1];
    }

    /** Returns the floor of log2(10^power); the factor is log2(10) in units of 2^-32. */
    static int binaryExponent(int power) {
        return (int) ((power * 14_267_572_527L) >> 32);
    }

    private static void multiplyByFive(long[] limbs) {
        long carry = 0;
        for (int limb = 0; limb < LIMBS; limb++) {
            carry += 5 * limbs[limb];
            limbs[limb] = carry & LIMB_MASK;
            carry >>>= Integer.SIZE;
        }
    }

    /** Dropping the remainder each time gives the same quotient as one division would. */
    private static void divideByFive(long[] limbs) {
        long remainder = 0;
        for (int limb = LIMBS - 1; limb >= 0; limb--) {
            long dividend = remainder << Integer.SIZE | limbs[limb];
            limbs[limb] = dividend / 5;
            remainder = dividend % 5;
        }
    }

    private static void keepLeadingBits(int power, long[] limbs) {
        int top = LIMBS - 1;
        while (limbs[top] == 0) {
            top--;
        }
        int shift = Integer.numberOfLeadingZeros((int) limbs[top]);
        WORDS[2 * (power - LEAST)] = wordFrom(limbs, top, shift);
        WORDS[2 * (power - LEAST) + 1] = wordFrom(limbs, top - 2, shift);
    }

    /** Returns the 64 bits that start so many bits below the top of a limb. */
    private static long wordFrom(long[] limbs, int limb, int shift) {
        long pair = limbOrZero(limbs, limb) << Integer.SIZE | limbOrZero(limbs, limb - 1);
        return pair << shift | limbOrZero(limbs, limb - 2) >>> (Integer.SIZE - shift);
    }

    private static long limbOrZero(long[] limbs, int limb) {
        return limb < 0 ? 0 : limbs[limb];
    }
}
