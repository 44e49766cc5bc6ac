package dev.coffer.table;

import static dev.coffer.table.RowTree.COUNT;
import static dev.coffer.table.RowTree.LEVEL;
import static dev.coffer.table.RowTree.SHIFT;
import static dev.coffer.table.Store.NONE;

/**
 * Searches a {@link RowTree} by {@linkplain KeyShape#prefixAt prefixes} alone.
 *
 * <p>Where many rows share a key, searches end at the same few places again and again, as at the
 * back of a queue. So the tree keeps the entry that each recent search ended at, and the next one
 * for that prefix starts there. Edits do not maintain these <em>bookmarks</em>: each is checked
 * against the tree before it is used. They may therefore hold anything, no result depends on them,
 * and threads that only read may race on them.
 */
final class PrefixSearch {
    private static final int MOST_BOOKMARKS = 2048;
    private static final int ROWS_PER_BOOKMARK = 8;

    /** Spreads consecutive prefixes evenly. */
    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private PrefixSearch() {}

    static int bookmarksFor(int capacity) {
        return Math.min(capacity / ROWS_PER_BOOKMARK, MOST_BOOKMARKS);
    }

    /** Returns the index of the last entry whose prefix is at most a limit, or NONE. */
    static int lastAtMost(RowTree tree, long limit) {
        if (tree.nodes == 0 || tree.prefixes[tree.root] > limit) {
            return NONE;
        }
        if (tree.bookmarks.length == 0) {
            return descend(tree, limit);
        }
        long hash = limit * GOLDEN;
        int marked = tree.bookmarks[placeOf(tree, hash)] ^ tagOf(hash);
        int found = stepFrom(tree, marked, limit);
        if (found == NONE) {
            found = descend(tree, limit);
        }
        if (found != marked) {
            bookmark(tree, limit, found);
        }
        return found;
    }

    /** Notes the entry that the next search for a limit will probably end at. */
    static void bookmark(RowTree tree, long limit, int at) {
        if (tree.bookmarks.length > 0) {
            long hash = limit * GOLDEN;
            tree.bookmarks[placeOf(tree, hash)] = at ^ tagOf(hash);
        }
    }

    private static int placeOf(RowTree tree, long hash) {
        return (int) (((hash >>> 32) * Math.min(tree.bookmarks.length, MOST_BOOKMARKS)) >>> 32);
    }

    /** Under another limit's tag a bookmark seldom names a node, and so costs no cache miss. */
    private static int tagOf(long hash) {
        return (int) (hash ^ hash >>> 32);
    }

    /** Returns the answer if it is in a guess's leaf, or else NONE. */
    private static int stepFrom(RowTree tree, int guess, long limit) {
        int leaf = guess >>> SHIFT;
        if (leaf >= tree.nodes || tree.fact(leaf, LEVEL) != 0 || tree.prefixes[leaf] > limit) {
            return NONE;
        }
        if (!LeafKeys.decide(tree, leaf, limit)) {
            return orNoneIfMoreFollow(tree, lastRowAtMost(tree, leaf, limit), limit);
        }
        long bound = LeafKeys.boundFor(tree, leaf, limit);
        int last = (leaf << SHIFT) + tree.fact(leaf, COUNT) - 1;
        int at = Math.min(guess, last);
        // The leaf's first entry is within the limit, so this stays in the leaf.
        while (tree.keys[at] > bound) {
            at--;
        }
        while (at < last && tree.keys[at + 1] <= bound) {
            at++;
        }
        return orNoneIfMoreFollow(tree, at, limit);
    }

    /**
     * Takes a leaf's last entry within a limit. It is the tree's unless the next leaf has one too.
     */
    private static int orNoneIfMoreFollow(RowTree tree, int at, long limit) {
        int leaf = at >>> SHIFT;
        if (at + 1 < (leaf << SHIFT) + tree.fact(leaf, COUNT)) {
            return at;
        }
        int following = tree.subtreeAfter(leaf);
        return following == NONE || tree.prefixes[following] > limit ? at : NONE;
    }

    private static int descend(RowTree tree, long limit) {
        int[] entries = tree.entries;
        long[] prefixes = tree.prefixes;
        int node = tree.root;
        for (int level = tree.fact(node, LEVEL); level > 0; level--) {
            int at = node << SHIFT;
            for (int count = tree.fact(node, COUNT); count > 1; count -= count >>> 1) {
                int middle = at + (count >>> 1);
                at = prefixes[entries[middle]] <= limit ? middle : at;
            }
            node = entries[at];
        }
        return LeafKeys.decide(tree, node, limit)
                ? lastKeyAtMost(tree, node, LeafKeys.boundFor(tree, node, limit))
                : lastRowAtMost(tree, node, limit);
    }

    /** Searches a leaf whose keys do not decide. Its first row is within the limit. */
    private static int lastRowAtMost(RowTree tree, int leaf, long limit) {
        int start = leaf << SHIFT;
        int last = tree.fact(leaf, COUNT) - 1;
        if (tree.isPaired) {
            // Only the rows with the limit's head are in doubt, and often there is none.
            int head = LeafKeys.headIn(limit);
            last = lastKeyAtMost(tree, leaf, head) - start;
            if (tree.keys[start + last] < head || tree.prefixOf(tree.entry(leaf, last)) <= limit) {
                return start + last;
            }
        }
        int offset = narrow(tree, leaf, last, narrow(tree, leaf, last, 0, 6, limit), 1, limit);
        return start + Math.min(offset, last);
    }

    /** The leaf's first key is within the limit. */
    private static int lastKeyAtMost(RowTree tree, int leaf, long limit) {
        int at = leaf << SHIFT;
        for (int count = tree.fact(leaf, COUNT); count > 1; count -= count >>> 1) {
            int middle = at + (count >>> 1);
            at = tree.keys[middle] <= limit ? middle : at;
        }
        return at;
    }

    /**
     * Moves on by a step for each of five rows that is within a limit. No probe waits for another,
     * so their cache misses overlap. One past the last row reads that row again.
     */
    private static int narrow(RowTree tree, int leaf, int last, int from, int step, long limit) {
        int steps = 0;
        for (int probe = 1; probe <= 5; probe++) {
            int slot = tree.entry(leaf, Math.min(from + probe * step, last));
            steps += tree.prefixOf(slot) <= limit ? 1 : 0;
        }
        return from + step * steps;
    }
}
