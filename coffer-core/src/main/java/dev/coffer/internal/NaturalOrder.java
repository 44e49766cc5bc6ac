package dev.coffer.internal;

/**
 * The boxed types' order as arithmetic. The compiler may turn a conditional into a jump, which
 * random input mispredicts half the time; it cannot do that to these.
 */
public final class NaturalOrder {
    private NaturalOrder() {}

    /** Returns an integer that orders as the value does. All NaNs get the same one. */
    public static int rank(float value) {
        int bits = Float.floatToIntBits(value);
        return bits ^ ((bits >> 31) >>> 1);
    }

    public static long rank(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** Returns 1 if {@code a < b}, else 0. */
    public static int oneIfLess(int a, int b) {
        return (int) (((long) a - b) >>> 63);
    }

    public static int oneIfLess(long a, long b) {
        // The difference can only overflow when the signs differ, and then a's sign is the answer.
        long signsDiffer = a ^ b;
        return (int) (((a & signsDiffer) | ((a - b) & ~signsDiffer)) >>> 63);
    }
}
