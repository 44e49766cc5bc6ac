package dev.coffer.internal.ordered;

/** The arithmetic of a heap: a tree in an array, where no element precedes its parent. */
public final class HeapShape {
    /**
     * Four children halve the depth of a binary tree for the same comparisons, and lie together.
     */
    public static final int ARITY = 4;

    private static final int ARITY_SHIFT = 2;

    private HeapShape() {}

    /** Returns a position's parent, or -1 for the root and for -1 itself. */
    public static int parent(int position) {
        return (position - 1) >> ARITY_SHIFT;
    }

    public static int firstChild(int position) {
        return (position << ARITY_SHIFT) + 1;
    }

    /** Returns -1 if {@code a < b}, else zero, without a branch. */
    public static int lessMask(int a, int b) {
        return (int) (((long) a - b) >> 63);
    }

    /** The sign of the difference is the answer, unless the subtraction overflows. */
    public static int lessMask(long a, long b) {
        long difference = a - b;
        return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >> 63);
    }
}
