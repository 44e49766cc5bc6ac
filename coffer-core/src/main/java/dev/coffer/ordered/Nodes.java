package dev.coffer.ordered;

/**
 * The shape of a B+tree's nodes, and the search within one.
 *
 * <p>A node is {@link #SLOTS} neighbouring array elements. It holds at most one key fewer, so an
 * insert always fits and the split comes afterwards. The unused slots of primitive keys hold the
 * type's largest value, which lets a search ignore the node's count.
 */
final class Nodes {
    static final int SHIFT = 5;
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
     * Returns a node's first slot whose key is not below this one. It takes three rounds with no
     * branch to mispredict, and the loads of one round overlap their cache misses.
     */
    static int firstNotBelow(long[] keys, int node, long key) {
        int slot = node << SHIFT;
        slot +=
                8
                        * (below(keys[slot + 7], key)
                                + below(keys[slot + 15], key)
                                + below(keys[slot + 23], key));
        slot +=
                2
                        * (below(keys[slot + 1], key)
                                + below(keys[slot + 3], key)
                                + below(keys[slot + 5], key));
        return slot + below(keys[slot], key);
    }

    static int firstNotBelow(int[] keys, int node, int key) {
        int slot = node << SHIFT;
        slot +=
                8
                        * (below(keys[slot + 7], key)
                                + below(keys[slot + 15], key)
                                + below(keys[slot + 23], key));
        slot +=
                2
                        * (below(keys[slot + 1], key)
                                + below(keys[slot + 3], key)
                                + below(keys[slot + 5], key));
        return slot + below(keys[slot], key);
    }

    /** Returns 1 if {@code a < b}, else 0: the difference's sign, corrected where it overflows. */
    static int below(long a, long b) {
        long difference = a - b;
        return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
    }

    static int below(int a, int b) {
        return (int) (((long) a - b) >>> 63);
    }
}
