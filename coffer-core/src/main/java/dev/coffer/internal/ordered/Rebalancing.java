package dev.coffer.internal.ordered;

import static dev.coffer.internal.ordered.BTree.COUNT;
import static dev.coffer.internal.ordered.BTree.LEVEL;
import static dev.coffer.internal.ordered.BTree.LINKS;
import static dev.coffer.internal.ordered.BTree.NEXT;
import static dev.coffer.internal.ordered.BTree.PARENT;
import static dev.coffer.internal.ordered.BTree.PREVIOUS;
import static dev.coffer.internal.ordered.BTree.TOTAL;
import static dev.coffer.internal.ordered.Nodes.FEWEST;
import static dev.coffer.internal.ordered.Nodes.MOST;
import static dev.coffer.internal.ordered.Nodes.SHIFT;
import static dev.coffer.internal.ordered.Nodes.SLOTS;

import org.jspecify.annotations.Nullable;

/**
 * Splits, merges and builds the nodes of a {@link BTree}. It never compares keys, so it cannot fail
 * half way, and it works alike on leaves, at level 0, and on branches.
 */
final class Rebalancing {
    private Rebalancing() {}

    /** Returns an empty node with no parent or neighbours. The capacity guarantees room for it. */
    static int newNode(BTree tree, int level) {
        int node = level == 0 ? tree.leaves++ : tree.branches++;
        int[] links = tree.links(level);
        tree.touchLinks(level, node);
        links[node * LINKS + COUNT] = 0;
        links[node * LINKS + PARENT] = -1;
        if (level == 0) {
            links[node * LINKS + PREVIOUS] = -1;
            links[node * LINKS + NEXT] = -1;
        } else {
            links[node * LINKS + LEVEL] = level;
        }
        tree.blank(level, node << SHIFT, (node + 1) << SHIFT);
        return node;
    }

    /** Moves the upper half of an overfull node into a new one, and returns that. */
    static int split(BTree tree, int level, int node) {
        int right = newNode(tree, level);
        divide(tree, level, node, right, FEWEST);
        if (level == 0) {
            join(tree, right, tree.leafLinks[node * LINKS + NEXT]);
            join(tree, node, right);
        }
        if (level == tree.height) {
            tree.root = newNode(tree, ++tree.height);
            insertChild(tree, level, tree.root << SHIFT, node);
        }
        int slot = slotInParent(tree, level, node);
        insertChild(tree, level, slot + 1, right);
        if (tree.count(level + 1, slot >> SHIFT) == SLOTS) {
            split(tree, level + 1, slot >> SHIFT);
        }
        return right;
    }

    /** Takes slots out of a node, closing it up. */
    static void cut(BTree tree, int level, int slot, int count) {
        int node = slot >> SHIFT;
        int end = (node << SHIFT) + tree.count(level, node);
        // The slot at the end is always unused, so moving it along blanks one slot for free.
        tree.move(level, slot + count, slot, end + 1 - slot - count);
        shorten(tree, level, node, count);
    }

    /** Ends a {@link #cut} whose slots have been moved. */
    static void shorten(BTree tree, int level, int node, int count) {
        if (count > 1) {
            int end = (node << SHIFT) + tree.count(level, node);
            tree.blank(level, end + 1 - count, end);
        }
        tree.links(level)[tree.touchedLink(level, node, COUNT)] -= count;
    }

    /**
     * Mends a node that has too few keys, by merging it with a sibling or sharing evenly with one.
     *
     * @param gap a gap in the node: its first if its least key has gone, else any
     * @return where that gap lies afterwards
     */
    static int refill(BTree tree, int level, int gap) {
        int slot = slotInParent(tree, level, gap >> SHIFT);
        boolean isLeft = (slot & MOST) == 0;
        int rightSlot = isLeft ? slot + 1 : slot;
        int left = tree.children[rightSlot - 1];
        int right = tree.children[rightSlot];
        int offset = (gap & MOST) + (isLeft ? 0 : tree.count(level, left));
        int total = tree.count(level, left) + tree.count(level, right);
        int kept = total <= MOST ? total : total / 2;
        divide(tree, level, left, right, kept);
        if (offset == 0) {
            announceLeast(tree, level, left);
        }
        if (kept < total) {
            tree.touchSlots(1, rightSlot, rightSlot + 1);
            OrderedTable.copy(tree.keysAt(level), right << SHIFT, tree.branchKeys, rightSlot, 1);
            return offset < kept ? (left << SHIFT) + offset : (right << SHIFT) + offset - kept;
        }

        if (level == 0) {
            join(tree, left, tree.leafLinks[right * LINKS + NEXT]);
        }
        cut(tree, level + 1, rightSlot, 1);
        int merged = free(tree, level, right) == left ? right : left;
        mendParent(tree, level, merged);
        return (merged << SHIFT) + offset;
    }

    /** Copies a node's least key to its parent, and on up while it is the least there too. */
    static void announceLeast(BTree tree, int nodeLevel, int node) {
        int child = node;
        for (int level = nodeLevel; level < tree.height; level++) {
            int slot = slotInParent(tree, level, child);
            tree.touchSlots(1, slot, slot + 1);
            OrderedTable.copy(tree.keysAt(level), child << SHIFT, tree.branchKeys, slot, 1);
            if ((slot & MOST) > 0) {
                return;
            }
            child = slot >> SHIFT;
        }
    }

