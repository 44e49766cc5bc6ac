package dev.coffer;

import org.jspecify.annotations.Nullable;

/**
 * Folds values into a 64-bit checksum that is the same on every JVM, and allocates nothing. Order
 * matters, and changing any one primitive always changes the result. It finds accidents, such as
 * two peers that have drifted apart; it is no defence against a cheat.
 *
 * <pre>{@code
 * long sum = Checksum.add(Checksum.add(Checksum.START, turn), wind);
 * }</pre>
 */
public final class Checksum {
    /** The checksum of nothing. */
    public static final long START = 0x436f66666572L;

    private static final long ODD = 0x9e3779b97f4a7c15L;

    private Checksum() {}

    /** Returns a checksum with one more whole number in it. */
    public static long add(long checksum, long value) {
        // Only the last three steps wait for the previous value, so a long run overlaps well.
        long spread = (value + 1) * ODD;
        return (Long.rotateLeft(checksum, 27) ^ spread ^ spread >>> 32) * ODD;
    }

    /** Returns a checksum with one more floating-point number in it. All NaNs count alike. */
    public static long add(long checksum, double value) {
        return add(checksum, Double.doubleToLongBits(value));
    }

    /**
     * Returns a checksum with one more object in it. A string, a boxed primitive or an enum counts
     * by its value. Any other object counts only as not null, since its hash may differ from run to
     * run.
     */
    public static long addObject(long checksum, @Nullable Object value) {
        if (value instanceof String text) {
            long sum = add(checksum, text.length());
            for (int index = 0; index < text.length(); index++) {
                sum = add(sum, text.charAt(index));
            }
            return sum;
        }
        if (value instanceof Double || value instanceof Float) {
            return add(checksum, ((Number) value).doubleValue());
        }
        return value == null ? add(checksum, Long.MIN_VALUE) : add(checksum, wholeNumberFor(value));
    }

    @SuppressWarnings("EnumOrdinal") // Unlike its hash, an ordinal is the same on every run.
    private static long wholeNumberFor(Object value) {
        if (value instanceof Long number) {
            return number;
        }
        if (value instanceof Enum<?> constant) {
            return constant.ordinal();
        }
        boolean hashIsValue =
                value instanceof Integer
                        || value instanceof Short
                        || value instanceof Byte
                        || value instanceof Character
                        || value instanceof Boolean;
        return hashIsValue ? value.hashCode() : 0;
    }
}
