package dev.coffer.internal.hash;

/**
 * Where the entries of a large {@link LinkedTable} lie. There are two to the power of {@code bits}
 * slots, at least twice the entries, and an entry's index is its slot.
 *
 * <p>The top bits of a hash name its <em>home</em>. An entry lies there or further on, with no free
 * slot in between, so a search ends with the <em>run</em> of slots in use. A removal moves later
 * entries of the run back, and leaves no mark.
 */
public final class LinkedSlots {
    /** Every long run has a whole group of so many slots, from a multiple of this number on. */
    public static final int GROUP = 16;

    /** So many equal codes that follow each other in one run are no accident. */
    private static final int SUSPICIOUS_REPEATS = 3;

    private LinkedSlots() {}

    /**
     * One multiplication is quickest, and spreads ids evenly. But keys with a stride form runs
     * under many multipliers, so a table that has a seed mixes well.
     */
    static int homeOf(long code, long multiplier, int bits) {
        if (multiplier == Seeds.UNSEEDED) {
            // With the constant, a processor need not wait to read the table's multiplier.
            return (int) ((code * Seeds.UNSEEDED) >>> -bits);
        }
        long hash = code * multiplier;
        hash = (hash ^ (hash >>> 32)) * Seeds.UNSEEDED;
        return (int) (((hash ^ (hash >>> 32)) * Seeds.UNSEEDED) >>> -bits);
    }

    /** Returns the next slot. The first follows the last. */
    public static int after(int slot, int bits) {
        return (slot + 1) & ((1 << bits) - 1);
    }

    /** Returns whether a search for the entry in a slot, which has this home, passes a hole. */
    public static boolean passes(int hole, int slot, int home, int bits) {
        return distance(home, slot, bits) >= distance(hole, slot, bits);
    }

    /** Returns a negative number unless a code is zero. Results combine with no branch. */
    public static long taken(long code) {
        return code | -code;
    }

    /** Returns whether some keys below an index collide because their codes are equal. */
    public static boolean hasEqualCodes(int[] codes, int end) {
        int repeats = 0;
        for (int slot = 1; slot < end && repeats < SUSPICIOUS_REPEATS; slot++) {
            if (codes[slot] == 0) {
                repeats = 0;
            } else if (codes[slot] == codes[slot - 1]) {
                repeats++;
            }
        }
        return repeats == SUSPICIOUS_REPEATS;
    }

    static int distance(int from, int to, int bits) {
        return (to - from) & ((1 << bits) - 1);
    }

    /** Returns the bits for a capacity, which are zero for {@link FewEntries}. */
    static int bitsFor(int capacity) {
        return capacity <= FewEntries.MOST ? 0 : 33 - Integer.numberOfLeadingZeros(capacity - 1);
    }

    /** Returns the length of a column. */
    static int lengthFor(int capacity) {
        return capacity <= FewEntries.MOST ? capacity : 1 << bitsFor(capacity);
    }

    /** Returns the first free slot from one on. */
    static int freeFrom(int[] links, int slot, int bits) {
        int free = slot;
        while (LinkedRing.inUse(links, free)) {
            free = after(free, bits);
        }
        return free;
    }

    static boolean isGroupFull(int[] links, int slot) {
        int anyFree = 0;
        for (int offset = 0; offset < GROUP; offset++) {
            anyFree |= LinkedRing.next(links, (slot & -GROUP) + offset);
        }
        return anyFree >= 0;
    }

    /** Returns the length of the run that has a slot. */
    static int runLength(int[] links, int slot, int bits) {
        int before = slot;
        while (LinkedRing.inUse(links, before)) {
            before = (before - 1) & ((1 << bits) - 1);
        }
        return distance(before, freeFrom(links, slot, bits), bits) - 1;
    }
}
