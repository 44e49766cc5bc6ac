package dev.coffer.intrusive;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The shape of an AVL tree whose links are also chained in order. It takes each link's place from
 * that chain, and so never compares keys. The heights of two siblings differ by at most one.
 *
 * <p>A link's <em>height</em> counts the links on the longest path down, itself included, and its
 * <em>weight</em> counts all below it. Weights make each change climb to the root, so they are zero
 * until one key has many links to count.
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
final class Branches<E> {
    private static final int HEIGHT_BITS = 6;

    /** Stands for this weight or any greater one. */
    private static final int MAX_WEIGHT = -1 >>> HEIGHT_BITS;

    /** A subtree of this height has at least 54 links, and at most 255. */
    private static final int CROWD_HEIGHT = 8;

    @Nullable TreeLink<E> root;

    private boolean keepsWeights;

    /** Adds a link that has just joined the chain. */
    void add(TreeLink<E> link) {
        link.shape = 1;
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
            heir.shape = link.shape;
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
        keepsWeights = false;
    }

    /** Notes that a link, and all on one side below it, have one key. */
    void noteEqualKeys(TreeLink<E> link) {
        if (!keepsWeights && height(link) >= CROWD_HEIGHT) {
            keepsWeights = true;
            measureAll(root);
        }
    }

    /** Returns the number of links in a subtree. */
    int sizeOf(@Nullable TreeLink<E> top) {
        if (top == null) {
            return 0;
        }
        int weight = top.shape >>> HEIGHT_BITS;
        boolean known = keepsWeights && weight < MAX_WEIGHT;
        return 1 + (known ? weight : sizeOf(top.left) + sizeOf(top.right));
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

    /** Climbs until a subtree has kept its shape, since nothing above it can then have changed. */
    private void rebalanceFrom(@Nullable TreeLink<E> start) {
        TreeLink<E> link = start;
        while (link != null) {
            int formerShape = link.shape;
            TreeLink<E> top = rebalance(link);
            link = top.shape == formerShape ? null : top.parent;
        }
    }

    /** Restores the balance at one link, and returns the link that then stands in its place. */
    private TreeLink<E> rebalance(TreeLink<E> link) {
        TreeLink<E> left = link.left;
        TreeLink<E> right = link.right;
        if (left != null && height(left) > height(right) + 1) {
            TreeLink<E> inner = left.right;
            return lift(inner != null && height(inner) > height(left.left) ? lift(inner) : left);
        }
        if (right != null && height(right) > height(left) + 1) {
            TreeLink<E> inner = right.left;
            return lift(inner != null && height(inner) > height(right.right) ? lift(inner) : right);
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

    private void measureAll(@Nullable TreeLink<E> top) {
        if (top != null) {
            measureAll(top.left);
            measureAll(top.right);
            measure(top);
        }
    }

    private void measure(TreeLink<E> link) {
        link.shape = shapeOf(link);
    }

    /** Works out a link's shape from those of its children. */
    private int shapeOf(TreeLink<?> link) {
        int height = 1 + Math.max(height(link.left), height(link.right));
        int weight = keepsWeights ? weightWith(link.left) + weightWith(link.right) : 0;
        return (Math.min(weight, MAX_WEIGHT) << HEIGHT_BITS) | height;
    }

    /** Returns a link's weight with the link itself. */
    private static int weightWith(@Nullable TreeLink<?> link) {
        return link == null ? 0 : 1 + (link.shape >>> HEIGHT_BITS);
    }

    private static int height(@Nullable TreeLink<?> link) {
        return link == null ? 0 : link.shape & ((1 << HEIGHT_BITS) - 1);
    }

    private static <E> void reset(TreeLink<E> link) {
        link.parent = null;
        link.left = null;
        link.right = null;
        link.key = null;
    }

    private boolean isBalanced(TreeLink<?> link) {
        return link.shape == shapeOf(link) && Math.abs(height(link.left) - height(link.right)) <= 1;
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
        while (link.left != null && height(link.left) < height(link)) {
            link = link.left;
        }
        return link;
    }

    private static <E> TreeLink<E> rightmost(TreeLink<E> top) {
        TreeLink<E> link = top;
        while (link.right != null && height(link.right) < height(link)) {
            link = link.right;
        }
        return link;
    }
}
