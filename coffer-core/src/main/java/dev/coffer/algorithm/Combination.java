package dev.coffer.algorithm;

/**
 * A way to make one sorted range of two. Ranges may hold ties: each constant says how many copies
 * come out of a value that the first range has {@code m} times and the second {@code n} times.
 */
public enum Combination {
    /** {@code m + n} copies, those of the first range first. */
    MERGE(true, true, true),
    /** {@code max(m, n)} copies, taken from the first range while it has any. */
    UNION(true, true, true),
    /** {@code min(m, n)} copies, taken from the first range. */
    INTERSECTION(false, true, false),
    /** {@code max(m - n, 0)} copies: the first range without the second. */
    DIFFERENCE(true, false, false),
    /** {@code |m - n|} copies: what only one of the ranges has. */
    SYMMETRIC_DIFFERENCE(true, false, true);

    /** Whether an element of the first range with no partner in the second comes out. */
    final boolean keepsFirst;

    /** Whether an element of the first range with a partner comes out. */
    final boolean keepsShared;

    final boolean keepsSecond;

    Combination(boolean keepsFirst, boolean keepsShared, boolean keepsSecond) {
        this.keepsFirst = keepsFirst;
        this.keepsShared = keepsShared;
        this.keepsSecond = keepsSecond;
    }

    /** Returns whether two elements that tie count as one. */
    boolean pairsTies() {
        return this != MERGE;
    }

    /** Returns the size of the result, given how many elements are paired with a partner. */
    long size(int firstSize, int secondSize, int pairs) {
        return (keepsFirst ? firstSize - (long) pairs : 0)
                + (keepsShared ? pairs : 0)
                + (keepsSecond ? secondSize - pairs : 0);
    }

    long largestSize(int firstSize, int secondSize) {
        return size(
                firstSize, secondSize, this == INTERSECTION ? Math.min(firstSize, secondSize) : 0);
    }
}