    /** Fills an empty tree level by level, with nodes as full as an even share allows. */
    static void build(BTree tree, Object keys, @Nullable Object values, int from, int count) {
        int nodes = (count + MOST - 1) / MOST;
        for (int i = 0; i < nodes; i++) {
            int leaf = newNode(tree, 0);
            int start = share(count, nodes, i);
            int entries = share(count, nodes, i + 1) - start;
            OrderedTable.copy(keys, from + start, tree.keys, leaf << SHIFT, entries);
            OrderedTable.copy(values, from + start, tree.values, leaf << SHIFT, entries);
            tree.leafLinks[tree.touchedLink(0, leaf, COUNT)] = entries;
            join(tree, leaf - 1, leaf);
        }
        for (int firstChild = 0; nodes > 1; tree.height++) {
            int below = nodes;
            nodes = (below + MOST - 1) / MOST;
            for (int i = 0; i < nodes; i++) {
                tree.root = newNode(tree, tree.height + 1);
                int slot = tree.root << SHIFT;
                for (int child = share(below, nodes, i);
                        child < share(below, nodes, i + 1);
                        child++) {
                    insertChild(tree, tree.height, slot++, firstChild + child);
                }
                recount(tree, tree.height + 1, tree.root);
            }
            firstChild = tree.branches - nodes;
        }
    }

    /**
     * After a merge, the parent has one child fewer. That may be too few, or end it as the root.
     */
    private static void mendParent(BTree tree, int level, int node) {
        int parent = tree.links(level)[node * LINKS + PARENT];
        if (level + 1 < tree.height) {
            if (tree.count(level + 1, parent) < FEWEST) {
                refill(tree, level + 1, parent << SHIFT);
            }
        } else if (tree.count(level + 1, parent) == 1) {
            tree.links(level)[tree.touchedLink(level, node, PARENT)] = -1;
            tree.root = node;
            tree.height = level;
            free(tree, level + 1, parent);
        }
    }

    /** Moves slots between neighbours so that the left one has {@code leftCount}. */
    private static void divide(BTree tree, int level, int left, int right, int leftCount) {
        int leftEnd = (left << SHIFT) + tree.count(level, left);
        int rightCount = tree.count(level, right);
        int gained = leftCount - tree.count(level, left);
        if (gained >= 0) {
            tree.move(level, right << SHIFT, leftEnd, gained);
            cut(tree, level, right << SHIFT, gained);
            adopt(tree, level, leftEnd, gained);
        } else {
            tree.move(level, right << SHIFT, (right << SHIFT) - gained, rightCount);
            tree.move(level, leftEnd + gained, right << SHIFT, -gained);
            tree.blank(level, leftEnd + gained, leftEnd);
            tree.links(level)[tree.touchedLink(level, right, COUNT)] -= gained;
            adopt(tree, level, right << SHIFT, -gained);
        }
        tree.links(level)[tree.touchedLink(level, left, COUNT)] = leftCount;
        if (level > 0) {
            recount(tree, level, left);
            recount(tree, level, right);
        }
    }

    private static void recount(BTree tree, int level, int branch) {
        tree.branchLinks[tree.touchedLink(1, branch, TOTAL)] = tree.totalOfChildren(level, branch);
    }

    /**
     * Gives up a node that nothing links to, by moving the highest-numbered one into its place.
     *
     * @return the number that the moved node had
     */
    private static int free(BTree tree, int level, int node) {
        int last = level == 0 ? --tree.leaves : --tree.branches;
        if (last != node) {
            int[] links = tree.links(level);
            int lastLevel = level == 0 ? 0 : links[last * LINKS + LEVEL];
            if (lastLevel == tree.height) {
                tree.root = node;
            } else {
                int slot = slotInParent(tree, lastLevel, last);
                tree.touchSlots(1, slot, slot + 1);
                tree.children[slot] = node;
            }
            tree.move(level, last << SHIFT, node << SHIFT, SLOTS);
            tree.touchLinks(level, node);
            System.arraycopy(links, last * LINKS, links, node * LINKS, LINKS);
            adopt(tree, lastLevel, node << SHIFT, tree.count(level, node));
            if (level == 0) {
                join(tree, links[node * LINKS + PREVIOUS], node);
                join(tree, node, links[node * LINKS + NEXT]);
            }
        }
        tree.touchLinks(level, last);
        tree.blank(level, last << SHIFT, (last + 1) << SHIFT);
        return last;
    }

    private static void insertChild(BTree tree, int childLevel, int slot, int child) {
        int parent = slot >> SHIFT;
        int end = (parent << SHIFT) + tree.branchLinks[tree.touchedLink(1, parent, COUNT)]++;
        tree.move(childLevel + 1, slot, slot + 1, end - slot);
        tree.touchSlots(1, slot, slot + 1);
        OrderedTable.copy(tree.keysAt(childLevel), child << SHIFT, tree.branchKeys, slot, 1);
        tree.children[slot] = child;
        adopt(tree, childLevel + 1, slot, 1);
    }

    /** Tells the children in some slots of a branch who their parent is. Leaves have none. */
    private static void adopt(BTree tree, int level, int firstSlot, int count) {
        for (int slot = firstSlot; level > 0 && slot < firstSlot + count; slot++) {
            tree.links(level - 1)[tree.touchedLink(level - 1, tree.children[slot], PARENT)] =
                    slot >> SHIFT;
        }
    }

    private static int slotInParent(BTree tree, int level, int node) {
        int slot = tree.links(level)[node * LINKS + PARENT] << SHIFT;
        while (tree.children[slot] != node) {
            slot++;
        }
        return slot;
    }

    /** Makes two leaves neighbours. Either may be -1. */
    private static void join(BTree tree, int left, int right) {
        if (left >= 0) {
            tree.leafLinks[tree.touchedLink(0, left, NEXT)] = right;
        }
        if (right >= 0) {
            tree.leafLinks[tree.touchedLink(0, right, PREVIOUS)] = left;
        }
    }

    /** Returns where the nth of so many even shares starts. */
    private static int share(int total, int shares, int nth) {
        return (int) ((long) total * nth / shares);
    }
}
