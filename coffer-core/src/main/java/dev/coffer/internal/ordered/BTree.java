package dev.coffer.internal.ordered;

import static dev.coffer.internal.ordered.OrderedTable.copy;
import static dev.coffer.internal.ordered.OrderedTable.dropReferences;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a tree set or map: a B+tree whose nodes are stretches of a few flat arrays, with
 * from 16 to 31 keys each. It moves keys and values of any type, and never compares them. The
 * container that holds it searches the same arrays, and shifts entries within a leaf, through
 * references of their own types.
 */
public final class BTree {
    /** The layout's parts are the links of leaves and branches, the children, and then these. */
    public static final int BRANCH_KEYS_PART = 3;

    public static final int KEYS_PART = 4;
    public static final int VALUES_PART = 5;

    /** Each node has this many links, at the offsets below. */
    static final int LINKS = 4;

    static final int COUNT = 0;
    static final int PARENT = 1;

    /** For a leaf, its neighbours in key order, or -1. */
    static final int PREVIOUS = 2;

    static final int NEXT = 3;

    /** For a branch, its distance from the leaves. */
    static final int LEVEL = 2;

    /** For a branch, the entries below it. The root's is never read, and so not kept up. */
    static final int TOTAL = 3;

    private static final int MAX_CAPACITY = (1 << 30) - 2 * Nodes.SLOTS;

    private static final int CHILDREN_PART = 2;

    /** It refers back to the container, so Gson would go round before it met the tripwire. */
    private final transient OrderedTable<?> owner;

    int[] leafLinks = ArrayType.INT.empty();
    int[] branchLinks = ArrayType.INT.empty();

    /**
     * For each slot of a branch, a child. The key in that slot is exactly the child's least, so no
     * removed key lingers, and branches can be split and merged as leaves are.
     */
    public int[] children = ArrayType.INT.empty();

    /** Nodes in use are numbered from 0 with no holes, so that a copy or shrink takes a prefix. */
    int leaves;

    int branches;

    /** The root's level: 0 if it is a leaf. There is no root while there are no leaves. */
    public int height;

    public int root;

    Object branchKeys;
    Object keys;

    /** Null in a set. */
    @Nullable Object values;

    /** Starts with the container's empty arrays. */
    public BTree(OrderedTable<?> owner, Object keys, @Nullable Object values) {
        this.owner = owner;
        this.branchKeys = keys;
        this.keys = keys;
        this.values = values;
    }

    /** Returns the layout of a class of tree, with no values if their type is null. */
    public static StorageLayout layoutOf(
            Class<?> container, ArrayType<?> keys, @Nullable ArrayType<?> values) {
        StorageLayout layout =
                StorageLayout.of(ObjectSize.of(container, BTree.class), MAX_CAPACITY)
                        .plus(ArrayType.INT, capacity -> Nodes.leavesFor(capacity) * LINKS)
                        .plus(ArrayType.INT, capacity -> Nodes.branchesFor(capacity) * LINKS)
                        .plus(ArrayType.INT, BTree::branchSlots)
                        .plus(keys, BTree::branchSlots)
                        .plus(keys, BTree::leafSlots);
        return values == null ? layout : layout.plus(values, BTree::leafSlots);
    }

    /** The storage is already twice what full nodes need, so it grows by less than a doubling. */
    static long capacityAfter(int reserved) {
        return Math.max(reserved * 3L / 2, Nodes.MOST);
    }

    public Object array(int part) {
        return switch (part) {
            case 0 -> leafLinks;
            case 1 -> branchLinks;
            case 2 -> children;
            case BRANCH_KEYS_PART -> branchKeys;
            case KEYS_PART -> keys;
            default -> Objects.requireNonNull(values);
        };
    }

    public void setArray(int part, Object array) {
        switch (part) {
            case 0 -> leafLinks = (int[]) array;
            case 1 -> branchLinks = (int[]) array;
            case 2 -> children = (int[]) array;
            case BRANCH_KEYS_PART -> branchKeys = array;
            case KEYS_PART -> keys = array;
            default -> values = array;
        }
    }

