package dev.coffer.ordered;

/**
 * Maps floating-point numbers to integers in the order of their boxed types, which one instruction
 * then compares. All NaNs become one: processors differ in the NaN that arithmetic gives, and the
 * order must not.
 */
final class SortableBits {
    private SortableBits() {}

    static int ofFloat(float value) {
        return mirrorNegative(Float.floatToIntBits(value));
    }

    static float toFloat(int bits) {
        return Float.intBitsToFloat(mirrorNegative(bits));
    }

    static long ofDouble(double value) {
        return mirrorNegative(Double.doubleToLongBits(value));
    }

    static double toDouble(long bits) {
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
