package dev.coffer.internal.linked;

import dev.coffer.internal.storage.Guards;

/**
 * The link work of lists, on slots. A list is a ring through its head. A range is named by the slot
 * before it and its last, which serves singly and doubly linked lists alike.
 *
 * <p>Every walk is bounded by the list's size, so a wrong argument to an {@code Unchecked} method
 * cannot cause a hang.
 */
public final class Rings {
    static final String BROKEN =
            "a list's links and size disagree; was an Unchecked method given a wrong range or"
                    + " count?";

    private Rings() {}

    /** Returns the slot after one, which may be the head. */
    public static int next(NodePool<?> pool, int slot) {
        return pool.next[slot];
    }

    /** Returns the slot before a head, or before a node of a doubly linked list. */
    public static int previous(NodePool<?> pool, int slot) {
        return pool.previous[slot];
    }

    /** Makes an empty list, and returns its head. */
    static int create(NodePool<?> pool, int flags) {
        int label = pool.newLabel();
        int head = pool.allocate(Marks.HEAD | flags);
        startEmpty(pool, head, label);
        return head;
    }

    static void startEmpty(NodePool<?> pool, int head, int label) {
        pool.setNext(head, head);
        pool.setPrevious(head, head);
        pool.setOwner(head, label);
        pool.setBelow(head, 0);
    }

    /** Adds a node after a slot, and returns it with no value yet. */
    public static int insert(NodePool<?> pool, int head, int before) {
        int slot = pool.allocate(Marks.LIST_NODE);
        attach(pool, head, before, slot);
        return slot;
    }

    /** Removes the node after a slot. */
    public static void removeAfter(NodePool<?> pool, int head, int before) {
        int slot = pool.next[before];
        Guards.require(pool, pool.mark(slot) == Marks.LIST_NODE, BROKEN);
        remove(pool, head, before, slot);
    }

    /** Removes a node that is known to follow a slot. */
    public static void remove(NodePool<?> pool, int head, int before, int slot) {
        Guards.checkWritable(pool);
        detach(pool, head, before, slot);
        pool.free(slot);
    }

    /** Removes every node, from the first. */
    public static void clear(NodePool<?> pool, int head) {
        Guards.checkWritable(pool);
        int count = pool.below[head];
        if (count > 0) {
            pool.freeRun(pool.next[head], count);
            link(pool, head, head, head);
            resize(pool, head, -count);
        }
    }

    /** Moves one node of a doubly linked list behind another slot. */
    public static void moveNode(NodePool<?> pool, int head, int slot, int targetHead, int after) {
        int before = pool.previous[slot];
        if (after != before && after != slot) {
            detach(pool, head, before, slot);
            attach(pool, targetHead, after, slot);
            pool.relinked();
        }
    }

    /** Removes a range in constant time. */
    static void discard(NodePool<?> pool, int head, int before, int last, int count) {
        int first = pool.next[before];
        link(pool, head, before, pool.next[last]);
        resize(pool, head, -count);
        pool.discard(first, last, count);
    }

    /** Moves a range behind a slot outside it, and leaves its labels as they are. */
    static void move(
            NodePool<?> pool,
            int head,
            int before,
            int last,
            int count,
            int targetHead,
            int after) {
        if (after != before) {
            int first = pool.next[before];
            link(pool, head, before, pool.next[last]);
            link(pool, targetHead, last, pool.next[after]);
            link(pool, targetHead, after, first);
            resize(pool, head, -count);
            resize(pool, targetHead, count);
        }
    }

    /** Moves every node of a list into another, and relabels only the shorter of the two. */
    static void moveAll(NodePool<?> pool, int head, int targetHead, int after) {
        int count = pool.below[head];
        boolean takesLabel = count > pool.below[targetHead];
        if (takesLabel) {
            int label = pool.owner[head];
            pool.setOwner(head, pool.owner[targetHead]);
            pool.setOwner(targetHead, label);
            label(pool, targetHead, targetHead, pool.below[targetHead]);
            pool.setMark(targetHead, pool.mark(targetHead) | (pool.mark(head) & Marks.UNLABELLED));
        }
        move(pool, head, head, pool.previous[head], count, targetHead, after);
        label(pool, targetHead, after, takesLabel ? 0 : count);
    }

    /** Moves the head behind a node, so that the ring starts with the node after that one. */
    static void startAfter(NodePool<?> pool, int head, int slot) {
        int last = pool.previous[head];
        if (slot != head && slot != last) {
            move(pool, head, head, slot, 0, head, last);
        }
    }

    static void reverse(NodePool<?> pool, int head) {
        if (isDoubly(pool.mark(head))) {
            reverseFromBothEnds(pool, head);
            return;
        }
        int behind = head;
        int slot = pool.next[head];
        for (int left = pool.below[head]; left > 0; left--) {
            int ahead = pool.next[slot];
            link(pool, head, slot, behind);
            behind = slot;
            slot = ahead;
        }
        link(pool, head, head, behind);
        resize(pool, head, 0);
    }

    /** Returns how many steps lead from one slot to a later node, or -1 if the list ends first. */
    static int distance(NodePool<?> pool, int head, int from, int to, int most) {
        int slot = pool.next[from];
        for (int steps = 1; steps <= most && slot != head; steps++) {
            if (slot == to) {
                return steps;
            }
            slot = pool.next[slot];
        }
        return -1;
    }

