package dev.coffer.internal.linked;

import static dev.coffer.internal.linked.NodePool.NONE;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Handle;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.platform.Backports;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * The shape of all the trees in one {@link NodePool}. It checks each argument before {@link Trees}
 * changes a link.
 *
 * @hidden
 */
@StaysBehind("Send its pool instead, and call forest() on that")
public abstract class Forest {
    private final NodePool<?> nodes;

    protected Forest(NodePool<?> pool) {
        this.nodes = pool;
    }

    /** Returns a node's parent, or {@link Handle#NONE} for a root. */
    public final long parent(long node) {
        return nodes.handle(nodes.owner[slot(node)]);
    }

    /** Returns a node's first child, or {@link Handle#NONE}. */
    public final long firstChild(long node) {
        return nodes.handle(nodes.below[slot(node)]);
    }

    /** Returns a node's last child, or {@link Handle#NONE}. */
    public final long lastChild(long node) {
        int first = nodes.below[slot(node)];
        return first == NONE ? Handle.NONE : nodes.handle(nodes.previous[first]);
    }

    /** Returns the next child of a node's parent, or {@link Handle#NONE}. */
    public final long nextSibling(long node) {
        return nodes.handle(nodes.next[slot(node)]);
    }

    /** Returns the previous child of a node's parent, or {@link Handle#NONE}. */
    public final long previousSibling(long node) {
        int slot = slot(node);
        int parent = nodes.owner[slot];
        return parent == NONE || nodes.below[parent] == slot
                ? Handle.NONE
                : nodes.handle(nodes.previous[slot]);
    }

    /** Returns how many ancestors a node has. It costs that many steps. */
    public final int depth(long node) {
        return Trees.stepsUp(nodes, slot(node), NONE) - 1;
    }

    /**
     * Returns whether a node is a subtree's top or lies under it. It costs the node's depth or the
     * subtree's size, whichever is less.
     */
    public final boolean isInSubtree(long node, long top) {
        return Trees.isUnder(nodes, slot(node), slot(top));
    }

    /** Returns the number of nodes in a subtree, its top included. It walks them. */
    public final int subtreeSize(long top) {
        int from = slot(top);
        int count = 0;
        for (int slot = from; slot != NONE; slot = Trees.afterInPreorder(nodes, slot, from)) {
            count++;
        }
        return count;
    }

    /** Makes a subtree a tree of its own. */
    public final void detach(long top) {
        Trees.detach(nodes, slot(top));
    }

    /** Removes a subtree, and returns its size, which is also its cost. */
    public final int remove(long top) {
        return Trees.remove(nodes, slot(top));
    }

    /** Makes a subtree the last child of a node outside it. */
    public final void moveUnder(long top, long parent) {
        checkOutside(parent, top);
        moveUnderUnchecked(top, parent);
    }

    /**
     * Does {@link #moveUnder} in constant time. It trusts that the parent is outside the subtree.
     */
    public final void moveUnderUnchecked(long top, long parent) {
        int destination = slot(parent);
        Trees.attach(nodes, lift(top, parent), destination, NONE);
    }

    /** Puts a subtree just before a child of a node outside it. */
    public final void moveBefore(long top, long sibling) {
        checkOutside(sibling, top);
        moveBeforeUnchecked(top, sibling);
    }

    /**
     * Does {@link #moveBefore} in constant time. It trusts that the sibling is outside the subtree.
     */
    public final void moveBeforeUnchecked(long top, long sibling) {
        int child = childSlot(sibling);
        Trees.attach(nodes, lift(top, sibling), nodes.owner[child], child);
    }

    /** Puts a subtree just after a child of a node outside it. */
    public final void moveAfter(long top, long sibling) {
        checkOutside(sibling, top);
        moveAfterUnchecked(top, sibling);
    }

    /**
     * Does {@link #moveAfter} in constant time. It trusts that the sibling is outside the subtree.
     */
    public final void moveAfterUnchecked(long top, long sibling) {
        int child = childSlot(sibling);
        int slot = lift(top, sibling);
        Trees.attach(nodes, slot, nodes.owner[child], nodes.next[child]);
    }

    /**
     * Returns the node after one of a subtree, parents before their children, or {@link
     * Handle#NONE}. Such a walk starts at the top.
     */
    public final long nextInPreorder(long node, long top) {
        return nodes.handle(Trees.afterInPreorder(nodes, slot(node), slot(top)));
    }

