package dev.coffer.config;

/**
 * The attributes of a built node that has too many to shift at each change. One array holds the
 * pairs of a key and a value in no order, then two slots of a hash table for each pair, and last
 * the count. Its odd length tells it from the sorted pairs of other nodes. A slot holds 0, or where
 * a pair's value is.
 */
final class HashedAttributes {
    private HashedAttributes() {}

    static boolean isOne(int[] attributes) {
        return (attributes.length & 1) != 0;
    }

    /** Returns a table with the first so many pairs of an array of either kind. */
    static int[] of(int[] pairs, int count, int capacity) {
        int[] table = new int[lengthFor(capacity)];
        for (int index = 0; index < count; index++) {
            put(table, pairs[2 * index], pairs[2 * index + 1]);
        }
        return table;
    }

    static int lengthFor(int capacity) {
        return 4 * capacity + 1;
    }

    static int count(int[] table) {
        return table[table.length - 1];
    }

    static boolean isFull(int[] table) {
        return 2 * count(table) == slotCount(table);
    }

    /** Returns a key's value, or -1. */
    static int valueOf(int[] table, int key) {
        int valueAt = table[slotFor(table, key)];
        return valueAt == 0 ? -1 : table[valueAt];
    }

    /** Returns the number of a key's pair, or -1. */
    static int indexOf(int[] table, int key) {
        return (table[slotFor(table, key)] - 1) >> 1;
    }

    /** Sets a key's value, and returns the old one or -1. A new key needs room. */
    static int put(int[] table, int key, int value) {
        int slot = slotFor(table, key);
        int old = table[slot] == 0 ? -1 : table[table[slot]];
        if (old < 0) {
            int pair = 2 * table[table.length - 1]++;
            table[pair] = key;
            table[slot] = pair + 1;
        }
        table[table[slot]] = value;
        return old;
    }

    /** Removes a key that is present. The last pair takes its place. */
    static void remove(int[] table, int key) {
        int slot = slotFor(table, key);
        int valueAt = table[slot];
        table[slot] = 0;
        // The rest of the run is entered again, so that no search stops at the hole.
        for (slot = next(table, slot); table[slot] != 0; slot = next(table, slot)) {
            int moved = table[slot];
            table[slot] = 0;
            table[slotFor(table, table[moved - 1])] = moved;
        }
        int last = 2 * --table[table.length - 1];
        if (last != valueAt - 1) {
            table[slotFor(table, table[last])] = valueAt;
            System.arraycopy(table, last, table, valueAt - 1, 2);
        }
    }

    /** Returns the slot that has a key, or the free one where it would go. */
    private static int slotFor(int[] table, int key) {
        int slots = slotCount(table);
        // One multiplication would leave keys in some even steps clustered.
        int mixed = key * 0x9E3779B9;
        int hash = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
        int slot = slots + (int) ((Integer.toUnsignedLong(hash) * slots) >>> Integer.SIZE);
        while (table[slot] != 0 && table[table[slot] - 1] != key) {
            slot = next(table, slot);
        }
        return slot;
    }

    private static int next(int[] table, int slot) {
        return slot + 2 == table.length ? slotCount(table) : slot + 1;
    }

    /** That is also where the slots start. */
    private static int slotCount(int[] table) {
        return table.length / 2;
    }
}
