package dev.coffer.table;

import static dev.coffer.table.RowTree.COUNT;
import static dev.coffer.table.RowTree.FACTS;
import static dev.coffer.table.RowTree.FEWEST;
import static dev.coffer.table.RowTree.FIRST_SLOT;
import static dev.coffer.table.RowTree.FREE;
import static dev.coffer.table.RowTree.LEVEL;
import static dev.coffer.table.RowTree.MARK;
import static dev.coffer.table.RowTree.MARKS;
import static dev.coffer.table.RowTree.MOST;
import static dev.coffer.table.RowTree.PARENT;
import static dev.coffer.table.RowTree.ROWS;
import static dev.coffer.table.RowTree.SHIFT;
import static dev.coffer.table.Store.NONE;

import dev.coffer.internal.storage.Guards;
import java.util.Arrays;

/** Inserts and removals in a {@link RowTree}. None compares a key, needs storage or can fail. */
final class RowTreeEdits {
    private RowTreeEdits() {}

    /**
     * Adds an entry at an offset of a leaf, and returns its index. In an empty tree both are
     * ignored.
     */
    static int insert(RowTree tree, int leaf, int offset, int entry) {
        if (tree.nodes == 0) {
            tree.root = newNode(tree, 0);
            return putRow(tree, tree.root, 0, entry);
        }
        return putRow(tree, leaf, offset, entry);
    }

