package dev.coffer.internal.linked;

import dev.coffer.Checksum;
import dev.coffer.internal.EntryText;

/** Compares, sums and prints all the nodes of a pool. Each method sweeps the pool first. */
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
    static long addToChecksum(NodePool<?> pool, long checksum) {
        pool.sweep();
        long sum = checksum;
        for (int slot = 0; slot < pool.reach; slot++) {
            int mark = pool.mark(slot);
            if (mark < 0) {
                sum =
                        Checksum.add(
                                Checksum.add(sum, pool.handleOf(slot)),
                                pool.handle(pool.next[slot]));
                sum =
                        Checksum.add(
                                sum,
                                mark
                                        & (Marks.TREE_NODE
                                                | Marks.HEAD
                                                | Marks.DOUBLY
                                                | Marks.CIRCULAR));
                sum = Marks.isHead(mark) ? sum : pool.addValue(sum, slot);
                sum =
                        mark == Marks.TREE_NODE
                                ? Checksum.add(sum, pool.handle(pool.owner[slot]))
                                : sum;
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
