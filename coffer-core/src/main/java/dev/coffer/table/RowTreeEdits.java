package dev.coffer.table;

import static dev.coffer.table.RowTree.COUNT;
import static dev.coffer.table.RowTree.FACTS;
import static dev.coffer.table.RowTree.FEWEST;
import static dev.coffer.table.RowTree.FIRST_SLOT;
import static dev.coffer.table.RowTree.LEVEL;
import static dev.coffer.table.RowTree.MARK;
import static dev.coffer.table.RowTree.MARKS;
import static dev.coffer.table.RowTree.MOST;
import static dev.coffer.table.RowTree.PARENT;
import static dev.coffer.table.RowTree.ROWS;
import static dev.coffer.table.RowTree.SHIFT;
import static dev.coffer.table.Store.NONE;

import java.util.Arrays;

/** Inserts and removals in a {@link RowTree}. None compares a key, needs storage or can fail. */
final class RowTreeEdits {
    private RowTreeEdits() {}

    /** Adds an entry at an offset of a leaf. In an empty tree both are ignored. */
    static void insert(RowTree tree, int leaf, int offset, int entry) {
        if (tree.nodes == 0) {
            tree.root = newNode(tree, 0);
            put(tree, tree.root, 0, entry);
        } else {
            put(tree, leaf, offset, entry);
        }
    }

    /** Adds an entry before a slot, or last for NONE. */
    static void insertBefore(RowTree tree, int slot, int entry) {
        if (slot == NONE) {
            insertAfter(tree, tree.last(), entry);
        } else {
            int at = tree.locate(slot);
            put(tree, at >>> SHIFT, at & (MOST - 1), entry);
        }
    }

    /** Adds an entry after a slot, which in an empty tree is ignored. */
    static void insertAfter(RowTree tree, int slot, int entry) {
        int at = tree.nodes == 0 ? 0 : tree.locate(slot);
        insert(tree, at >>> SHIFT, (at & (MOST - 1)) + 1, entry);
    }

    /** Removes a slot, and returns the one that followed it, or NONE. */
    static int remove(RowTree tree, int slot) {
        int leaf = tree.leaves[slot];
        int offset = tree.offsetIn(leaf, slot);
        int following = tree.from(leaf, offset + 1);
        tree.hint = NONE;
        addWeight(tree, leaf, -1, -(tree.entries[(leaf << SHIFT) + offset] >>> 31));
        close(tree, leaf, offset, 1);
        for (int node = leaf; node != NONE; ) {
            node = mend(tree, node);
        }
        return following;
    }

    static void setMarked(RowTree tree, int slot, boolean marked) {
        int at = tree.locate(slot);
        if (marked != (tree.entries[at] < 0)) {
            tree.entries[at] ^= MARK;
            addWeight(tree, at >>> SHIFT, 0, marked ? 1 : -1);
        }
    }

    private static void put(RowTree tree, int into, int at, int entry) {
        tree.hint = NONE;
        int node = into;
        int offset = at;
        if (tree.fact(node, COUNT) == MOST) {
            int right = split(tree, node);
            if (offset > FEWEST) {
                node = right;
                offset -= FEWEST;
            }
        }
        open(tree, node, offset, 1);
        tree.entries[(node << SHIFT) + offset] = entry;
        if (tree.fact(node, LEVEL) == 0) {
            tree.leaves[entry & ~MARK] = node;
            if (tree.hasKeys) {
                tree.keys[(node << SHIFT) + offset] = (int) tree.prefixOf(entry);
            }
            addWeight(tree, node, 1, entry >>> 31);
        } else {
            set(tree, entry, PARENT, node);
            addWeight(tree, node, tree.fact(entry, ROWS), tree.fact(entry, MARKS));
        }
        if (offset == 0) {
            renewFirst(tree, node);
        }
    }

    /** Moves a full node's upper half to a new one, and returns that. */
    private static int split(RowTree tree, int node) {
        if (node == tree.root) {
            tree.root = newNode(tree, tree.fact(node, LEVEL) + 1);
            put(tree, tree.root, 0, node);
        }
        int right = newNode(tree, tree.fact(node, LEVEL));
        transfer(tree, node, FEWEST, FEWEST, right, 0);
        int parent = tree.fact(node, PARENT);
        put(tree, parent, tree.offsetIn(parent, node) + 1, right);
        return right;
    }

