package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;

/**
 * The array that leads from a hash to an entry of a {@link LinkedTable}. It starts with two to the
 * power of {@code bits} slots, at least twice the entries, and goes on with a cell for each entry.
 *
 * <p>The top bits of a hash name its slot, whose entries form a chain. The slot holds a
 * <em>stub</em> for the first, and each entry's cell holds one for the next. Zero stands for none.
 * From the top down, a stub has the sign bit, the other bits of its key's hash, the entry's index,
 * and a bit that says whether the chain goes on.
 */
public final class LinkedBuckets {
    /** So many equal hashes that follow each other in one chain are no accident. */
    private static final int SUSPICIOUS_REPEATS = 3;

    private LinkedBuckets() {}

    public static int slotOf(int hash, int bits) {
        return hash >>> -bits;
    }

    /** Returns whether a stub may be that of a key with this hash. */
    public static boolean matches(int stub, int hash, int bits) {
        return (stub ^ markOf(hash, bits)) >>> bits == 0;
    }

    public static int indexIn(int stub, int bits) {
        return (stub & ((1 << bits) - 1)) >>> 1;
    }

    public static boolean goesOn(int stub) {
        return (stub & 1) != 0;
    }

    /** Returns where the stub that follows an entry's lies. */
    public static int cellOf(int index, int bits) {
        return (1 << bits) + index;
    }

    /** Returns the bits for a capacity, which are zero for {@link FewEntries}. */
    static int bitsFor(int capacity) {
        return capacity <= FewEntries.MOST ? 0 : 33 - Integer.numberOfLeadingZeros(capacity - 1);
    }

    static int lengthFor(int capacity) {
        return capacity <= FewEntries.MOST ? 0 : cellOf(capacity, bitsFor(capacity));
    }

    /** Puts an entry at the front of its chain, and returns the stub that was there. */
    static int push(int[] buckets, int bits, int hash, int index) {
        int slot = slotOf(hash, bits);
        int second = buckets[slot];
        buckets[cellOf(index, bits)] = second;
        buckets[slot] = markOf(hash, bits) | index << 1 | second >>> 31;
        return second;
    }

    /** Returns 1 if a stub is that of a key with another hash, and otherwise 0, with no branch. */
    static int collides(int stub, int hash, int bits) {
        return (stub & -((stub ^ markOf(hash, bits)) >>> bits)) >>> 31;
    }

    static void remove(int[] buckets, int bits, int hash, int index) {
        int place = slotOf(hash, bits);
        int following = buckets[cellOf(index, bits)];
        int stub = buckets[place];
        if (indexIn(stub, bits) != index) {
            int earlier;
            do {
                earlier = place;
                place = cellOf(indexIn(stub, bits), bits);
                stub = buckets[place];
            } while (indexIn(stub, bits) != index);
            buckets[earlier] &= ~1 | following >>> 31;
        }
        buckets[place] = following;
    }

    /** Reports the writes of a {@link #remove} to any history. */
    static void touchForRemoval(LinkedTable<?> table, int hash, int index) {
        int place = slotOf(hash, table.bits);
        int earlier = place;
        while (indexIn(table.buckets[place], table.bits) != index) {
            earlier = place;
            place = cellOf(indexIn(table.buckets[place], table.bits), table.bits);
        }
        Guards.touched(table, LinkedTable.BUCKETS, earlier);
        Guards.touched(table, LinkedTable.BUCKETS, place);
    }

    /** Counts the entries of a chain from a stub on. */
    static int length(int[] buckets, int bits, int first) {
        int length = 0;
        for (int stub = first; stub != 0; stub = following(buckets, bits, stub)) {
            length++;
        }
        return length;
    }

    /** Returns whether some keys collide because their whole hashes are equal. */
    static boolean hasEqualHashes(int[] buckets, int bits) {
        for (int slot = 0; slot < 1 << bits; slot++) {
            int repeats = 0;
            for (int stub = buckets[slot]; goesOn(stub); stub = following(buckets, bits, stub)) {
                repeats += (stub ^ following(buckets, bits, stub)) >>> bits == 0 ? 1 : 0;
            }
            if (repeats >= SUSPICIOUS_REPEATS) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the chains hold so many entries, and say truly where they end. */
    static boolean areSound(int[] buckets, int bits, int size) {
        int left = size;
        for (int slot = 0; slot < 1 << bits; slot++) {
            for (int stub = buckets[slot]; stub != 0; stub = following(buckets, bits, stub)) {
                if (--left < 0
                        || cellOf(indexIn(stub, bits), bits) >= buckets.length
                        || goesOn(stub) == (following(buckets, bits, stub) == 0)) {
                    return false;
                }
            }
        }
        return left == 0;
    }

    private static int following(int[] buckets, int bits, int stub) {
        return buckets[cellOf(indexIn(stub, bits), bits)];
    }

    private static int markOf(int hash, int bits) {
        return hash << bits | Integer.MIN_VALUE;
    }
}