    /** Returns the bytes that lie in nodes which hold something. */
    public long usedBytes() {
        long slotBytes = elementBytes(keys);
        long links = LINKS * Integer.BYTES;
        return leaves * (links + Nodes.SLOTS * (slotBytes + elementBytes(values)))
                + branches * (links + Nodes.SLOTS * (slotBytes + Integer.BYTES));
    }

    /** Returns the slots of all leaves, which are numbered with no holes. */
    public int slotsInUse() {
        return leaves * Nodes.SLOTS;
    }

    /** Precedes a write to the keys in some slots, and to their values or children. */
    public void touchSlots(int level, int from, int to) {
        Guards.touchRange(owner, level == 0 ? KEYS_PART : BRANCH_KEYS_PART, from, to);
        if (level > 0 || values != null) {
            Guards.touchRange(owner, level == 0 ? VALUES_PART : CHILDREN_PART, from, to);
        }
    }

    /** Precedes a write to all of a node's links. */
    void touchLinks(int level, int node) {
        Guards.touchRange(owner, Math.min(level, 1), node * LINKS, (node + 1) * LINKS);
    }

    /** Returns where a link of a node is, which is about to be written. */
    int touchedLink(int level, int node, int link) {
        return Guards.touched(owner, Math.min(level, 1), node * LINKS + link);
    }

    void passScalars(Scalars scalars) {
        leaves = scalars.pass(leaves);
        branches = scalars.pass(branches);
        height = scalars.pass(height);
        root = scalars.pass(root);
    }

    void clear() {
        dropReferences(keys, 0, leaves * Nodes.SLOTS);
        dropReferences(values, 0, leaves * Nodes.SLOTS);
        dropReferences(branchKeys, 0, branches * Nodes.SLOTS);
        leaves = 0;
        branches = 0;
        height = 0;
        root = 0;
    }

    void copyFrom(BTree source) {
        leaves = source.leaves;
        branches = source.branches;
        height = source.height;
        root = source.root;
        copy(source.leafLinks, 0, leafLinks, 0, leaves * LINKS);
        copy(source.keys, 0, keys, 0, leaves * Nodes.SLOTS);
        copy(source.values, 0, values, 0, leaves * Nodes.SLOTS);
        copy(source.branchLinks, 0, branchLinks, 0, branches * LINKS);
        copy(source.branchKeys, 0, branchKeys, 0, branches * Nodes.SLOTS);
        copy(source.children, 0, children, 0, branches * Nodes.SLOTS);
    }

    void swapCounts(BTree other) {
        int myLeaves = leaves;
        int myBranches = branches;
        int myHeight = height;
        int myRoot = root;
        leaves = other.leaves;
        branches = other.branches;
        height = other.height;
        root = other.root;
        other.leaves = myLeaves;
        other.branches = myBranches;
        other.height = myHeight;
        other.root = myRoot;
    }

    void validate(OrderedTable<?> table) {
        Guards.require(
                table, table.isEmpty() == (leaves == 0), "the size does not match the leaves");
        if (leaves > 0) {
            Guards.require(
                    table,
                    validateNode(table, height, root, -1) == leaves + branches,
                    "a node is lost");
        }
        table.requireNoReferences(keys, leaves * Nodes.SLOTS, Integer.MAX_VALUE);
        table.requireNoReferences(values, leaves * Nodes.SLOTS, Integer.MAX_VALUE);
        table.requireNoReferences(branchKeys, branches * Nodes.SLOTS, Integer.MAX_VALUE);
    }

    public int firstIndex() {
        int node = root;
        for (int level = height; level > 0; level--) {
            node = children[node << Nodes.SHIFT];
        }
        if (leaves == 0) {
            Guards.checkNotWithdrawn(owner);
            return -1;
        }
        return node << Nodes.SHIFT;
    }

    public int lastGap() {
        int node = root;
        for (int level = height; level > 0; level--) {
            node = children[(node << Nodes.SHIFT) + count(level, node) - 1];
        }
        if (leaves == 0) {
            Guards.checkNotWithdrawn(owner);
            return 0;
        }
        return runEnd(node << Nodes.SHIFT);
    }

    public int indexAtGap(int gap) {
        if (leaves == 0) {
            return -1;
        }
        int links = (gap >> Nodes.SHIFT) * LINKS;
        if ((gap & Nodes.MOST) < leafLinks[links + COUNT]) {
            return gap;
        }
        return Math.max(leafLinks[links + NEXT] << Nodes.SHIFT, -1);
    }

