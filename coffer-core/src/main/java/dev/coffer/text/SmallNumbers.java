package dev.coffer.text;

/**
 * Writes the common numbers, of at most eight digits, with no loop. Their digits are found all at
 * once in the bytes of a {@code long}, and stored as whole blocks that spill into spare capacity.
 */
final class SmallNumbers {
    /** The most units that are touched: a sign, seven whole digits and a block for the fraction. */
    static final int ROOM = 16;

    private static final int DIGITS = Long.BYTES;
    private static final long LIMIT = 100_000_000;
    private static final long ZEROS = 0x3030_3030_3030_3030L;

    private SmallNumbers() {}

    /**
     * Appends {@code digits × 10^-decimals} if it is small and there is room to spare.
     *
     * @param sign 1 for a minus, or 0
     * @param digits a magnitude, or Long.MIN_VALUE
     */
    static boolean wrote(MutableText<?> out, int sign, long digits, int decimals) {
        if (Long.compareUnsigned(digits, LIMIT) >= 0
                || decimals >= DIGITS
                || out.capacity() - out.size() < ROOM) {
            return false;
        }
        long spread = spread((int) digits);
        int count = Math.max(DIGITS - (Long.numberOfTrailingZeros(spread) >> 3), decimals + 1);
        long ascii = (spread | ZEROS) >>> ((DIGITS - count) * Byte.SIZE);
        int start = out.extendWithin(sign + count + Math.min(decimals, 1));
        // The first digit overwrites this if there is no sign, which saves an unpredictable branch.
        out.setUnit(start, '-');
        out.setBlock(start + sign, ascii);
        if (decimals > 0) {
            int whole = count - decimals;
            out.setBlock(start + sign + whole, (ascii >>> (whole * Byte.SIZE)) << Byte.SIZE | '.');
        }
        return true;
    }

    /**
     * Returns eight digits, one in each byte and the first in the lowest. Each step splits every
     * lane in two, and divides them all by one multiplication with a reciprocal.
     */
    private static long spread(int digits) {
        long upper = digits / 10_000;
        long fours = upper | (digits - upper * 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x7F_0000_007FL;
        long twos = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((twos * 103) >>> 10) & 0x000F_000F_000F_000FL;
        return tens | (twos - tens * 10) << 8;
    }
}
