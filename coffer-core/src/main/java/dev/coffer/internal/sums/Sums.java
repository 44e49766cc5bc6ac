package dev.coffer.internal.sums;

import dev.coffer.Checksum;
import dev.coffer.internal.platform.PerClass;

/** The steps that checksums of objects share, with a codec or without. */
public final class Sums {
    /** Far below what overflows a thread's stack. */
    private static final int MAX_DEPTH = 200;

    /**
     * The hashes of the simple names. They are cut from the full names, since a shrinker may drop
     * the record of a class's nesting, on which {@code getSimpleName} rests.
     */
    private static final PerClass<Integer> NAME_CODES =
            new PerClass<>() {
                @Override
                protected Integer computeValue(Class<?> type) {
                    return type.getName().replaceFirst(".*[.$]\\d*", "").hashCode();
                }
            };

    private Sums() {}

    public static long addText(long checksum, CharSequence text) {
        int length = text.length();
        long sum = Checksum.add(checksum, length);
        for (int index = 0; index < length; index++) {
            sum = Checksum.add(sum, text.charAt(index));
        }
        return sum;
    }

    /** Tells apart the records, or the enums, that implement one interface. */
    public static long addName(long checksum, Class<?> type) {
        return Checksum.add(checksum, NAME_CODES.get(type).longValue());
    }

    /** Returns what a value at a position adds to a sum. Another value there gives another term. */
    public static long term(long position, long value) {
        long bits = (value ^ (position + 1) * 0x9e3779b97f4a7c15L) * 0xd6e8feb86659fd93L;
        bits = (bits ^ bits >>> 32) * 0xd6e8feb86659fd93L;
        return bits ^ bits >>> 29;
    }

    /** Returns the checksum of so many elements, whose terms have a sum. */
    public static long ofTerms(int size, long sum) {
        return Checksum.add(Checksum.add(Checksum.START, size), sum);
    }

    /** Throws if a value lies inside too many others, with some advice. */
    public static void checkDepth(long depth, Object value, String advice) {
        if (depth == MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a checksum met a "
                            + value.getClass().getName()
                            + " inside "
                            + MAX_DEPTH
                            + " other objects, so they may form a cycle. "
                            + advice);
        }
    }
}