    public int indexBefore(int gap) {
        if ((gap & Nodes.MOST) > 0) {
            return gap - 1;
        }
        int previous = leaves == 0 ? -1 : leafLinks[(gap >> Nodes.SHIFT) * LINKS + PREVIOUS];
        return previous < 0 ? -1 : runEnd(previous << Nodes.SHIFT) - 1;
    }

    public int runEnd(int index) {
        return (index & -Nodes.SLOTS) + count(0, index >> Nodes.SHIFT);
    }

    public int rankOf(int index) {
        int rank = index & Nodes.MOST;
        int node = index >> Nodes.SHIFT;
        for (int level = 0; level < height; level++) {
            int parent = links(level)[node * LINKS + PARENT];
            for (int slot = parent << Nodes.SHIFT; children[slot] != node; slot++) {
                rank += total(level, children[slot]);
            }
            node = parent;
        }
        return rank;
    }

    /** Returns the index of the entry that has so many before it. There is one. */
    int indexOfRank(int rank) {
        int left = rank;
        int node = root;
        for (int level = height - 1; level >= 0; level--) {
            int slot = node << Nodes.SHIFT;
            for (; left >= total(level, children[slot]); slot++) {
                left -= total(level, children[slot]);
            }
            node = children[slot];
        }
        return (node << Nodes.SHIFT) + left;
    }

    /**
     * Ends the removal of a run, and returns the index of its successor. The container has moved
     * the rest of the leaf over it, with the unused slot behind that.
     */
    public int closeRun(int index, int count) {
        int leaf = index >> Nodes.SHIFT;
        Rebalancing.shorten(this, 0, leaf, count);
        addToTotals(leaf, -count);
        if (height == 0 && count(0, leaf) == 0) {
            touchLinks(0, leaf);
            touchSlots(0, 0, Nodes.SLOTS);
            clear();
            return -1;
        }
        if (height > 0 && count(0, leaf) < Nodes.FEWEST) {
            return indexAtGap(Rebalancing.refill(this, 0, index));
        }
        if ((index & Nodes.MOST) == 0) {
            Rebalancing.announceLeast(this, 0, leaf);
        }
        return indexAtGap(index);
    }

    /**
     * Starts an insert for which there is room, and returns where the entries of the gap's leaf
     * ended. The container then moves them along, writes the key, and calls {@link #settle}.
     */
    public int lengthenAt(int gap) {
        if (leaves == 0) {
            Rebalancing.newNode(this, 0);
        }
        return lengthen(gap >> Nodes.SHIFT);
    }

    /** Does {@link #lengthenAt} for a leaf that exists. */
    public int lengthen(int leaf) {
        addToTotals(leaf, 1);
        return (leaf << Nodes.SHIFT) + leafLinks[touchedLink(0, leaf, COUNT)]++;
    }

    /** Ends an insert into a gap, and returns the index where the entry ends up. */
    public int settle(int gap) {
        int leaf = gap >> Nodes.SHIFT;
        int offset = gap & Nodes.MOST;
        if (offset == 0) {
            Rebalancing.announceLeast(this, 0, leaf);
        }
        if (leafLinks[leaf * LINKS + COUNT] < Nodes.SLOTS) {
            return gap;
        }
        int right = Rebalancing.split(this, 0, leaf);
        return offset < Nodes.FEWEST ? gap : (right << Nodes.SHIFT) + offset - Nodes.FEWEST;
    }

    /** Returns the child to descend into, given a branch's first slot past the keys to skip. */
    public int childBefore(int slot) {
        return children[Math.max(slot - 1, slot & -Nodes.SLOTS)];
    }

    int[] links(int level) {
        return level == 0 ? leafLinks : branchLinks;
    }

    Object keysAt(int level) {
        return level == 0 ? keys : branchKeys;
    }

    public int count(int level, int node) {
        return links(level)[node * LINKS + COUNT];
    }

    /** Returns the number of entries in or below a node other than the root. */
    int total(int level, int node) {
        return level == 0 ? leafLinks[node * LINKS + COUNT] : branchLinks[node * LINKS + TOTAL];
    }

