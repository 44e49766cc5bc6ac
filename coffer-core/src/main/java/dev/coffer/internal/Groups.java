package dev.coffer.internal;

/**
 * The arithmetic on control words. One {@code long} describes a group of eight slots, a byte each.
 *
 * <p>A byte's low seven bits are its slot's <em>tag</em>: 0 if the slot is empty, 1 while its entry
 * waits to be moved by a rehash, and otherwise made from the key's hash. The eight high bits belong
 * to the group, not to a slot. They are its <em>overflow bits</em>: a key that finds the group full
 * sets the one that its hash picks, and moves on to the next group. So a search stops at the first
 * group where its own bit is clear, and a removal needs no tombstone.
 *
 * <p>A <em>lane mask</em> has the high bit of each chosen slot's byte set.
 */
public final class Groups {
    public static final int SLOTS = 8;

    /** The groups whose slots fit in one {@code long} with a bit each. */
    public static final int BLOCK = Long.SIZE / SLOTS;

    public static final long OVERFLOW_BITS = 0x8080808080808080L;
    public static final long TAG_BITS = ~OVERFLOW_BITS;

    /** The tag of a waiting entry, in every byte. */
    public static final long WAITING = 0x0101010101010101L;

    /** Multiplying a lane mask by this gathers its eight bits in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private Groups() {}

    /** Returns a hash's tag in every byte. It and the overflow bit come from bits 22 to 31. */
    public static long pattern(long hash) {
        return Math.max((int) hash >>> 25, 2) * WAITING;
    }

    public static long overflowBit(long hash) {
        return 0x80L << ((int) hash >>> 19 & 56);
    }

    /** Returns the bits of a slot's tag within its word. Shifts use only their low six bits. */
    public static long tagBits(int slot) {
        return 0x7fL << (slot << 3);
    }

    public static int tagIn(long word, int slot) {
        return (int) (word >>> (slot << 3)) & 0x7f;
    }

    /** Returns the lanes with the pattern's tag. 0x80 minus a tag never borrows, so it is exact. */
    public static long matching(long word, long pattern) {
        return (OVERFLOW_BITS - ((word ^ pattern) & TAG_BITS)) & OVERFLOW_BITS;
    }

    /** Returns the lanes that are empty or waiting. */
    public static long vacant(long word) {
        return (OVERFLOW_BITS - (word & (TAG_BITS ^ WAITING))) & OVERFLOW_BITS;
    }

    /** Returns the lanes that are not empty. */
    public static long occupied(long word) {
        return ((word & TAG_BITS) + TAG_BITS) & OVERFLOW_BITS;
    }

    public static int firstSlot(int group, long lanes) {
        return group * SLOTS + (Long.numberOfTrailingZeros(lanes) >>> 3);
    }

    /** Returns the first of the lanes at or after a preferred slot's, going round the group. */
    public static int nearestSlot(int group, long lanes, int preferredSlot) {
        int steps = Long.numberOfTrailingZeros(Long.rotateRight(lanes, preferredSlot << 3)) >>> 3;
        return group * SLOTS + ((preferredSlot + steps) & (SLOTS - 1));
    }

    public static long withTag(long word, int slot, int tag) {
        return (word & ~tagBits(slot)) | (long) tag << (slot << 3);
    }

    public static int after(int group, int groups) {
        return group + 1 == groups ? 0 : group + 1;
    }

    /** Returns a bit for each occupied slot of a group. */
    public static long occupiedBits(long word) {
        return bitsOf(occupied(word));
    }

    /** Returns a bit for each lane of a mask. */
    public static long bitsOf(long lanes) {
        return (lanes * GATHER) >>> 56;
    }

    /**
     * Returns the slot for the lowest bit of a block that is numbered across its groups, lane by
     * lane. Neighbouring bits then mean different words, so work on one need not wait for the
     * other.
     */
    public static int firstCrosswise(int firstGroup, long bits) {
        int bit = Long.numberOfTrailingZeros(bits);
        return (firstGroup + (bit & (BLOCK - 1))) * SLOTS + (bit >>> 3);
    }
}