    /**
     * Restores a node's least count, and returns its parent if that has lost an entry, else NONE.
     */
    private static int mend(RowTree tree, int node) {
        int count = tree.fact(node, COUNT);
        if (node == tree.root) {
            if (count == 0) {
                tree.nodes = 0;
            } else if (count == 1 && tree.fact(node, LEVEL) > 0) {
                tree.root = tree.entry(node, 0);
                set(tree, tree.root, PARENT, NONE);
                free(tree, node);
            }
            return NONE;
        }
        if (count >= FEWEST) {
            return NONE;
        }
        int parent = tree.fact(node, PARENT);
        int offset = Math.max(tree.offsetIn(parent, node), 1);
        int left = tree.entry(parent, offset - 1);
        int right = tree.entry(parent, offset);
        int leftCount = tree.fact(left, COUNT);
        int rightCount = tree.fact(right, COUNT);
        if (leftCount + rightCount < MOST) {
            transfer(tree, right, 0, rightCount, left, leftCount);
            close(tree, parent, offset, 1);
            free(tree, right);
            // The last node has taken the freed number.
            return parent == tree.nodes ? right : parent;
        }
        int surplus = (leftCount - rightCount) / 2;
        if (surplus > 0) {
            transfer(tree, left, leftCount - surplus, surplus, right, 0);
        } else {
            transfer(tree, right, 0, -surplus, left, leftCount);
        }
        return NONE;
    }

    private static void transfer(
            RowTree tree, int from, int offset, int count, int to, int toOffset) {
        int rows = tree.weigh(from, offset, count, ROWS);
        int marks = tree.weigh(from, offset, count, MARKS);
        open(tree, to, toOffset, count);
        copy(tree, (from << SHIFT) + offset, (to << SHIFT) + toOffset, count);
        close(tree, from, offset, count);
        adopt(tree, to, toOffset, count);
        addWeight(tree, from, -rows, -marks);
        addWeight(tree, to, rows, marks);
        renewFirst(tree, to);
    }

    private static void open(RowTree tree, int node, int offset, int count) {
        int at = (node << SHIFT) + offset;
        copy(tree, at, at + count, tree.fact(node, COUNT) - offset);
        tree.facts[node * FACTS + COUNT] += count;
    }

    private static void close(RowTree tree, int node, int offset, int count) {
        int at = (node << SHIFT) + offset;
        int left = tree.fact(node, COUNT) - count;
        copy(tree, at + count, at, left - offset);
        set(tree, node, COUNT, left);
        if (offset == 0 && left > 0) {
            renewFirst(tree, node);
        }
    }

    private static void copy(RowTree tree, int from, int to, int count) {
        System.arraycopy(tree.entries, from, tree.entries, to, count);
        if (tree.hasKeys) {
            System.arraycopy(tree.keys, from, tree.keys, to, count);
        }
    }

    /** Tells some entries that they are in this node. */
    private static void adopt(RowTree tree, int node, int offset, int count) {
        boolean isLeaf = tree.fact(node, LEVEL) == 0;
        for (int at = offset; at < offset + count; at++) {
            if (isLeaf) {
                tree.leaves[tree.entry(node, at)] = node;
            } else {
                set(tree, tree.entry(node, at), PARENT, node);
            }
        }
    }

    private static void addWeight(RowTree tree, int from, int rows, int marks) {
        for (int node = from; node != NONE; node = tree.fact(node, PARENT)) {
            tree.facts[node * FACTS + ROWS] += rows;
            if (marks != 0) {
                tree.facts[node * FACTS + MARKS] += marks;
            }
        }
    }

    /** Notes a node's first row, also in each ancestor that starts with it. */
    private static void renewFirst(RowTree tree, int from) {
        int entry = tree.entry(from, 0);
        boolean isLeaf = tree.fact(from, LEVEL) == 0;
        int slot = isLeaf ? entry : tree.fact(entry, FIRST_SLOT);
        long prefix = isLeaf ? tree.prefixIn(from, 0) : tree.prefixes[entry];
        int node = from;
        while (node != NONE) {
            set(tree, node, FIRST_SLOT, slot);
            tree.prefixes[node] = prefix;
            int parent = tree.fact(node, PARENT);
            node = parent != NONE && tree.entry(parent, 0) == node ? parent : NONE;
        }
    }

    private static int newNode(RowTree tree, int level) {
        int node = tree.nodes++;
        Arrays.fill(tree.facts, node * FACTS, (node + 1) * FACTS, 0);
        set(tree, node, PARENT, NONE);
        set(tree, node, LEVEL, level);
        return node;
    }

    /** Drops a node that nothing refers to, by moving the last one into its place. */
    private static void free(RowTree tree, int node) {
        int last = --tree.nodes;
        if (last == node) {
            return;
        }
        copy(tree, last << SHIFT, node << SHIFT, MOST);
        System.arraycopy(tree.facts, last * FACTS, tree.facts, node * FACTS, FACTS);
        tree.prefixes[node] = tree.prefixes[last];
        adopt(tree, node, 0, tree.fact(node, COUNT));
        if (last == tree.root) {
            tree.root = node;
        } else {
            int parent = tree.fact(node, PARENT);
            tree.entries[(parent << SHIFT) + tree.offsetIn(parent, last)] = node;
        }
    }

    private static void set(RowTree tree, int node, int which, int value) {
        tree.facts[node * FACTS + which] = value;
    }
}
