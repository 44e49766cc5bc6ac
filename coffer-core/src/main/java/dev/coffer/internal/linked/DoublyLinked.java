package dev.coffer.internal.linked;

import dev.coffer.Handle;

/**
 * The backward steps and the ranges of the doubly linked lists. A range is named by its first and
 * last node.
 *
 * @param <L> the list's own class
 * @hidden
 */
public abstract class DoublyLinked<L extends DoublyLinked<L>> extends NodeList<L> {
    protected DoublyLinked(NodePool<?> pool, long head) {
        super(pool, head, Marks.DOUBLY);
    }

    /** Makes an empty list in a pool, and returns its head. */
    protected static long newHead(NodePool<?> pool, boolean circular) {
        return newHead(pool, Marks.DOUBLY, circular);
    }

    /** Returns the node before a node; {@link Handle#NONE} at the start, unless circular. */
    public final long previous(long node) {
        return Heads.previous(nodes, headSlot(), node);
    }

    /**
     * Moves one node behind a node or the head of any list of the pool, in constant time. Behind
     * itself is where it is, so {@code move(node, list, list.tail())} always works.
     */
    public final void move(long node, L target, long after) {
        int head = headForWrite();
        int slot = Heads.member(nodes, head, node);
        NodeList<L> that = sibling(target);
        int targetHead = that.headSlot();
        int position = Heads.position(nodes, targetHead, that.head(), after);
        Rings.moveNode(nodes, head, slot, targetHead, position);
    }

    /** Moves a range behind a node or the head of any list of the pool, this one included. */
    public final void moveRange(long first, long last, L target, long after) {
        move(nodes.previous[member(first)], member(last), target, after);
    }

    /**
     * Does {@link #moveRange} in constant time. It trusts that the range is in this list and has
     * {@code count} nodes, and that {@code after} is in the target and outside the range.
     */
    public final void moveRangeUnchecked(long first, long last, int count, L target, long after) {
        moveUnchecked(
                nodes.previous[trustedMember(first)], trustedMember(last), count, target, after);
    }

    /** Removes a range, and returns how many nodes it had. */
    public final int removeRange(long first, long last) {
        return remove(nodes.previous[member(first)], member(last));
    }

    /**
     * Does {@link #removeRange} in constant time, and leaves the rest to the pool's {@code sweep}.
     * It trusts that the range is in this list and has {@code count} nodes.
     */
    public final void removeRangeUnchecked(long first, long last, int count) {
        removeUnchecked(nodes.previous[trustedMember(first)], trustedMember(last), count);
    }

    /** Exchanges a range with one of any list of the pool, this one included. */
    public final void swapRanges(long first, long last, L other, long otherFirst, long otherLast) {
        NodeList<L> that = sibling(other);
        swap(
                nodes.previous[member(first)],
                member(last),
                that,
                nodes.previous[that.member(otherFirst)],
                that.member(otherLast));
    }

    /**
     * Does {@link #swapRanges} in constant time. It trusts that each range is in its list and has
     * its count of nodes, and that they do not overlap.
     */
    public final void swapRangesUnchecked(
            long first,
            long last,
            int count,
            L other,
            long otherFirst,
            long otherLast,
            int otherCount) {
        NodeList<L> that = sibling(other);
        swapUnchecked(
                nodes.previous[trustedMember(first)],
                trustedMember(last),
                count,
                that,
                nodes.previous[that.trustedMember(otherFirst)],
                that.trustedMember(otherLast),
                otherCount);
    }
}
