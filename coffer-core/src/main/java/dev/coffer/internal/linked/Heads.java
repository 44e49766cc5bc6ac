package dev.coffer.internal.linked;

import dev.coffer.Handle;
import dev.coffer.internal.storage.Guards;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/**
 * Checks handles against a list, and turns them into slots for {@link Rings}. It serves both the
 * list objects and the pool's methods that take a head. An {@code int head} is a checked slot.
 */
public final class Heads {
    /**
     * The birth of every list that was made without an object. No object waits to be told from its
     * successor, and any other number would cost a pool of objects a new box.
     */
    private static final int NO_BIRTH = 0;

    private Heads() {}

    /** Makes an empty doubly linked list that has no object, and returns its head. */
    public static long create(NodePool<?> pool) {
        int head = Rings.create(pool, Marks.DOUBLY);
        pool.setBirth(head, NO_BIRTH);
        return pool.handleOf(head);
    }

    /** Returns the slot of a live head, or throws. It needs no sweep. */
    public static int slot(NodePool<?> pool, long head) {
        int slot = pool.slotOf(head);
        if (!Marks.isHead(pool.mark(slot))) {
            throw pool.wrongRole(pool.slot(head), "a list's head");
        }
        return slot;
    }

    /** Does {@link #slot} for an operation that follows the links back. */
    public static int doublyLinkedSlot(NodePool<?> pool, long head) {
        int slot = slot(pool, head);
        if ((pool.mark(slot) & Marks.DOUBLY) == 0) {
            throw new IllegalArgumentException(
                    "this needs a doubly linked list, but the head is that of a singly linked one:"
                            + " make the list with newList()");
        }
        return slot;
    }

    public static int size(NodePool<?> pool, int head) {
        return pool.below[head];
    }

    /** Returns a head, or throws if no node follows it. */
    public static int nonEmpty(NodePool<?> pool, int head) {
        if (pool.below[head] == 0) {
            throw new NoSuchElementException("the list is empty: ask isEmpty() first");
        }
        return head;
    }

    public static long nodeOrNone(NodePool<?> pool, int slot) {
        return Marks.isHead(pool.mark(slot)) ? Handle.NONE : pool.handleOf(slot);
    }

    public static boolean contains(NodePool<?> pool, int head, long node) {
        return pool.isLive(node) && Rings.contains(pool, head, pool.slot(node));
    }

    /** Returns the slot of a node of a list, or throws. */
    public static int member(NodePool<?> pool, int head, long node) {
        int slot = pool.labelledSlot(head, node);
        return slot >= 0 ? slot : memberOnceSettled(pool, head, node);
    }

    /** Returns the slot of a node of a list or of its head, or throws. */
    public static int position(NodePool<?> pool, int head, long handleOfHead, long position) {
        return position == handleOfHead ? head : member(pool, head, position);
    }

    public static long next(NodePool<?> pool, int head, long position) {
        return step(pool, pool.next, head, position);
    }

    public static long previous(NodePool<?> pool, int head, long position) {
        return step(pool, pool.previous, head, position);
    }

    /** Removes every node of a list, and its head. */
    public static void release(NodePool<?> pool, int head) {
        Rings.clear(pool, head);
        pool.free(head);
        pool.headLosses++;
    }

    /** Changes whenever a list's nodes come, go or move, but not with the pool's other lists. */
    public static long version(NodePool<?> pool, long head) {
        int slot = pool.liveSlot(head);
        return slot < 0
                ? 0
                : (long) pool.epoch << 32 | Integer.toUnsignedLong(Marks.version(pool.mark(slot)));
    }

    /**
     * Throws if a list has left a version. It first asks the cheaper question of the whole pool.
     */
    public static void checkVersion(NodePool<?> pool, long head, long seen, int seenOfPool) {
        if (Guards.stampOf(pool) != seenOfPool) {
            checkVersion(pool, head, seen);
        }
    }

    static void checkVersion(NodePool<?> pool, long head, long seen) {
        if (version(pool, head) != seen) {
            throw new ConcurrentModificationException(
                    "the list was changed during a walk; to remove as you go, use removeIf, or walk"
                            + " by handle");
        }
    }

    private static long step(NodePool<?> pool, int[] links, int head, long position) {
        int from = pool.labelledSlot(head, position);
        if (from < 0) {
            from = startOfStep(pool, head, position);
        }
        int slot = links[from];
        int mark = pool.mark(slot);
        if (!Marks.isHead(mark)) {
            return pool.handleOf(slot);
        }
        if (slot != head) {
            throw stranger(pool, from);
        }
        return (mark & Marks.CIRCULAR) != 0 ? nodeOrNone(pool, links[slot]) : Handle.NONE;
    }

    /** Does {@link #position}, but accepts a node that only a walk could tell from a member. */
    private static int startOfStep(NodePool<?> pool, int head, long position) {
        if (position == pool.handleOf(head)) {
            return head;
        }
        int slot = pool.slot(position);
        if (!Rings.mayContain(pool, head, slot)) {
            throw stranger(pool, slot);
        }
        return slot;
    }

    /** Does {@link #member} after the work that {@code Unchecked} methods have put off. */
    private static int memberOnceSettled(NodePool<?> pool, int head, long node) {
        int slot = pool.slot(node);
        if (!Rings.contains(pool, head, slot)) {
            throw stranger(pool, slot);
        }
        return slot;
    }

    private static IllegalArgumentException stranger(NodePool<?> pool, int slot) {
        return pool.mark(slot) == Marks.LIST_NODE
                ? new IllegalArgumentException(
                        "this node is in another list of "
                                + pool.name()
                                + ": containsNode() tells without throwing")
                : pool.wrongRole(slot, "a node of this list");
    }
}
