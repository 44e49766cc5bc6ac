package dev.coffer.intrusive;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The shape of an AVL tree whose links are also chained in order. It takes each link's place from
 * that chain, and so never compares keys. The heights of two siblings differ by at most one.
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
final class Branches<E> {
    @Nullable TreeLink<E> root;

    /** Adds a link that has just joined the chain. */
    void add(TreeLink<E> link) {
        link.height = 1;
        // Of two neighbours in order, one always has no child on the side of the other.
        if (link.previous instanceof TreeLink<E> before && before.right == null) {
            setRight(before, link);
        } else if (link.next instanceof TreeLink<E> after) {
            setLeft(after, link);
        } else {
            root = link;
        }
        rebalanceFrom(link.parent);
    }

    /** Removes a link that is about to leave the chain. */
    void remove(TreeLink<E> link) {
        TreeLink<E> lowestChanged = link.parent;
        if (link.left == null || link.right == null) {
            replace(link, link.left == null ? link.right : link.left);
        } else {
            // The next link is the leftmost on the right, so it has no left child.
            TreeLink<E> heir = (TreeLink<E>) Objects.requireNonNull(link.next);
            lowestChanged = heir.parent == link ? heir : heir.parent;
            replace(heir, heir.right);
            setLeft(heir, link.left);
            setRight(heir, link.right);
            heir.height = link.height;
            replace(link, heir);
        }
        reset(link);
        rebalanceFrom(lowestChanged);
    }

    /** Removes every link of the chain. */
    void clear(@Nullable Link<E> head) {
        for (Link<E> link = head; link != null; link = link.next) {
            reset((TreeLink<E>) link);
        }
        root = null;
    }

    /** Returns whether this is a balanced tree of exactly the links of a sound chain. */
    boolean fit(@Nullable Link<E> head, int size) {
        int children = 0;
        for (Link<E> at = head; at != null; at = at.next) {
            TreeLink<E> link = (TreeLink<E>) at;
            if (!isBalanced(link) || !hasChildrenInOrder(link)) {
                return false;
            }
            children += (link.left == null ? 0 : 1) + (link.right == null ? 0 : 1);
        }
        return root == null
                ? size == 0
                : children == size - 1 && root.parent == null && leftmost(root) == head;
    }

    /** Climbs until a subtree has kept its height, since nothing above it can then have changed. */
    private void rebalanceFrom(@Nullable TreeLink<E> start) {
        TreeLink<E> link = start;
        while (link != null) {
            int formerHeight = link.height;
            TreeLink<E> top = rebalance(link);
            link = top.height == formerHeight ? null : top.parent;
        }
    }

    /** Restores the balance at one link, and returns the link that then stands in its place. */
    private TreeLink<E> rebalance(TreeLink<E> link) {
        TreeLink<E> left = link.left;
        TreeLink<E> right = link.right;
        if (left != null && left.height > height(right) + 1) {
            TreeLink<E> inner = left.right;
            return lift(inner != null && inner.height > height(left.left) ? lift(inner) : left);
        }
        if (right != null && right.height > height(left) + 1) {
            TreeLink<E> inner = right.left;
            return lift(inner != null && inner.height > height(right.right) ? lift(inner) : right);
        }
        measure(link);
        return link;
    }

    /** Rotates a link above its parent, and returns it. */
    private TreeLink<E> lift(TreeLink<E> link) {
        TreeLink<E> parent = Objects.requireNonNull(link.parent);
        replace(parent, link);
        if (parent.left == link) {
            setLeft(parent, link.right);
            setRight(link, parent);
        } else {
            setRight(parent, link.left);
            setLeft(link, parent);
        }
        measure(parent);
        measure(link);
        return link;
    }

    /** Hangs a subtree where a link hangs now. */
    private void replace(TreeLink<E> link, @Nullable TreeLink<E> subtree) {
        TreeLink<E> parent = link.parent;
        if (parent == null) {
            root = subtree;
        } else if (parent.left == link) {
            parent.left = subtree;
        } else {
            parent.right = subtree;
        }
        if (subtree != null) {
            subtree.parent = parent;
        }
    }

    private static <E> void setLeft(TreeLink<E> parent, @Nullable TreeLink<E> child) {
        parent.left = child;
        if (child != null) {
            child.parent = parent;
        }
    }

    private static <E> void setRight(TreeLink<E> parent, @Nullable TreeLink<E> child) {
        parent.right = child;
        if (child != null) {
            child.parent = parent;
        }
    }

    private static void measure(TreeLink<?> link) {
        link.height = 1 + Math.max(height(link.left), height(link.right));
    }

    private static int height(@Nullable TreeLink<?> link) {
        return link == null ? 0 : link.height;
    }

    private static <E> void reset(TreeLink<E> link) {
        link.parent = null;
        link.left = null;
        link.right = null;
        link.key = null;
    }

    private static boolean isBalanced(TreeLink<?> link) {
        int left = height(link.left);
        int right = height(link.right);
        return link.height == 1 + Math.max(left, right) && Math.abs(left - right) <= 1;
    }

    private static <E> boolean hasChildrenInOrder(TreeLink<E> link) {
        TreeLink<E> left = link.left;
        TreeLink<E> right = link.right;
        return (left == null || (left.parent == link && rightmost(left) == link.previous))
                && (right == null || (right.parent == link && leftmost(right) == link.next));
    }

    /** Heights fall on the way down, so this ends even in a damaged tree. */
    private static <E> TreeLink<E> leftmost(TreeLink<E> top) {
        TreeLink<E> link = top;
        while (link.left != null && link.left.height < link.height) {
            link = link.left;
        }
        return link;
    }

    private static <E> TreeLink<E> rightmost(TreeLink<E> top) {
        TreeLink<E> link = top;
        while (link.right != null && link.right.height < link.height) {
            link = link.right;
        }
        return link;
    }
}