    /** Does {@link #nextInPreorder}, but skips everything under the node. */
    public final long nextSkippingChildren(long node, long top) {
        return nodes.handle(Trees.afterSubtree(nodes, slot(node), slot(top)));
    }

    /** Returns where a walk of a subtree starts that has children before their parents. */
    public final long firstInPostorder(long top) {
        int from = slot(top);
        return nodes.handle(Trees.deepestFirst(nodes, from, from));
    }

    /**
     * Returns the node after one of a subtree, children before their parents, or {@link
     * Handle#NONE}.
     */
    public final long nextInPostorder(long node, long top) {
        return nodes.handle(Trees.afterInPostorder(nodes, slot(node), slot(top)));
    }

    /**
     * Passes a subtree's handles to an action, parents first. It must not change any tree's shape.
     */
    public final void forEachInPreorder(long top, LongConsumer action) {
        Objects.requireNonNull(action);
        int from = slot(top);
        for (int slot = from; slot != NONE; slot = Trees.afterInPreorder(nodes, slot, from)) {
            visit(slot, action);
        }
    }

    /**
     * Passes a subtree's handles to an action, children first. It must not change any tree's shape.
     */
    public final void forEachInPostorder(long top, LongConsumer action) {
        Objects.requireNonNull(action);
        int from = slot(top);
        for (int slot = Trees.deepestFirst(nodes, from, from);
                slot != NONE;
                slot = Trees.afterInPostorder(nodes, slot, from)) {
            visit(slot, action);
        }
    }

    /** Returns a subtree's values as {@code 1(2(4), 3)}. */
    public final String toString(long top) {
        StringBuilder text = new StringBuilder();
        int from = slot(top);
        for (int slot = from; slot != NONE; ) {
            text.append(nodes.boxed(slot));
            int following = Trees.afterInPreorder(nodes, slot, from);
            if (nodes.below[slot] != NONE) {
                text.append('(');
            } else {
                int level = following == NONE ? from : nodes.owner[following];
                int closed = Trees.stepsUp(nodes, slot, level) - (following == NONE ? 0 : 1);
                text.append(Backports.repeat(")", closed)).append(following == NONE ? "" : ", ");
            }
            slot = following;
        }
        return text.toString();
    }

    // Each of these adds a node with no value yet, and returns its slot.

    protected final int newRoot() {
        return Trees.create(nodes);
    }

    protected final int newFirstChild(long parent) {
        int slot = slot(parent);
        return insert(slot, nodes.below[slot]);
    }

    protected final int newLastChild(long parent) {
        return insert(slot(parent), NONE);
    }

    protected final int newBefore(long sibling) {
        int slot = childSlot(sibling);
        return insert(nodes.owner[slot], slot);
    }

    protected final int newAfter(long sibling) {
        int slot = childSlot(sibling);
        return insert(nodes.owner[slot], nodes.next[slot]);
    }

    private int slot(long node) {
        int slot = nodes.slot(node);
        if (nodes.mark(slot) != Marks.TREE_NODE) {
            throw nodes.wrongRole(slot, "a node of a tree");
        }
        return slot;
    }

    private int childSlot(long node) {
        int slot = slot(node);
        if (nodes.owner[slot] == NONE) {
            throw new IllegalArgumentException(
                    "a root has no siblings: name a node that has a parent");
        }
        return slot;
    }

    /** Adds a node with no value yet, before a parent's child or else last. */
    private int insert(int parent, int following) {
        int slot = Trees.create(nodes);
        Trees.attach(nodes, slot, parent, following);
        return slot;
    }

    private int lift(long top, long destination) {
        int slot = slot(top);
        if (top == destination) {
            throw intoItself();
        }
        Trees.detach(nodes, slot);
        return slot;
    }

    private void checkOutside(long node, long top) {
        if (nodes.below[slot(top)] != NONE && isInSubtree(node, top)) {
            throw intoItself();
        }
    }

    private void visit(int slot, LongConsumer action) {
        int epoch = nodes.epoch;
        int changes = nodes.treeChanges;
        action.accept(nodes.handle(slot));
        if (nodes.epoch != epoch || nodes.treeChanges != changes) {
            throw new ConcurrentModificationException(
                    "a tree of "
                            + nodes.name()
                            + " was changed during a walk; to change it as you go, walk by handle");
        }
    }

    private static IllegalArgumentException intoItself() {
        return new IllegalArgumentException(
                "a subtree cannot be moved into itself: isInSubtree() tells without throwing");
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
