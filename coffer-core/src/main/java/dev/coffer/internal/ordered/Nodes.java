package dev.coffer.internal.ordered;

/**
 * The shape of a B+tree's nodes, and the search within one.
 *
 * <p>A node is {@link #SLOTS} neighbouring array elements. It holds at most one key fewer, so an
 * insert always fits and the split comes afterwards. The unused slots of primitive keys hold the
 * type's largest value, which lets a search ignore the node's count.
 */
public final class Nodes {
    public static final int SHIFT = 5;
    static final int SLOTS = 1 << SHIFT;
    static final int MOST = SLOTS - 1;

    /** Every node but the root holds at least this many. */
    static final int FEWEST = SLOTS / 2;

    private Nodes() {}

    /** Returns the leaves that so many entries can need, after any history. */
    static int leavesFor(int entries) {
        return Math.max(entries / FEWEST, 1);
    }

    static int branchesFor(int entries) {
        int branches = 0;
        for (int level = leavesFor(entries); level > 1; level = leavesFor(level)) {
            branches += leavesFor(level);
        }
        return branches;
    }

    /**
     * Returns a node's first slot whose key is not below this one. It counts in two rounds, first
     * quarters and then slots. That is more comparisons than a binary search makes, but those of a
     * round do not wait for one another, and none is a branch.
     */
    public static int firstNotBelow(long[] keys, int node, long key) {
        int slot = node << SHIFT;
        slot +=
                8
                        * (below(keys[slot + 23], key)
                                + below(keys[slot + 7], key)
                                + below(keys[slot + 15], key));
        int even =
                (below(keys[slot + 6], key) + below(keys[slot], key))
                        + (below(keys[slot + 2], key) + below(keys[slot + 4], key));
        int odd =
                below(keys[slot + 1], key)
                        + below(keys[slot + 3], key)
                        + below(keys[slot + 5], key);
        return slot + even + odd;
    }

    public static int firstNotBelow(int[] keys, int node, int key) {
        int slot = node << SHIFT;
        slot +=
                8
                        * (below(keys[slot + 23], key)
                                + below(keys[slot + 7], key)
                                + below(keys[slot + 15], key));
        int even =
                (below(keys[slot + 6], key) + below(keys[slot], key))
                        + (below(keys[slot + 2], key) + below(keys[slot + 4], key));
        int odd =
                below(keys[slot + 1], key)
                        + below(keys[slot + 3], key)
                        + below(keys[slot + 5], key);
        return slot + even + odd;
    }

    private static int below(long a, long b) {
        return a < b ? 1 : 0;
    }
}
