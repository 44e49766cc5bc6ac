package dev.coffer.internal.linked;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import dev.coffer.Handle;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.storage.Guards;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What all linked lists on a {@link NodePool} share. A list holds no state of its own: it names a
 * head in the pool, and checks each argument before {@link Rings} changes a link.
 *
 * @param <L> the list's own class
 * @hidden
 */
@StaysBehind("Send its pool and its head() instead, and pass those to the method at")
public abstract class NodeList<L extends NodeList<L>> implements Checksummed {
    final NodePool<?> nodes;
    private final long head;

    /** What the head's mark must say: that it is one, and whether the nodes link back. */
    private final int kind;

    /** A replay gives out the same head again, but with another birth. */
    private final int birth;

    private final int slotOfHead;

    /**
     * The pool's {@code headLosses} when the head was last found to be this list's. It is a hint
     * that any reader may write.
     */
    private long checkedAt;

    NodeList(NodePool<?> pool, long head, int linking) {
        this.nodes = pool;
        this.head = head;
        this.kind = Marks.HEAD | linking;
        this.slotOfHead = pool.liveSlot(head);
        this.birth = pool.birthOf(slotOfHead);
        checkHead();
    }

    /** Returns a handle after checking that it names a list's head. */
    protected static long checkedHead(NodePool<?> pool, long head) {
        Heads.slot(pool, head);
        return head;
    }

    static long newHead(NodePool<?> pool, int linking, boolean circular) {
        int slot = Rings.create(pool, circular ? linking | Marks.CIRCULAR : linking);
        pool.setBirth(slot, pool.newBirth());
        return pool.handle(slot);
    }

    /** Returns the position before the first node. It names this list in a copy of the pool too. */
    public final long head() {
        return head;
    }

    /** Returns the number of nodes. */
    public final int size() {
        return nodes.below[headSlot()];
    }

    /** Returns whether there are no nodes. */
    public final boolean isEmpty() {
        return size() == 0;
    }

    /** Returns whether the first node follows the last. */
    public final boolean isCircular() {
        return (nodes.mark(headSlot()) & Marks.CIRCULAR) != 0;
    }

    /** Returns the first node, or {@link Handle#NONE}. */
    public final long first() {
        return nodeOrNone(nodes.next[headSlot()]);
    }

    /** Returns the last node, or {@link Handle#NONE}. */
    public final long last() {
        return nodeOrNone(nodes.previous[headSlot()]);
    }

    /** Returns the position after which to append: the last node, or the head of an empty list. */
    public final long tail() {
        return nodes.handle(nodes.previous[headSlot()]);
    }

    /**
     * Returns the node after a node or the head; {@link Handle#NONE} at the end, unless circular.
     */
    public final long next(long position) {
        return Heads.next(nodes, headSlot(), position);
    }

    /** Returns whether a handle names a node of this list. It accepts any number. */
    public final boolean containsNode(long node) {
        return Heads.contains(nodes, headSlot(), node);
    }

    /** Makes the first node the last. An empty list stays as it is. */
    public final void rotate() {
        int slot = headForWrite();
        Rings.startAfter(nodes, slot, nodes.next[slot]);
    }

    /** Makes a node the last, keeping the order round the ring. */
    public final void rotateAfter(long node) {
        int slot = headForWrite();
        Rings.startAfter(nodes, slot, member(node));
    }

    /** Reverses the order. It costs the size. */
    public final void reverse() {
        Rings.reverse(nodes, headForWrite());
    }

    /**
     * Moves all nodes behind a position in another list of the pool. It costs the size of the
     * shorter list.
     */
    public final void moveAll(L target, long after) {
        int slot = headForWrite();
        NodeList<L> that = sibling(target);
        int targetSlot = that.headSlot();
        int position = that.position(after);
        if (nodes.below[slot] == 0) {
            return;
        }
        if (targetSlot == slot) {
            checkApart(position == slot);
        } else {
            Rings.moveAll(nodes, slot, targetSlot, position);
        }
    }

    /** Removes every node. It costs the size. */
    public final void clear() {
        Rings.clear(nodes, headSlot());
    }

    /** Removes every node and gives the head back to the pool. Any later use of the list throws. */
    public final void release() {
        Heads.release(nodes, headSlot());
    }

    /** Checks this list's links, at a cost of its size. The pool's {@code validate} checks all. */
    public final void validate() {
        Rings.validate(nodes, headSlot());
    }

