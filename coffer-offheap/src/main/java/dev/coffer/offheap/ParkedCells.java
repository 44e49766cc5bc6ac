package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import java.util.Arrays;

/**
 * The free cells that a trim has sorted by chunk. They stay sorted until they are needed, so the
 * next trim costs only the cells that were freed since, and a free need count nothing.
 */
final class ParkedCells {
    // What is known of a chunk: its first parked cell, how many of its cells are not parked, and
    // its neighbours among the chunks of its class that have a parked one.
    private static final int FIRST = 0;
    private static final int UNPARKED = 1;
    private static final int PREVIOUS = 2;
    private static final int NEXT = 3;

    private final Records records;
    private final int[] firstChunks;
    private int[] ints = {};

    ParkedCells(Records records, int classes) {
        this.records = records;
        this.firstChunks = new int[classes];
        clear();
    }

    /** Makes room for a chunk. */
    void reserve(int chunk) {
        if (4 * chunk >= ints.length) {
            ints = Arrays.copyOf(ints, 8 * (chunk + 1));
        }
    }

    /** Starts a chunk, of which no cell has a record. */
    void addChunk(int chunk) {
        ints[4 * chunk + FIRST] = NONE;
        ints[4 * chunk + UNPARKED] = 0;
    }

    /** Counts a cell that is used for the first time. */
    void addCell(int chunk) {
        ints[4 * chunk + UNPARKED]++;
    }

    /**
     * Takes a free cell that is in no list, and returns whether all of its chunk's are now here.
     */
    boolean park(int sizeClass, int slot) {
        int chunk = records.chunk(slot);
        if (ints[4 * chunk + FIRST] == NONE) {
            link(sizeClass, chunk, firstChunks[sizeClass]);
            link(sizeClass, NONE, chunk);
        }
        records.setNext(slot, ints[4 * chunk + FIRST]);
        ints[4 * chunk + FIRST] = slot;
        return --ints[4 * chunk + UNPARKED] == 0;
    }

    /** Returns the first chunk of a class that has a parked cell, or NONE. */
    int firstChunk(int sizeClass) {
        return firstChunks[sizeClass];
    }

    /** Takes out one of a chunk's cells and returns it, or NONE if it has none here. */
    int unpark(int sizeClass, int chunk) {
        int slot = ints[4 * chunk + FIRST];
        if (slot != NONE) {
            ints[4 * chunk + FIRST] = records.next(slot);
            ints[4 * chunk + UNPARKED]++;
            if (records.next(slot) == NONE) {
                link(sizeClass, ints[4 * chunk + PREVIOUS], ints[4 * chunk + NEXT]);
            }
        }
        return slot;
    }

    void clear() {
        Arrays.fill(firstChunks, NONE);
    }

    private void link(int sizeClass, int previous, int next) {
        if (previous == NONE) {
            firstChunks[sizeClass] = next;
        } else {
            ints[4 * previous + NEXT] = next;
        }
        if (next != NONE) {
            ints[4 * next + PREVIOUS] = previous;
        }
    }
}