    /** Adds an entry before a slot, or last for NONE. */
    static void insertBefore(RowTree tree, int slot, int entry) {
        if (slot == NONE) {
            insertAfter(tree, tree.last(), entry);
        } else {
            int at = tree.locate(slot);
            putRow(tree, at >>> SHIFT, at & (MOST - 1), entry);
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
        removeAt(tree, leaf, offset);
        return following;
    }

    /** Removes a slot. */
    static void drop(RowTree tree, int slot) {
        int leaf = tree.leaves[slot];
        removeAt(tree, leaf, tree.offsetIn(leaf, slot));
    }

    static void setMarked(RowTree tree, int slot, boolean marked) {
        int at = tree.locate(slot);
        if (marked != (tree.entries[at] < 0)) {
            tree.entries[tree.touched(RowTree.ENTRIES, at)] ^= MARK;
            addWeight(tree, at >>> SHIFT, 0, marked ? 1 : -1);
        }
    }

    /** Moves the last nodes into the places of the free ones, until none is free. */
    static void compact(RowTree tree) {
        tree.hint = NONE;
        tree.firstFree = NONE;
        for (int node = tree.nodes - 1; node >= 0; node--) {
            if (tree.fact(node, LEVEL) == FREE && node != --tree.nodes) {
                renumber(tree, tree.nodes, node);
            }
        }
    }

    private static void removeAt(RowTree tree, int leaf, int offset) {
        tree.hint = NONE;
        addWeight(tree, leaf, -1, -(tree.entries[(leaf << SHIFT) + offset] >>> 31));
        close(tree, leaf, offset, 1);
        if (tree.fact(leaf, COUNT) < FEWEST) {
            for (int node = leaf; node != NONE; ) {
                node = mend(tree, node);
            }
        }
    }

    private static int putRow(RowTree tree, int into, int offset, int entry) {
        tree.hint = NONE;
        int at = openOne(tree, into, offset);
        int leaf = at >>> SHIFT;
        tree.entries[tree.touched(RowTree.ENTRIES, at)] = entry;
        tree.leaves[tree.touched(RowTree.LEAVES, entry & ~MARK)] = leaf;
        if (tree.hasKeys) {
            LeafKeys.write(tree, at, tree.prefixOf(entry));
        }
        addWeight(tree, leaf, 1, entry >>> 31);
        if (at == leaf << SHIFT) {
            renewFirst(tree, leaf);
        }
        return at;
    }

    private static void putNode(RowTree tree, int into, int offset, int child) {
        int at = openOne(tree, into, offset);
        int node = at >>> SHIFT;
        tree.entries[tree.touched(RowTree.ENTRIES, at)] = child;
        set(tree, child, PARENT, node);
        addWeight(tree, node, tree.fact(child, ROWS), tree.fact(child, MARKS));
        if (at == node << SHIFT) {
            renewFirst(tree, node);
        }
    }

    /** Makes room for an entry at an offset of a node, and returns the index that it is to have. */
    private static int openOne(RowTree tree, int node, int offset) {
        int at =
                tree.fact(node, COUNT) < MOST
                        ? (node << SHIFT) + offset
                        : makeRoom(tree, node, offset);
        open(tree, at >>> SHIFT, at & (MOST - 1), 1);
        return at;
    }

    /** Moves entries out of a full node, and returns the index that one of its offsets then has. */
    private static int makeRoom(RowTree tree, int node, int offset) {
        if (offset > FEWEST && node != tree.root) {
            // Rows that arrive in order would leave a trail of half-empty nodes, each of which
            // needs mending at its first removal. So the node behind is filled first.
            int parent = tree.fact(node, PARENT);
            int left = tree.entry(parent, Math.max(tree.offsetIn(parent, node) - 1, 0));
            int room = MOST - tree.fact(left, COUNT);
            if (room >= FEWEST / 2) {
                transfer(tree, node, 0, room, left, MOST - room);
                return (node << SHIFT) + offset - room;
            }
        }
        int right = split(tree, node);
        return offset > FEWEST ? (right << SHIFT) + offset - FEWEST : (node << SHIFT) + offset;
    }

    /** Moves a full node's upper half to a new one, and returns that. */
    private static int split(RowTree tree, int node) {
        if (node == tree.root) {
            tree.root = newNode(tree, tree.fact(node, LEVEL) + 1);
            putNode(tree, tree.root, 0, node);
        }
        int right = newNode(tree, tree.fact(node, LEVEL));
        transfer(tree, node, FEWEST, FEWEST, right, 0);
        int parent = tree.fact(node, PARENT);
        putNode(tree, parent, tree.offsetIn(parent, node) + 1, right);
        return right;
    }

    /**
     * Restores a node's least count, and returns its parent if that has lost an entry, else NONE.
     */
    private static int mend(RowTree tree, int node) {
        int count = tree.fact(node, COUNT);
        if (node == tree.root) {
            if (count == 0) {
                // Every node falls out of use, the free ones too.
                Guards.beforeRewrite(tree.table);
                tree.forgetRows();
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
            return parent;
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
        boolean pairedLeaves = tree.isPaired && tree.fact(from, LEVEL) == 0;
        if (pairedLeaves) {
            LeafKeys.makeAlike(tree, from, to);
        }
        open(tree, to, toOffset, count);
        copy(tree, (from << SHIFT) + offset, (to << SHIFT) + toOffset, count);
        close(tree, from, offset, count);
        adopt(tree, to, toOffset, count);
        addWeight(tree, from, -rows, -marks);
        addWeight(tree, to, rows, marks);
        renewFirst(tree, to);
        if (pairedLeaves) {
            LeafKeys.tryTails(tree, from);
            LeafKeys.tryTails(tree, to);
        }
    }

    private static void open(RowTree tree, int node, int offset, int count) {
        int at = (node << SHIFT) + offset;
        copy(tree, at, at + count, tree.fact(node, COUNT) - offset);
        tree.facts[tree.touched(RowTree.NODE_FACTS, node * FACTS + COUNT)] += count;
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
        tree.touch(RowTree.ENTRIES, to, to + count);
        System.arraycopy(tree.entries, from, tree.entries, to, count);
        if (tree.hasKeys) {
            tree.touch(RowTree.KEYS, to, to + count);
            System.arraycopy(tree.keys, from, tree.keys, to, count);
        }
    }

    /** Tells some entries that they are in this node. */
    private static void adopt(RowTree tree, int node, int offset, int count) {
        boolean isLeaf = tree.fact(node, LEVEL) == 0;
        for (int at = offset; at < offset + count; at++) {
            if (isLeaf) {
                tree.leaves[tree.touched(RowTree.LEAVES, tree.entry(node, at))] = node;
            } else {
                set(tree, tree.entry(node, at), PARENT, node);
            }
        }
    }

    private static void addWeight(RowTree tree, int from, int rows, int marks) {
        for (int node = from; node != NONE; node = tree.fact(node, PARENT)) {
            tree.facts[tree.touched(RowTree.NODE_FACTS, node * FACTS + ROWS)] += rows;
            if (marks != 0) {
                tree.facts[tree.touched(RowTree.NODE_FACTS, node * FACTS + MARKS)] += marks;
            }
        }
    }

    /** Notes a node's first row, also in each ancestor that starts with it. */
    private static void renewFirst(RowTree tree, int from) {
        int entry = tree.entry(from, 0);
        boolean isLeaf = tree.fact(from, LEVEL) == 0;
        int slot = isLeaf ? entry : tree.fact(entry, FIRST_SLOT);
        long prefix = isLeaf ? LeafKeys.prefixAt(tree, from << SHIFT) : tree.prefixes[entry];
        int node = from;
        while (node != NONE) {
            set(tree, node, FIRST_SLOT, slot);
            tree.prefixes[tree.touched(RowTree.PREFIXES, node)] = prefix;
            int parent = tree.fact(node, PARENT);
            node = parent != NONE && tree.entry(parent, 0) == node ? parent : NONE;
        }
    }

    private static int newNode(RowTree tree, int level) {
        int node = tree.firstFree;
        if (node == NONE) {
            node = tree.nodes++;
        } else {
            tree.firstFree = tree.fact(node, PARENT);
        }
        tree.touch(RowTree.NODE_FACTS, node * FACTS, (node + 1) * FACTS);
        Arrays.fill(tree.facts, node * FACTS, (node + 1) * FACTS, 0);
        set(tree, node, PARENT, NONE);
        set(tree, node, LEVEL, level);
        return node;
    }

    /** Keeps a node that nothing refers to for the next split. */
    private static void free(RowTree tree, int node) {
        set(tree, node, LEVEL, FREE);
        set(tree, node, PARENT, tree.firstFree);
        tree.firstFree = node;
    }

    private static void renumber(RowTree tree, int old, int node) {
        copy(tree, old << SHIFT, node << SHIFT, MOST);
        System.arraycopy(tree.facts, old * FACTS, tree.facts, node * FACTS, FACTS);
        tree.prefixes[tree.touched(RowTree.PREFIXES, node)] = tree.prefixes[old];
        adopt(tree, node, 0, tree.fact(node, COUNT));
        if (old == tree.root) {
            tree.root = node;
        } else {
            int parent = tree.fact(node, PARENT);
            tree.entries[
                            tree.touched(
                                    RowTree.ENTRIES,
                                    (parent << SHIFT) + tree.offsetIn(parent, old))] =
                    node;
        }
    }

    private static void set(RowTree tree, int node, int which, int value) {
        tree.facts[tree.touched(RowTree.NODE_FACTS, node * FACTS + which)] = value;
    }
}
