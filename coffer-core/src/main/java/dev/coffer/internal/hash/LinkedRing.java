package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;

/**
 * The links that keep the entries of a {@link LinkedTable} in order: for each index the previous
 * one and the next. They form a ring, so that a change at an end is like any other. A hole has -1
 * for its previous index, and the next hole or -1 for its next.
 */
final class LinkedRing {
    private LinkedRing() {}

    static int lengthFor(int capacity) {
        return capacity <= FewEntries.MOST ? 0 : 2 * capacity;
    }

    static int previous(int[] links, int index) {
        return links[2 * index];
    }

    static int next(int[] links, int index) {
        return links[2 * index + 1];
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
