package dev.coffer.table;

/**
 * Counts the rows of the hash codes that many rows have, so that {@code count} need not walk them.
 * An index whose keys each have few rows has no crowd, and its edits pay one test for this.
 *
 * <p>A crowd starts at {@link #MANY} rows and ends below half that, which bounds their number. No
 * result shows whether a code is counted here or by a walk.
 */
final class Crowds {
    /** A power of two. */
    static final int MANY = 256;

    private static final int FEWEST = MANY / 2;

    /** Holds each crowd's number of rows where an index holds a key's leader. */
    final KeyBuckets counts = new KeyBuckets(true);

    /** Returns the most crowds in a table of some capacity. */
    static int mostIn(int capacity) {
        return capacity / FEWEST;
    }

    boolean isEmpty() {
        return counts.keys == 0;
    }

    /** Returns the number of rows with a code, or NONE if they are no crowd. */
    int rowsWith(int code) {
        return isEmpty() ? Store.NONE : counts.firstLeader(code);
    }

    void start(int code, int rows, int capacity) {
        counts.add(code, rows, mostIn(capacity));
    }

    /** Notes that a code has gained or lost a row, and returns whether it was a crowd. */
    boolean adjust(int code, int change) {
        int rows = rowsWith(code);
        if (rows == Store.NONE) {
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
