package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;

/**
 * The links that keep the entries of a {@link LinkedTable} in order: for each index the previous
 * one and the next. They form a ring, so that a change at an end is like any other. A free slot has
 * -1 for its next index, and anything for its previous.
 */
final class LinkedRing {
    private LinkedRing() {}

    static int lengthFor(int capacity) {
        return capacity <= FewEntries.MOST ? 0 : 2 * LinkedSlots.lengthFor(capacity);
    }

    static int previous(int[] links, int index) {
        return links[2 * index];
    }

    static int next(int[] links, int index) {
        return links[2 * index + 1];
    }

    static boolean inUse(int[] links, int index) {
        return links[2 * index + 1] >= 0;
    }

    /** Returns a bit for each of 32 slots that is in use, so that a loop need not guess which. */
    static int usedFrom(int[] links, int base) {
        int free = 0;
        for (int offset = 0; offset < Integer.SIZE; offset++) {
            free |= (next(links, base + offset) >>> 31) << offset;
        }
        return ~free;
    }

    static void free(int[] links, int index) {
        links[2 * index + 1] = -1;
    }

    static void set(int[] links, int index, int previous, int next) {
        links[2 * index] = previous;
        links[2 * index + 1] = next;
    }

    /** Links an entry in between two neighbours. */
    static void insert(int[] links, int index, int previous, int next) {
        set(links, index, previous, next);
        links[2 * previous + 1] = index;
        links[2 * next] = index;
    }

    /** Joins an entry's neighbours, and returns the one that followed it. */
    static int remove(int[] links, int index) {
        int previous = previous(links, index);
        int next = next(links, index);
        links[2 * previous + 1] = next;
        links[2 * next] = previous;
        return next;
    }

    /** Puts a free slot in the place of an entry's, which becomes free. */
    static void replace(int[] links, int index, int free) {
        int next = next(links, index);
        if (next == index) {
            set(links, free, free, free);
        } else {
            insert(links, free, previous(links, index), next);
        }
        free(links, index);
    }

    /** Reports the links of an index to any history. */
    static void touch(LinkedTable<?> table, int index) {
        Guards.touchRange(table, LinkedTable.LINKS, 2 * index, 2 * index + 2);
    }

    /** Reports the links that lead to an entry, and its own. */
    static void touchAround(LinkedTable<?> table, int index) {
        touch(table, index);
        Guards.touched(table, LinkedTable.LINKS, 2 * previous(table.links, index) + 1);
        Guards.touched(table, LinkedTable.LINKS, 2 * next(table.links, index));
    }
}
