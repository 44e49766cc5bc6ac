package dev.coffer.internal.linked;

import dev.coffer.Checksum;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.Logging;

/** Compares, sums and prints all the nodes of a pool. The pool is swept first. */
final class NodeContents {
    private NodeContents() {}

    /** The pools are of one class and one size. */
    static boolean areEqual(NodePool<?> pool, NodePool<?> that) {
        pool.sweep();
        for (int slot = 0; slot < pool.reach; slot++) {
            if (pool.mark(slot) < 0 && !isMirrored(pool, slot, that)) {
                return false;
            }
        }
        return true;
    }

    static int hash(NodePool<?> pool) {
        pool.sweep();
        int hash = 0;
        for (int slot = 0; slot < pool.reach; slot++) {
            hash += hasValue(pool, slot) ? pool.hashOfValue(slot) : 0;
        }
        return hash;
    }

    static String text(NodePool<?> pool) {
        pool.sweep();
        EntryText text = new EntryText(pool, false);
        for (int slot = 0; slot < pool.reach; slot++) {
            if (hasValue(pool, slot)) {
                text.add(pool.boxed(slot), null);
            }
        }
        return text.toString();
    }

    /** Labels and the lists' change counts are left out, as they are of {@link #areEqual}. */
    static long sumOf(NodePool<?> pool, int from, int to) {
        long sum = 0;
        for (int slot = from; slot < Math.min(to, pool.reach); slot++) {
            int mark = pool.mark(slot);
            if (mark < 0) {
                // The slots that links name have terms of their own, with their generations.
                long node = Checksum.add(Checksum.START, pool.next[slot]);
                node =
                        Checksum.add(
                                node,
                                mark
                                        & (Marks.TREE_NODE
                                                | Marks.HEAD
                                                | Marks.DOUBLY
                                                | Marks.CIRCULAR));
                node = Marks.isHead(mark) ? node : pool.addValue(node, slot);
                node = mark == Marks.TREE_NODE ? Checksum.add(node, pool.owner[slot]) : node;
                sum += Logging.term(pool.handleOf(slot), node);
            }
        }
        return sum;
    }

    private static boolean hasValue(NodePool<?> pool, int slot) {
        return pool.mark(slot) < 0 && !Marks.isHead(pool.mark(slot));
    }

    private static boolean isMirrored(NodePool<?> pool, int slot, NodePool<?> that) {
        long handle = pool.handleOf(slot);
        if (!that.isLive(handle)) {
            return false;
        }
        int theirs = that.slot(handle);
        if (pool.handle(pool.next[slot]) != that.handle(that.next[theirs])) {
            return false;
        }
        if (Marks.isHead(pool.mark(slot))) {
            int kind = Marks.HEAD | Marks.DOUBLY | Marks.CIRCULAR;
            return (pool.mark(slot) & kind) == (that.mark(theirs) & kind);
        }
        return pool.mark(slot) == that.mark(theirs)
                && pool.hasEqualValue(slot, that, theirs)
                && (pool.mark(slot) == Marks.LIST_NODE
                        || pool.handle(pool.owner[slot]) == that.handle(that.owner[theirs]));
    }
}
