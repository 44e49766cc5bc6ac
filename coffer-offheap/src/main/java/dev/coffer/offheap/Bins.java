package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import java.util.Arrays;

/**
 * The two-level lists of TLSF, which find a free range of at least a size in constant time. A bin
 * covers a 32nd of a doubling, and a bit for each bin says whether it has a range. Each zone has
 * bins of its own.
 */
final class Bins {
    static final int ZONES = 3;

    /** Ranges are multiples of this, and so aligned to it. */
    static final long GRANULE = 16;

    private static final int STEP_BITS = 5;
    private static final int STEPS = 1 << STEP_BITS;
    private static final int LEVEL_BITS = 6;

    /** A zone's number lies above this many bits of a bin's. */
    static final int ZONE_SHIFT = LEVEL_BITS + STEP_BITS;

    static final int BYTES = Integer.BYTES * (ZONES << ZONE_SHIFT);

    private final int[] heads = new int[ZONES << ZONE_SHIFT];
    private final int[] stepBits = new int[ZONES << LEVEL_BITS];
    private final long[] levelBits = new long[ZONES];

    Bins() {
        clear();
    }

    /** Returns the bin of a zone that a range of so many bytes is kept in. */
    static int of(int zone, long bytes) {
        long units = bytes / GRANULE;
        int shift = Long.SIZE - 1 - STEP_BITS - Long.numberOfLeadingZeros(units | STEPS);
        return (zone << ZONE_SHIFT) + (shift << STEP_BITS) + (int) (units >>> shift);
    }

    /** Returns the first bin of zone 0 in which every range has at least so many bytes. */
    static int surelyHolding(long bytes) {
        return of(0, bytes - GRANULE) + 1;
    }

    /** Returns the bytes of the shortest range that a bin of zone 0 can have. */
    static long leastBytes(int bin) {
        int shift = Math.max((bin >>> STEP_BITS) - 1, 0);
        return ((long) (bin - (shift << STEP_BITS)) << shift) * GRANULE;
    }

    int head(int bin) {
        return heads[bin];
    }

    void setHead(int bin, int slot) {
        heads[bin] = slot;
        int level = bin >>> STEP_BITS;
        if (slot != NONE) {
            stepBits[level] |= 1 << bin;
            levelBits[bin >>> ZONE_SHIFT] |= 1L << level;
        } else if ((stepBits[level] &= ~(1 << bin)) == 0) {
            levelBits[bin >>> ZONE_SHIFT] &= ~(1L << level);
        }
    }

    /** Returns the first range in a zone, from the bin with this number in zone 0 up; or NONE. */
    int firstFrom(int zone, int bin) {
        int level = (zone << LEVEL_BITS) + (bin >>> STEP_BITS);
        int steps = stepBits[level] & (-1 << bin);
        if (steps == 0) {
            long levels = levelBits[zone] & (-2L << level);
            if (levels == 0) {
                return NONE;
            }
            level = (zone << LEVEL_BITS) + Long.numberOfTrailingZeros(levels);
            steps = stepBits[level];
        }
        return heads[(level << STEP_BITS) + Integer.numberOfTrailingZeros(steps)];
    }

    /** Returns the first range in a zone's highest bin that has any, or NONE. */
    int firstOfHighest(int zone) {
        if (levelBits[zone] == 0) {
            return NONE;
        }
        int level =
                (zone << LEVEL_BITS) + Long.SIZE - 1 - Long.numberOfLeadingZeros(levelBits[zone]);
        return heads[
                (level << STEP_BITS)
                        + Integer.SIZE
                        - 1
                        - Integer.numberOfLeadingZeros(stepBits[level])];
    }

    void clear() {
        Arrays.fill(heads, NONE);
        Arrays.fill(stepBits, 0);
        Arrays.fill(levelBits, 0);
    }
}
