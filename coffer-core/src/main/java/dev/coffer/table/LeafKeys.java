package dev.coffer.table;

import static dev.coffer.table.RowTree.COUNT;
import static dev.coffer.table.RowTree.FACTS;
import static dev.coffer.table.RowTree.HOLDS_TAILS;
import static dev.coffer.table.RowTree.MARK;
import static dev.coffer.table.RowTree.SHIFT;

import java.util.Arrays;

/**
 * The 32 bits of key that a {@link RowTree} keeps beside each row, so that a search seldom reads
 * one. They are the row's {@linkplain KeyShape#headAt head}. But where the key is {@linkplain
 * KeyShape#isPaired paired} and all of a leaf's rows have one head, that would tell them nothing
 * apart. Such a leaf may hold their <em>tails</em>: the low halves of their prefixes.
 */
final class LeafKeys {
    private LeafKeys() {}

    static boolean holdsTails(RowTree tree, int leaf) {
        return tree.isPaired && tree.fact(leaf, HOLDS_TAILS) != 0;
    }

    /** Returns the head of the row at an index of the entries. */
    static long headAt(RowTree tree, int at) {
        if (!tree.hasKeys) {
            return tree.headOf(tree.entries[at] & ~MARK);
        }
        int leaf = at >>> SHIFT;
        return holdsTails(tree, leaf) ? headIn(tree.prefixes[leaf]) : tree.keys[at];
    }

    /** Returns the prefix of the row at an index of the entries. */
    static long prefixAt(RowTree tree, int at) {
        int leaf = at >>> SHIFT;
        if (holdsTails(tree, leaf)) {
            return KeyShape.pair(headIn(tree.prefixes[leaf]), tree.keys[at]);
        }
        return tree.hasKeys && !tree.isPaired
                ? tree.keys[at]
                : tree.prefixOf(tree.entries[at] & ~MARK);
    }

    /** Returns whether a leaf's keys alone tell which of its prefixes are at most a limit. */
    static boolean decide(RowTree tree, int leaf, long limit) {
        return tree.isPaired ? (int) limit == -1 || holdsTails(tree, leaf) : tree.hasKeys;
    }

    /**
     * Returns a limit in the terms of a leaf's keys. They {@link #decide}, and the first is within
     * it.
     */
    static long boundFor(RowTree tree, int leaf, long limit) {
        if (!holdsTails(tree, leaf)) {
            return tree.isPaired ? headIn(limit) : limit;
        }
        return headIn(tree.prefixes[leaf]) < headIn(limit) ? Integer.MAX_VALUE : tailIn(limit);
    }

    /** Writes the key of a row that has just been put at an index. */
    static void write(RowTree tree, int at, long prefix) {
        int leaf = at >>> SHIFT;
        if (holdsTails(tree, leaf) && headIn(prefix) == headIn(tree.prefixes[leaf])) {
            tree.keys[tree.touched(RowTree.KEYS, at)] = tailIn(prefix);
        } else if (tree.isPaired) {
            useHeads(tree, leaf);
            tree.keys[tree.touched(RowTree.KEYS, at)] = headIn(prefix);
        } else {
            tree.keys[tree.touched(RowTree.KEYS, at)] = (int) prefix;
        }
    }

    /** Gives two leaves keys of one kind, so that rows can be copied from one to the other. */
    static void makeAlike(RowTree tree, int from, int to) {
        if (tree.fact(to, COUNT) == 0) {
            tree.facts[tree.touched(RowTree.NODE_FACTS, to * FACTS + HOLDS_TAILS)] =
                    tree.fact(from, HOLDS_TAILS);
            tree.prefixes[tree.touched(RowTree.PREFIXES, to)] = tree.prefixes[from];
        } else if (!holdsTails(tree, from)
                || !holdsTails(tree, to)
                || headIn(tree.prefixes[from]) != headIn(tree.prefixes[to])) {
            useHeads(tree, from);
            useHeads(tree, to);
        }
    }

    /** Changes a leaf of a paired key to tails, if it has rows and all have one head. */
    static void tryTails(RowTree tree, int leaf) {
        int start = leaf << SHIFT;
        int end = start + tree.fact(leaf, COUNT);
        if (end > start && !holdsTails(tree, leaf) && tree.keys[start] == tree.keys[end - 1]) {
            for (int at = start; at < end; at++) {
                tree.keys[tree.touched(RowTree.KEYS, at)] = tailIn(tree.prefixOf(tree.entries[at]));
            }
            tree.facts[tree.touched(RowTree.NODE_FACTS, leaf * FACTS + HOLDS_TAILS)] = 1;
        }
    }

    static int headIn(long prefix) {
        return (int) (prefix >> Integer.SIZE);
    }

    private static int tailIn(long prefix) {
        return (int) prefix + Integer.MIN_VALUE;
    }

    private static void useHeads(RowTree tree, int leaf) {
        if (holdsTails(tree, leaf)) {
            int start = leaf << SHIFT;
            tree.touch(RowTree.KEYS, start, start + tree.fact(leaf, COUNT));
            Arrays.fill(
                    tree.keys, start, start + tree.fact(leaf, COUNT), headIn(tree.prefixes[leaf]));
            tree.facts[tree.touched(RowTree.NODE_FACTS, leaf * FACTS + HOLDS_TAILS)] = 0;
        }
    }
}
