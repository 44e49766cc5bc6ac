package dev.coffer.internal.table;

import dev.coffer.internal.storage.AbstractContainer;

/**
 * Counts the rows of the hash codes that many rows have, so that {@code count} need not walk them.
 * An index whose keys each have few rows has no crowd, and its edits pay one test for this.
 *
 * <p>A crowd starts at {@link #MANY} rows and ends below half that, which bounds their number. No
 * result shows whether a code is counted here or by a walk.
 */
public final class Crowds {
    /** A power of two. */
    public static final int MANY = 256;

    private static final int FEWEST = MANY / 2;

    /** Holds each crowd's number of rows where an index holds a key's leader. */
    public final KeyBuckets counts;

    public Crowds(AbstractContainer<?> table) {
        counts = new KeyBuckets(table, true);
    }

    /** Returns the least capacity of a table that allows the buckets in use. */
    public int leastCapacity() {
        return counts.leastCapacity() * FEWEST;
    }

    /** Returns the most crowds in a table of some capacity. */
    public static int mostIn(int capacity) {
        return capacity / FEWEST;
    }

    public boolean isEmpty() {
        return counts.keys == 0;
    }

    /** Returns the number of rows with a code, or NONE if they are no crowd. */
    public int rowsWith(int code) {
        return isEmpty() ? KeyBuckets.NONE : counts.firstLeader(code);
    }

    public void start(int code, int rows, int capacity) {
        counts.add(code, rows, mostIn(capacity));
    }

    /** Notes that a code has gained or lost a row, and returns whether it was a crowd. */
    public boolean adjust(int code, int change) {
        int rows = rowsWith(code);
        if (rows == KeyBuckets.NONE) {
            return false;
        }
        if (rows + change < FEWEST) {
            counts.remove(code, rows);
        } else {
            counts.replace(code, rows, rows + change);
        }
        return true;
    }
}
