package dev.coffer.internal.linked;

import static dev.coffer.internal.linked.NodePool.NONE;

import dev.coffer.internal.storage.Guards;

/**
 * The link work of trees, on slots. Every loop is bounded by the pool's size, so a cycle from a
 * wrong {@code Unchecked} move cannot cause a hang.
 */
final class Trees {
    static final String CYCLE =
            "a node is its own ancestor; was it moved under itself by an Unchecked method?";

    private Trees() {}

    /** Makes a root with no children and no value yet. */
    static int create(NodePool<?> pool) {
        int slot = pool.allocate(Marks.TREE_NODE);
        startAlone(pool, slot);
        return slot;
    }

    static void startAlone(NodePool<?> pool, int slot) {
        pool.setOwner(slot, NONE);
        pool.setNext(slot, NONE);
        pool.setBelow(slot, NONE);
        pool.treeChanges++;
    }

    /** Makes a root the child of a parent, before one of its children or else last. */
    static void attach(NodePool<?> pool, int slot, int parent, int following) {
        int first = pool.below[parent];
        int successor = following == NONE ? first : following;
        pool.setOwner(slot, parent);
        pool.setNext(slot, following);
        if (first == NONE) {
            pool.setPrevious(slot, slot);
        } else {
            pool.setPrevious(slot, pool.previous[successor]);
            pool.setPrevious(successor, slot);
        }
        if (following == first) {
            pool.setBelow(parent, slot);
        } else {
            pool.setNext(pool.previous[slot], slot);
        }
    }

    /** Makes a node a root. It keeps its children. */
    static void detach(NodePool<?> pool, int slot) {
        Guards.checkWritable(pool);
        pool.relinked();
        pool.treeChanges++;
        int parent = pool.owner[slot];
        if (parent == NONE) {
            return;
        }
        int first = pool.below[parent];
        int following = pool.next[slot];
        pool.setPrevious(following == NONE ? first : following, pool.previous[slot]);
        if (slot == first) {
            pool.setBelow(parent, following);
        } else {
            pool.setNext(pool.previous[slot], following);
        }
        pool.setOwner(slot, NONE);
        pool.setNext(slot, NONE);
    }

    /** Frees a subtree, and returns its size. */
    static int remove(NodePool<?> pool, int top) {
        detach(pool, top);
        int count = 0;
        for (int slot = deepestFirst(pool, top, top); slot != NONE; count++) {
            int following = afterInPostorder(pool, slot, top);
            pool.free(slot);
            slot = following;
        }
        return count;
    }

    /** Returns the steps up from a node to an ancestor, or to above its root for NONE; else -1. */
    static int stepsUp(NodePool<?> pool, int slot, int ancestor) {
        int steps = 0;
        for (int node = slot; node != ancestor; node = pool.owner[node]) {
            if (node == NONE) {
                return -1;
            }
            Guards.require(pool, ++steps <= pool.size(), CYCLE);
        }
        return steps;
    }

    /**
     * Climbs from a node while it walks a subtree. A node in the subtree meets the top in fewer
     * steps than that has nodes, so whichever ends first gives the answer.
     */
    static boolean isUnder(NodePool<?> pool, int slot, int top) {
        int walked = top;
        boolean entering = true;
        for (int node = slot, steps = 0; node != top; node = pool.owner[node]) {
            if (node == NONE) {
                return false;
            }
            Guards.require(pool, ++steps <= pool.size(), CYCLE);
            if (entering && pool.below[walked] != NONE) {
                walked = pool.below[walked];
            } else if (walked == top) {
                return false;
            } else {
                entering = pool.next[walked] != NONE;
                walked = entering ? pool.next[walked] : pool.owner[walked];
            }
        }
        return true;
    }

    static int afterInPreorder(NodePool<?> pool, int slot, int top) {
        int child = pool.below[slot];
        Guards.require(pool, child != top, CYCLE);
        return child != NONE ? child : afterSubtree(pool, slot, top);
    }

    /** Returns the next node in preorder that is not under this one. */
    static int afterSubtree(NodePool<?> pool, int slot, int top) {
        int steps = 0;
        for (int node = slot; node != top; node = parentWithin(pool, node)) {
            if (pool.next[node] != NONE) {
                Guards.require(pool, pool.next[node] != top, CYCLE);
                return pool.next[node];
            }
            Guards.require(pool, ++steps <= pool.size(), CYCLE);
        }
        return NONE;
    }

    /** Follows first children down from a node of a subtree. */
    static int deepestFirst(NodePool<?> pool, int from, int top) {
        int slot = from;
        for (int steps = 0; pool.below[slot] != NONE; slot = pool.below[slot]) {
            Guards.require(pool, ++steps <= pool.size() && pool.below[slot] != top, CYCLE);
        }
        return slot;
    }

    static int afterInPostorder(NodePool<?> pool, int slot, int top) {
        if (slot == top) {
            return NONE;
        }
        Guards.require(pool, pool.next[slot] != top, CYCLE);
        return pool.next[slot] == NONE
                ? parentWithin(pool, slot)
                : deepestFirst(pool, pool.next[slot], top);
    }

    /** Checks a tree, and returns its size. */
    static int validate(NodePool<?> pool, int root) {
        int count = 0;
        for (int slot = root; slot != NONE; slot = afterInPreorder(pool, slot, root)) {
            Guards.require(
                    pool,
                    ++count <= pool.size() && pool.mark(slot) == Marks.TREE_NODE,
                    "a tree's links are broken");
            int parent = pool.owner[slot];
            int child = pool.below[slot];
            int following = pool.next[slot];
            Guards.require(
                    pool, child == NONE || pool.owner[child] == slot, "a child has another parent");
            if (parent != NONE) {
                int successor = following == NONE ? pool.below[parent] : following;
                Guards.require(
                        pool,
                        pool.owner[successor] == parent && pool.previous[successor] == slot,
                        "two siblings' links disagree");
            }
        }
        return count;
    }

    private static int parentWithin(NodePool<?> pool, int slot) {
        if (pool.owner[slot] == NONE) {
            throw new IllegalArgumentException(
                    "the walk has left its subtree: the node is not under that top: pass the top"
                            + " that the walk started from");
        }
        return pool.owner[slot];
    }
}
