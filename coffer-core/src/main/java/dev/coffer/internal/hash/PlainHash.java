package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;

/**
 * The multipliers that send evenly spaced keys, such as ids from a counter, to consecutive slots.
 * Such keys then never collide, and are read and written in sequence.
 *
 * <p>The hashes are a circle, on which one slot spans 2⁶⁴ / slots. A <em>plain</em> multiplier is
 * that span over the keys' stride. It is even, where a <em>mixing</em> one is odd. A search is the
 * same for both, so it never asks which the table has.
 */
final class PlainHash {
    /** Stands for no plain multiplier. */
    static final long NONE = 0;

    /** In a smaller multiplier, rounding would waste more than a ninth of the slots. */
    private static final long LEAST = 32;

    private static final long WIDEST_RANGE = 1L << 58;

    /** Fewer keys may well share a stride by chance. */
    private static final int KEYS_FOR_A_STRIDE = 7;

    private static final int SAMPLES = 64;

    private PlainHash() {}

    static boolean isPlain(long multiplier) {
        return (multiplier & 1) == 0;
    }

    /** Returns the multiplier for the same stride in another number of slots, or {@link #NONE}. */
    static long rescaled(long multiplier, int slots, int newSlots) {
        return roundedUp(multiplier / newSlots * slots + multiplier % newSlots * slots / newSlots);
    }

    /**
     * Returns the multiplier for a table's keys in so many slots, or {@link #NONE} if they span
     * more strides than given. With random keys it knows that after reading three.
     */
    static long forKeysOf(HashTable<?> table, int slots, int mostStrides) {
        int slot = table.size() == 0 ? -1 : Scans.occupiedFrom(table, 0);
        long first = slot < 0 ? 0 : table.keyBits(slot);
        long stride = table.size() < KEYS_FOR_A_STRIDE ? 1 : 0;
        long least = 0;
        long greatest = 0;
        for (; slot >= 0; slot = Scans.occupiedFrom(table, slot + 1)) {
            long offset = table.keyBits(slot) - first;
            if (offset <= -WIDEST_RANGE || offset >= WIDEST_RANGE) {
                return NONE;
            }
            least = Math.min(least, offset);
            greatest = Math.max(greatest, offset);
            stride = stride == 1 ? 1 : greatestCommonDivisor(Math.abs(offset), stride);
            if (stride > 0 && (greatest - least) / stride >= mostStrides) {
                return NONE;
            }
        }
        return roundedUp(Long.divideUnsigned(-1L, slots) / stride);
    }

    /**
     * Returns the multiplier for a stride of one in so many slots if a sample of a table's keys
     * come in runs that lie far apart, or else {@link #NONE}. Such keys collide as often as random
     * ones under any hash. But programs tend to use a run together, and under this one it shares a
     * cache line. The rows of a packed grid are runs too, but would fall on top of each other.
     */
    static long forRunsOf(HashTable<?> table, int slots) {
        long multiplier = roundedUp(Long.divideUnsigned(-1L, slots));
        int followed = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            long next = sampledKey(table, sample) + 1;
            followed +=
                    table.keyBits(Seats.ownSlot(next * table.multiplier, table.slots)) == next
                            ? 1
                            : 0;
        }
        if (followed < SAMPLES / 4) {
            return NONE;
        }
        // Of keys that are spread evenly, four pairs lie within a thousandth of the circle.
        int nearPairs = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            long key = sampledKey(table, sample);
            for (int other = 0; other < sample; other++) {
                long apart = (key - sampledKey(table, other)) * multiplier;
                nearPairs += key != 0 && Math.abs(apart) >>> 54 == 0 ? 1 : 0;
            }
        }
        return nearPairs < SAMPLES / 4 ? multiplier : NONE;
    }

    /**
     * Returns a key from one of {@link #SAMPLES} groups across a table, or zero if that is empty.
     */
    private static long sampledKey(HashTable<?> table, int sample) {
        int group = sample * (table.groups() / SAMPLES);
        long lanes = Groups.occupied(table.controlWord(group));
        return lanes == 0 ? 0 : table.keyBits(Groups.firstSlot(group, lanes));
    }

    /** A multiplier that was exact would give the same tag to keys that are a lap apart. */
    private static long roundedUp(long multiplier) {
        return multiplier < LEAST ? NONE : (multiplier + 4) & -2;
    }

    static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