    /** Returns whether the other is a list of this class with equal values in the same order. */
    @Override
    @SuppressWarnings("EqualsGetClass") // The subclasses are final, and hold different types.
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof NodeList<?> that)
                || getClass() != that.getClass()
                || size() != that.size()) {
            return false;
        }
        int mine = headSlot();
        int theirs = that.headSlot();
        for (int left = size(); left > 0; left--) {
            mine = Rings.nodeAfter(nodes, mine);
            theirs = Rings.nodeAfter(that.nodes, theirs);
            if (!nodes.hasEqualValue(mine, that.nodes, theirs)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the same hash as a {@link java.util.List} of the same values. */
    @Override
    public final int hashCode() {
        int hash = 1;
        int slot = headSlot();
        for (int left = size(); left > 0; left--) {
            slot = Rings.nodeAfter(nodes, slot);
            hash = 31 * hash + nodes.hashOfValue(slot);
        }
        return hash;
    }

    /** Returns a checksum of the values in their order. The pool's covers all its lists. */
    @Override
    public final long checksum() {
        Viewpoint view = Viewpoint.current();
        if (view == null) {
            return checksumIn(nodes);
        }
        NodePool<?> shown = (NodePool<?>) view.enter(nodes);
        try {
            return checksumIn(shown);
        } finally {
            view.leave(nodes);
        }
    }

    /** Returns the values as {@code [1, 2, 3]}. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, false);
        int slot = headSlot();
        for (int left = size(); left > 0; left--) {
            slot = Rings.nodeAfter(nodes, slot);
            text.add(nodes.boxed(slot), null);
        }
        return text.toString();
    }

    protected final int headSlot() {
        if (checkedAt != nodes.headLosses) {
            checkHead();
        }
        return slotOfHead;
    }

    /** Returns the head, or throws if it is this list's no more. */
    protected final long presentHead() {
        headSlot();
        return head;
    }

    final int headForWrite() {
        Guards.checkWritable(nodes);
        return headSlot();
    }

    /** Returns the head's slot, or throws if no node follows it. */
    protected final int headOfNonEmpty() {
        return Heads.nonEmpty(nodes, headSlot());
    }

    private long nodeOrNone(int slot) {
        return Heads.nodeOrNone(nodes, slot);
    }

    /** Returns the slot of a node of this list, or throws. */
    final int member(long node) {
        return Heads.member(nodes, headSlot(), node);
    }

    /** Returns the slot of a node of this list or of its head, or throws. */
    final int position(long position) {
        return Heads.position(nodes, headSlot(), head, position);
    }

    /** Makes the checks of {@link #member} that take constant time. */
    final int trustedMember(long node) {
        int slot = nodes.slotOf(node);
        if (nodes.mark(slot) != Marks.LIST_NODE) {
            throw nodes.wrongRole(slot, "a node of this list");
        }
        return slot;
    }

    final int trustedPosition(long position) {
        return position == head ? headSlot() : trustedMember(position);
    }

    final long version() {
        return Heads.version(nodes, head);
    }

    final void checkVersion(long seen) {
        Heads.checkVersion(nodes, head, seen);
    }

    final void move(int before, int last, L list, long after) {
        NodeList<L> target = sibling(list);
        int slot = headForWrite();
        int count = length(before, last);
        int position = target.position(after);
        checkOutside(position, before, target.head == head ? count : 0);
        Rings.move(nodes, slot, before, last, count, target.headSlot(), position);
        Rings.label(nodes, target.headSlot(), position, target.head == head ? 0 : count);
    }

    final void moveUnchecked(int before, int last, int count, L list, long after) {
        NodeList<L> target = sibling(list);
        int slot = headForWrite();
        int targetSlot = target.headSlot();
        checkCount(before, last, count);
        int position = target.trustedPosition(after);
        checkApart(position != nodes.next[before] && position != last);
        Rings.move(nodes, slot, before, last, count, targetSlot, position);
        Rings.skipLabels(nodes, slot, targetSlot);
    }

    /** Returns the number of nodes removed. */
    final int remove(int before, int last) {
        int slot = headForWrite();
        int count = length(before, last);
        for (int left = count; left > 0; left--) {
            Rings.removeAfter(nodes, slot, before);
        }
        return count;
    }

    final void removeUnchecked(int before, int last, int count) {
        int slot = headForWrite();
        checkCount(before, last, count);
        Rings.discard(nodes, slot, before, last, count);
    }

    final void swap(int before, int last, NodeList<L> other, int otherBefore, int otherLast) {
        int count = length(before, last);
        int otherCount = other.length(otherBefore, otherLast);
        boolean oneList = other.head == head;
        checkOutside(nodes.next[otherBefore], before, oneList ? count : 0);
        other.checkOutside(nodes.next[before], otherBefore, oneList ? otherCount : 0);
        exchange(before, last, count, other, otherBefore, otherLast, otherCount);
        if (!oneList) {
            Rings.label(nodes, headSlot(), before, otherCount);
            Rings.label(nodes, other.headSlot(), otherBefore, count);
        }
    }

    final void swapUnchecked(
            int before,
            int last,
            int count,
            NodeList<L> other,
            int otherBefore,
            int otherLast,
            int otherCount) {
        checkCount(before, last, count);
        other.checkCount(otherBefore, otherLast, otherCount);
        checkApart(before != otherBefore && last != otherLast);
        exchange(before, last, count, other, otherBefore, otherLast, otherCount);
        Rings.skipLabels(nodes, headSlot(), other.headSlot());
        Rings.skipLabels(nodes, other.headSlot(), headSlot());
    }

    /** Returns a list after checking that it shares this one's pool. */
    @SuppressWarnings("ReferenceEquality")
    final NodeList<L> sibling(L list) {
        NodeList<L> other = Objects.requireNonNull(list, "list");
        if (other.nodes != nodes) {
            throw new IllegalArgumentException(
                    "nodes can move only between lists of one pool: add the values to the other"
                            + " instead");
        }
        return other;
    }

    private void exchange(
            int before,
            int last,
            int count,
            NodeList<L> other,
            int otherBefore,
            int otherLast,
            int otherCount) {
        int slot = headForWrite();
        int otherSlot = other.headSlot();
        if (before == otherLast) {
            Rings.move(nodes, slot, otherBefore, otherLast, otherCount, slot, last);
            return;
        }
        Rings.move(nodes, slot, before, last, count, otherSlot, otherLast);
        if (otherBefore != last) {
            Rings.move(nodes, otherSlot, otherBefore, otherLast, otherCount, slot, before);
        }
    }

    private int length(int before, int last) {
        int count = Rings.distance(nodes, headSlot(), before, last, size());
        if (count < 0) {
            throw new IllegalArgumentException(
                    "the range ends before it starts; to have one wrap round, rotate the list"
                            + " first");
        }
        return count;
    }

    private void checkCount(int before, int last, int count) {
        if (count < 1
                || count > size()
                || before == last
                || (count == 1) != (nodes.next[before] == last)) {
            throw new IllegalArgumentException(
                    "this range of a list of "
                            + size()
                            + " cannot have "
                            + count
                            + " nodes: pass its true count, or use the checked form");
        }
    }

    private void checkOutside(int slot, int before, int count) {
        checkApart(Rings.distance(nodes, headSlot(), before, slot, count) < 0);
    }

    private static void checkApart(boolean apart) {
        if (!apart) {
            throw new IllegalArgumentException(
                    "a range cannot be moved into itself, or swapped with one that overlaps it:"
                            + " pick a place outside it");
        }
    }

    /** The pool may show a past frame, of which {@link #checkedAt} knows nothing. */
    private long checksumIn(NodePool<?> pool) {
        checkHeadIn(pool);
        int slot = slotOfHead;
        long sum = Checksum.add(Checksum.START, pool.below[slot]);
        for (int left = pool.below[slot]; left > 0; left--) {
            slot = Rings.nodeAfter(pool, slot);
            sum = pool.addValue(sum, slot);
        }
        return sum;
    }

    private void checkHead() {
        checkHeadIn(nodes);
        checkedAt = nodes.headLosses;
    }

    private void checkHeadIn(NodePool<?> pool) {
        if (!isAliveIn(pool) || (pool.mark(slotOfHead) & (Marks.HEAD | Marks.DOUBLY)) != kind) {
            Guards.checkNotWithdrawn(pool);
            throw goneFrom(pool);
        }
    }

    private boolean isAliveIn(NodePool<?> pool) {
        return pool.liveSlot(head) == slotOfHead
                && Marks.isHead(pool.mark(slotOfHead))
                && pool.birthOf(slotOfHead) == birth;
    }

    private IllegalStateException goneFrom(NodePool<?> pool) {
        if (isAliveIn(pool)) {
            return new IllegalStateException(
                    "this head belongs to a "
                            + (kind == Marks.HEAD ? "doubly" : "singly")
                            + " linked list: pass it to that class's at()");
        }
        return new IllegalStateException(
                "this list is gone from "
                        + nodes.name()
                        + ": it was released, or the pool was cleared or rolled back to before it."
                        + " Make a new one, or take the pool's own with at()");
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
