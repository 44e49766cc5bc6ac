package dev.coffer.internal.linked;

/**
 * What a slot's mark says in a {@link NodePool}. A live mark is negative, and so below every size.
 * Its low bits give the node's role; a list's head counts the list's changes in those above.
 */
final class Marks {
    static final int FREE = Integer.MAX_VALUE - 1;

    static final int LIST_NODE = Integer.MIN_VALUE;
    static final int TREE_NODE = Integer.MIN_VALUE | 1;
    static final int HEAD = Integer.MIN_VALUE | 2;

    // The flags of a head.
    static final int DOUBLY = 4;
    static final int CIRCULAR = 8;

    /** Some of the list's nodes may lack its label. */
    static final int UNLABELLED = 16;

    private static final int VERSION_STEP = 32;

    private Marks() {}

    static boolean isHead(int mark) {
        return (mark & HEAD) == HEAD;
    }

    static int version(int headMark) {
        return headMark & -VERSION_STEP;
    }

    static int withNextVersion(int headMark) {
        return (headMark + VERSION_STEP) | Integer.MIN_VALUE;
    }

    static String describe(int mark) {
        return isHead(mark)
                ? "a list's head"
                : mark == TREE_NODE ? "a node of a tree" : "a node of a list";
    }
}
