package dev.coffer.internal.linked;

/**
 * The ranges of the singly linked lists. A node does not know the one before it, so a range is
 * named by the node or head before it, and by its last node.
 *
 * @param <L> the list's own class
 * @hidden
 */
public abstract class SinglyLinked<L extends SinglyLinked<L>> extends NodeList<L> {
    protected SinglyLinked(NodePool<?> pool, long head) {
        super(pool, head, 0);
    }

    /** Makes an empty list in a pool, and returns its head. */
    protected static long newHead(NodePool<?> pool, boolean circular) {
        return newHead(pool, 0, circular);
    }

    /** Moves a range behind a node or the head of any list of the pool, this one included. */
    public final void moveRangeAfter(long before, long last, L target, long after) {
        move(position(before), member(last), target, after);
    }

    /**
     * Does {@link #moveRangeAfter} in constant time. It trusts that the range is in this list and
     * has {@code count} nodes, and that {@code after} is in the target and outside the range.
     */
    public final void moveRangeAfterUnchecked(
            long before, long last, int count, L target, long after) {
        moveUnchecked(trustedPosition(before), trustedMember(last), count, target, after);
    }

    /** Removes a range, and returns how many nodes it had. */
    public final int removeRangeAfter(long before, long last) {
        return remove(position(before), member(last));
    }

    /**
     * Does {@link #removeRangeAfter} in constant time, and leaves the rest to the pool's {@code
     * sweep}. It trusts that the range is in this list and has {@code count} nodes.
     */
    public final void removeRangeAfterUnchecked(long before, long last, int count) {
        removeUnchecked(trustedPosition(before), trustedMember(last), count);
    }

    /** Exchanges a range with one of any list of the pool, this one included. */
    public final void swapRangesAfter(
            long before, long last, L other, long otherBefore, long otherLast) {
        NodeList<L> that = sibling(other);
        swap(
                position(before),
                member(last),
                that,
                that.position(otherBefore),
                that.member(otherLast));
    }

    /**
     * Does {@link #swapRangesAfter} in constant time. It trusts that each range is in its list and
     * has its count of nodes, and that they do not overlap.
     */
    public final void swapRangesAfterUnchecked(
            long before,
            long last,
            int count,
            L other,
            long otherBefore,
            long otherLast,
            int otherCount) {
        NodeList<L> that = sibling(other);
        swapUnchecked(
                trustedPosition(before),
                trustedMember(last),
                count,
                that,
                that.trustedPosition(otherBefore),
                that.trustedMember(otherLast),
                otherCount);
    }
}