    /** Adds up the totals of a branch's children. */
    int totalOfChildren(int level, int branch) {
        int first = branch << Nodes.SHIFT;
        int total = 0;
        for (int slot = first; slot < first + count(level, branch); slot++) {
            total += total(level - 1, children[slot]);
        }
        return total;
    }

    /** Moves keys, with their values or children, between slots of one level. */
    void move(int level, int from, int to, int count) {
        touchSlots(level, to, to + count);
        if (level == 0) {
            copy(keys, from, keys, to, count);
            copy(values, from, values, to, count);
        } else {
            copy(branchKeys, from, branchKeys, to, count);
            copy(children, from, children, to, count);
        }
    }

    /** Marks slots as unused, as {@link Nodes} describes. */
    void blank(int level, int from, int to) {
        touchSlots(level, from, to);
        Object nodeKeys = keysAt(level);
        if (nodeKeys instanceof long[] longs) {
            Arrays.fill(longs, from, to, Long.MAX_VALUE);
        } else if (nodeKeys instanceof int[] ints) {
            Arrays.fill(ints, from, to, Integer.MAX_VALUE);
        } else {
            dropReferences(nodeKeys, from, to);
        }
        if (level == 0) {
            dropReferences(values, from, to);
        }
    }

    private void addToTotals(int leaf, int entries) {
        int branch = leafLinks[leaf * LINKS + PARENT];
        for (int level = height; level > 1; level--) {
            branchLinks[touchedLink(1, branch, TOTAL)] += entries;
            branch = branchLinks[branch * LINKS + PARENT];
        }
    }

    /** Returns the number of nodes in a subtree. */
    private int validateNode(OrderedTable<?> table, int level, int node, int parent) {
        int first = node << Nodes.SHIFT;
        int count = count(level, node);
        int fewest = parent >= 0 ? Nodes.FEWEST : Math.min(level + 1, 2);
        Guards.require(
                table, count >= fewest && count <= Nodes.MOST, "a node is too full or too empty");
        Guards.require(
                table,
                links(level)[node * LINKS + PARENT] == parent,
                "a node has the wrong parent");
        for (int slot = first + count; slot < first + Nodes.SLOTS; slot++) {
            Guards.require(table, isBlank(keysAt(level), slot), "an unused slot holds a key");
        }
        if (level == 0) {
            table.requireNoReferences(values, first + count, first + Nodes.SLOTS);
            return 1;
        }
        Guards.require(
                table, branchLinks[node * LINKS + LEVEL] == level, "a branch has the wrong level");
        int nodes = 1;
        for (int slot = first; slot < first + count; slot++) {
            int child = children[slot];
            Guards.require(
                    table,
                    sameKey(branchKeys, slot, keysAt(level - 1), child << Nodes.SHIFT),
                    "a branch's key is not its child's least");
            nodes += validateNode(table, level - 1, child, node);
        }
        Guards.require(
                table,
                parent < 0 || total(level, node) == totalOfChildren(level, node),
                "a branch has the wrong total");
        return nodes;
    }

    private static boolean isBlank(Object keys, int slot) {
        if (keys instanceof long[] longs) {
            return longs[slot] == Long.MAX_VALUE;
        }
        return keys instanceof int[] ints
                ? ints[slot] == Integer.MAX_VALUE
                : ((Object[]) keys)[slot] == null;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean sameKey(Object keys, int slot, Object others, int otherSlot) {
        if (keys instanceof long[] longs) {
            return longs[slot] == ((long[]) others)[otherSlot];
        }
        return keys instanceof int[] ints
                ? ints[slot] == ((int[]) others)[otherSlot]
                : ((Object[]) keys)[slot] == ((Object[]) others)[otherSlot];
    }

    private static int elementBytes(@Nullable Object array) {
        if (array == null) {
            return 0;
        }
        return array instanceof long[] ? Long.BYTES : Integer.BYTES;
    }

    private static int leafSlots(int capacity) {
        return Nodes.leavesFor(capacity) * Nodes.SLOTS;
    }

    private static int branchSlots(int capacity) {
        return Nodes.branchesFor(capacity) * Nodes.SLOTS;
    }
}
