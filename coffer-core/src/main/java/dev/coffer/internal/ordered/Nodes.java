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

    /** Returns the first slot of the node after a slot's. */
    public static int nextNode(int slot) {
        return (slot | MOST) + 1;
    }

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

    /** Returns a node's first slot whose key is not below this one. */
    public static int firstNotBelow(long[] keys, int node, long key) {
        return countFrom(keys, node << SHIFT, key);
    }

    public static int firstNotBelow(int[] keys, int node, int key) {
        return countFrom(keys, node << SHIFT, key);
    }

    /**
     * Returns a branch's last slot whose key is below this one, or its first. The first key cannot
     * change that answer, so it is not read.
     */
    public static int slotOfChild(long[] keys, int branch, long key) {
        return countFrom(keys, (branch << SHIFT) + 1, key) - 1;
    }

    public static int slotOfChild(int[] keys, int branch, int key) {
        return countFrom(keys, (branch << SHIFT) + 1, key) - 1;
    }

    /**
     * Returns a slot plus the number of the 31 keys from there that are below this one. It takes
     * two rounds, first quarters and then slots. That is more comparisons than a binary search
     * makes, but those of a round do not wait for one another, and none is a branch.
     */
    private static int countFrom(long[] keys, int first, long key) {
        int high = pick(keys[first + 23], key, first + 16, first + 24);
        int low = pick(keys[first + 7], key, first, first + 8);
        int slot = pick(keys[first + 15], key, low, high);
        int even =
                (below(keys[slot + 6], key) + below(keys[slot], key))
                        + (below(keys[slot + 2], key) + below(keys[slot + 4], key));
        int odd =
                below(keys[slot + 1], key)
                        + below(keys[slot + 3], key)
                        + below(keys[slot + 5], key);
        return slot + even + odd;
    }

    private static int countFrom(int[] keys, int first, int key) {
        int high = pick(keys[first + 23], key, first + 16, first + 24);
        int low = pick(keys[first + 7], key, first, first + 8);
        int slot = pick(keys[first + 15], key, low, high);
        int even =
                (below(keys[slot + 6], key) + below(keys[slot], key))
                        + (below(keys[slot + 2], key) + below(keys[slot + 4], key));
        int odd =
                below(keys[slot + 1], key)
                        + below(keys[slot + 3], key)
                        + below(keys[slot + 5], key);
        return slot + even + odd;
    }

    /** All choices share this one profile, which is even enough for a conditional move. */
    private static int pick(long a, long b, int otherwise, int ifBelow) {
        return a < b ? ifBelow : otherwise;
    }

    private static int below(long a, long b) {
        return a < b ? 1 : 0;
    }
}
