package dev.coffer.internal;

/**
 * Maps floating-point numbers to integers in the order of their boxed types, which one instruction
 * then compares. All NaNs become one: processors differ in the NaN that arithmetic gives, and the
 * order must not.
 */
public final class SortableBits {
    private SortableBits() {}

    public static int ofFloat(float value) {
        return mirrorNegative(Float.floatToIntBits(value));
    }

    public static float toFloat(int bits) {
        return Float.intBitsToFloat(mirrorNegative(bits));
    }

    public static long ofDouble(double value) {
        return mirrorNegative(Double.doubleToLongBits(value));
    }

    public static double toDouble(long bits) {
        return Double.longBitsToDouble(mirrorNegative(bits));
    }

    /** Below zero a larger magnitude is a smaller number. This is its own inverse. */
    private static int mirrorNegative(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    private static long mirrorNegative(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }
}