    /** Gives so many nodes after a slot the label of their list. */
    static void label(NodePool<?> pool, int head, int before, int count) {
        int slot = before;
        for (int left = count; left > 0; left--) {
            slot = nodeAfter(pool, slot);
            pool.setOwner(slot, pool.owner[head]);
        }
    }

    /**
     * Invalidates the labels that nodes took with them out of one list, and notes the gap in the
     * other.
     */
    static void skipLabels(NodePool<?> pool, int head, int targetHead) {
        if (head != targetHead) {
            int label = pool.newLabel();
            pool.setOwner(head, label);
            pool.setMark(head, pool.mark(head) | Marks.UNLABELLED);
            pool.setMark(targetHead, pool.mark(targetHead) | Marks.UNLABELLED);
        }
    }

    /** Returns whether a live slot is a node of a list. */
    static boolean contains(NodePool<?> pool, int head, int slot) {
        if (pool.mark(slot) != Marks.LIST_NODE) {
            return false;
        }
        return pool.owner[slot] == pool.owner[head] || containsOnceLabelled(pool, head, slot);
    }

    /** Like {@link #contains}, but says yes where only a walk could tell. */
    static boolean mayContain(NodePool<?> pool, int head, int slot) {
        return pool.mark(slot) == Marks.LIST_NODE
                && (pool.owner[slot] == pool.owner[head]
                        || (pool.mark(head) & Marks.UNLABELLED) != 0
                        // Another reader may have labelled the list between those two tests.
                        || containsOnceLabelled(pool, head, slot));
    }

    /** Steps on in a walk that the list's size says is not over. */
    public static int nodeAfter(NodePool<?> pool, int slot) {
        int node = pool.next[slot];
        Guards.require(pool, node != NodePool.NONE && pool.mark(node) == Marks.LIST_NODE, BROKEN);
        return node;
    }

    /** Checks a list, and returns its size. */
    static int validate(NodePool<?> pool, int head) {
        int mark = pool.mark(head);
        int slot = head;
        for (int left = pool.below[head]; left > 0; left--) {
            int node = nodeAfter(pool, slot);
            Guards.require(pool, !isDoubly(mark) || pool.previous[node] == slot, BROKEN);
            Guards.require(
                    pool, mayContain(pool, head, node), "a node is labelled for another list");
            slot = node;
        }
        Guards.require(pool, pool.next[slot] == head && pool.previous[head] == slot, BROKEN);
        return pool.below[head];
    }

    /** Readers may race here, so only an answer under the monitor is final. */
    private static boolean containsOnceLabelled(NodePool<?> pool, int head, int slot) {
        synchronized (pool) {
            if ((pool.mark(head) & Marks.UNLABELLED) != 0) {
                label(pool, head, head, pool.below[head]);
                pool.setMark(head, pool.mark(head) & ~Marks.UNLABELLED);
            }
            return pool.owner[slot] == pool.owner[head];
        }
    }

    /** Each step of a walk waits for the one before, so two walks take half the time of one. */
    private static void reverseFromBothEnds(NodePool<?> pool, int head) {
        int[] next = pool.next;
        int[] previous = pool.previous;
        int front = next[head];
        int back = previous[head];
        pool.setNext(head, back);
        pool.setPrevious(head, front);
        // Both are read before either is written, since they may meet in the middle node.
        for (int left = (pool.below[head] + 1) >>> 1; left > 0; left--) {
            int afterFront = next[front];
            int beforeFront = previous[front];
            int afterBack = next[back];
            int beforeBack = previous[back];
            pool.setNext(front, beforeFront);
            pool.setPrevious(front, afterFront);
            pool.setNext(back, beforeBack);
            pool.setPrevious(back, afterBack);
            front = afterFront;
            back = beforeBack;
        }
        resize(pool, head, 0);
    }

    /** Links one node in. Like {@link #detach}, it leaves the pool's stamp to the caller. */
    static void attach(NodePool<?> pool, int head, int before, int slot) {
        int mark = pool.mark(head);
        int following = pool.next[before];
        pool.setOwner(slot, pool.owner[head]);
        pool.setNext(slot, following);
        pool.setNext(before, slot);
        if (isDoubly(mark)) {
            pool.setPrevious(slot, before);
            pool.setPrevious(following, slot);
        } else if (following == head) {
            pool.setPrevious(head, slot);
        }
        pool.setBelow(head, pool.below[head] + 1);
        pool.setMark(head, Marks.withNextVersion(mark));
    }

    private static void detach(NodePool<?> pool, int head, int before, int slot) {
        int mark = pool.mark(head);
        int following = pool.next[slot];
        pool.setNext(before, following);
        if (isDoubly(mark) || following == head) {
            pool.setPrevious(following, before);
        }
        pool.setBelow(head, pool.below[head] - 1);
        pool.setMark(head, Marks.withNextVersion(mark));
    }

    private static boolean isDoubly(int headMark) {
        return (headMark & Marks.DOUBLY) != 0;
    }

    private static void link(NodePool<?> pool, int head, int slot, int following) {
        pool.setNext(slot, following);
        if (following == head || isDoubly(pool.mark(head))) {
            pool.setPrevious(following, slot);
        }
    }

    private static void resize(NodePool<?> pool, int head, int change) {
        pool.setBelow(head, pool.below[head] + change);
        pool.setMark(head, Marks.withNextVersion(pool.mark(head)));
        pool.relinked();
    }
}
