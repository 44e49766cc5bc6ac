package dev.coffer.ordered;

import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the trees share, such as {@link LongLongTreeMap}: a B+tree whose nodes are stretches of a
 * few flat arrays, with from 16 to 31 keys each.
 *
 * <p>A search, an insert and a removal take O(log n). A step of a walk takes constant time, and
 * removing a range costs O(log n) for each 16 entries. Counting a range, as the size of a view
 * does, takes O(log n). {@link #clear} costs at most the size.
 *
 * <p>A capacity must hold after any history, so storage allows for every node being half empty.
 * Random inserts use about three quarters of it; see {@link #usedBytes}. A growth adds a half.
 *
 * @param <C> the container's own class
 */
public abstract class BTree<C extends BTree<C>> extends OrderedTable<C> {
    /** The layout's parts are the links of leaves and branches, the children, and then these. */
    static final int BRANCH_KEYS_PART = 3;

    static final int KEYS_PART = 4;
    static final int VALUES_PART = 5;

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

    private static final int OBJECT_BYTES = 104;
    private static final int MAX_CAPACITY = (1 << 30) - 2 * Nodes.SLOTS;

    int[] leafLinks = ArrayType.INT.empty();
    int[] branchLinks = ArrayType.INT.empty();

    /**
     * For each slot of a branch, a child. The key in that slot is exactly the child's least, so no
     * removed key lingers, and branches can be split and merged as leaves are.
     */
    int[] children = ArrayType.INT.empty();

    /** Nodes in use are numbered from 0 with no holes, so that a copy or shrink takes a prefix. */
    int leaves;

    int branches;

    /** The root's level: 0 if it is a leaf. There is no root while there are no leaves. */
    int height;

    int root;

    BTree(ArrayAllocator allocator) {
        super(allocator);
    }

    static StorageLayout layoutOf(ArrayType<?> keys) {
        return StorageLayout.of(OBJECT_BYTES, MAX_CAPACITY)
                .plus(ArrayType.INT, capacity -> Nodes.leavesFor(capacity) * LINKS)
                .plus(ArrayType.INT, capacity -> Nodes.branchesFor(capacity) * LINKS)
                .plus(ArrayType.INT, BTree::branchSlots)
                .plus(keys, BTree::branchSlots)
                .plus(keys, BTree::leafSlots);
    }

    static StorageLayout layoutOf(ArrayType<?> keys, ArrayType<?> values) {
        return layoutOf(keys).plus(values, BTree::leafSlots);
    }

    /** Returns the part of {@link #storageBytes} that lies in nodes which hold something. */
    public final long usedBytes() {
        long slotBytes = elementBytes(keyArray());
        long links = LINKS * Integer.BYTES;
        return leaves * (links + Nodes.SLOTS * (slotBytes + elementBytes(valueArray())))
                + branches * (links + Nodes.SLOTS * (slotBytes + Integer.BYTES));
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> leafLinks;
            case 1 -> branchLinks;
            default -> children;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> leafLinks = (int[]) array;
            case 1 -> branchLinks = (int[]) array;
            default -> children = (int[]) array;
        }
    }

    /** The storage is already twice what full nodes need, so it grows by less than a doubling. */
    @Override
    protected final long preferredCapacity(int needed) {
        return Math.max(needed, Math.max(reserved * 3L / 2, Nodes.MOST));
    }

    @Override
    protected void clearElements() {
        dropReferences(keyArray(), 0, leaves * Nodes.SLOTS);
        dropReferences(valueArray(), 0, leaves * Nodes.SLOTS);
        dropReferences(branchKeyArray(), 0, branches * Nodes.SLOTS);
        leaves = 0;
        branches = 0;
        height = 0;
        root = 0;
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameRules(source);
        super.prepareCopy(source);
    }

    @Override
    protected void copyElements(C source) {
        leaves = source.leaves;
        branches = source.branches;
        height = source.height;
        root = source.root;
        copy(source.leafLinks, 0, leafLinks, 0, leaves * LINKS);
        copy(source.keyArray(), 0, keyArray(), 0, leaves * Nodes.SLOTS);
        copy(source.valueArray(), 0, valueArray(), 0, leaves * Nodes.SLOTS);
        copy(source.branchLinks, 0, branchLinks, 0, branches * LINKS);
        copy(source.branchKeyArray(), 0, branchKeyArray(), 0, branches * Nodes.SLOTS);
        copy(source.children, 0, children, 0, branches * Nodes.SLOTS);
    }

    @Override
    protected void swapState(C other) {
        checkSameRules(other);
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

    @Override
    protected void validateElements() {
        require((size == 0) == (leaves == 0), "the size does not match the leaves");
        if (size > 0) {
            require(validateNode(height, root, -1) == leaves + branches, "a node is lost");
        }
        requireNoReferences(keyArray(), leaves * Nodes.SLOTS, Integer.MAX_VALUE);
        requireNoReferences(valueArray(), leaves * Nodes.SLOTS, Integer.MAX_VALUE);
        requireNoReferences(branchKeyArray(), branches * Nodes.SLOTS, Integer.MAX_VALUE);
        super.validateElements();
    }

    abstract Object branchKeyArray();

    @Override
    final int firstIndex() {
        int node = root;
        for (int level = height; level > 0; level--) {
            node = children[node << Nodes.SHIFT];
        }
        return size == 0 ? -1 : node << Nodes.SHIFT;
    }

    @Override
    final int lastGap() {
        int node = root;
        for (int level = height; level > 0; level--) {
            node = children[(node << Nodes.SHIFT) + count(level, node) - 1];
        }
        return size == 0 ? 0 : runEnd(node << Nodes.SHIFT);
    }

    @Override
    final int indexAtGap(int gap) {
        if (size == 0) {
            return -1;
        }
        int links = (gap >> Nodes.SHIFT) * LINKS;
        if ((gap & Nodes.MOST) < leafLinks[links + COUNT]) {
            return gap;
        }
        return Math.max(leafLinks[links + NEXT] << Nodes.SHIFT, -1);
    }

    @Override
    final int indexBefore(int gap) {
        if ((gap & Nodes.MOST) > 0) {
            return gap - 1;
        }
        int previous = size == 0 ? -1 : leafLinks[(gap >> Nodes.SHIFT) * LINKS + PREVIOUS];
        return previous < 0 ? -1 : runEnd(previous << Nodes.SHIFT) - 1;
    }

    @Override
    final int runEnd(int index) {
        return (index & -Nodes.SLOTS) + count(0, index >> Nodes.SHIFT);
    }

    @Override
    final int rankOf(int index) {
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

    @Override
    final int removeRun(int index, int count) {
        int leaf = index >> Nodes.SHIFT;
        Rebalancing.cut(this, 0, index, count);
        addToTotals(leaf, -count);
        size -= count;
        if (size == 0) {
            clearElements();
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

    @Override
    final void build(Object keys, @Nullable Object values, int from, int count) {
        Rebalancing.build(this, keys, values, from, count);
    }

    /** Frees and returns an index for the caller to write a key into, and then {@link #settle}. */
    final int openGap(int gap) {
        makeRoomFor(1);
        if (size == 0) {
            Rebalancing.newNode(this, 0);
        }
        int behind = runEnd(gap) - gap;
        if (behind > 0) {
            move(0, gap, gap + 1, behind);
            dropReferences(valueArray(), gap, gap + 1);
        }
        return gap;
    }

    /** Counts the entry in a gap that was opened, and returns the index where it ends up. */
    final int settle(int gap) {
        int leaf = gap >> Nodes.SHIFT;
        int offset = gap & Nodes.MOST;
        addToTotals(leaf, 1);
        size++;
        changed();
        if (offset == 0) {
            Rebalancing.announceLeast(this, 0, leaf);
        }
        if (++leafLinks[leaf * LINKS + COUNT] < Nodes.SLOTS) {
            return gap;
        }
        int right = Rebalancing.split(this, 0, leaf);
        return offset < Nodes.FEWEST ? gap : (right << Nodes.SHIFT) + offset - Nodes.FEWEST;
    }

    /** Returns the child to descend into, given a branch's first slot past the keys to skip. */
    final int childBefore(int slot) {
        return children[Math.max(slot - 1, slot & -Nodes.SLOTS)];
    }

    final int[] links(int level) {
        return level == 0 ? leafLinks : branchLinks;
    }

    final Object keysAt(int level) {
        return level == 0 ? keyArray() : branchKeyArray();
    }

    final int count(int level, int node) {
        return links(level)[node * LINKS + COUNT];
    }

    /** Returns the number of entries in or below a node other than the root. */
    final int total(int level, int node) {
        return level == 0 ? leafLinks[node * LINKS + COUNT] : branchLinks[node * LINKS + TOTAL];
    }

    /** Adds up the totals of a branch's children. */
    final int totalOfChildren(int level, int branch) {
        int first = branch << Nodes.SHIFT;
        int total = 0;
        for (int slot = first; slot < first + count(level, branch); slot++) {
            total += total(level - 1, children[slot]);
        }
        return total;
    }

    /** Moves keys, with their values or children, between slots of one level. */
    final void move(int level, int from, int to, int count) {
        if (level == 0) {
            copy(keyArray(), from, keyArray(), to, count);
            copy(valueArray(), from, valueArray(), to, count);
        } else {
            copy(branchKeyArray(), from, branchKeyArray(), to, count);
            copy(children, from, children, to, count);
        }
    }

    /** Marks slots as unused, as {@link Nodes} describes. */
    final void blank(int level, int from, int to) {
        Object keys = keysAt(level);
        if (keys instanceof long[] longs) {
            Arrays.fill(longs, from, to, Long.MAX_VALUE);
        } else if (keys instanceof int[] ints) {
            Arrays.fill(ints, from, to, Integer.MAX_VALUE);
        } else {
            dropReferences(keys, from, to);
        }
        if (level == 0) {
            dropReferences(valueArray(), from, to);
        }
    }

    private void addToTotals(int leaf, int entries) {
        int branch = leafLinks[leaf * LINKS + PARENT];
        for (int level = height; level > 1; level--) {
            branchLinks[branch * LINKS + TOTAL] += entries;
            branch = branchLinks[branch * LINKS + PARENT];
        }
    }

    /** Returns the number of nodes in a subtree. */
    private int validateNode(int level, int node, int parent) {
        int first = node << Nodes.SHIFT;
        int count = count(level, node);
        int fewest = parent >= 0 ? Nodes.FEWEST : Math.min(level + 1, 2);
        require(count >= fewest && count <= Nodes.MOST, "a node is too full or too empty");
        require(links(level)[node * LINKS + PARENT] == parent, "a node has the wrong parent");
        for (int slot = first + count; slot < first + Nodes.SLOTS; slot++) {
            require(isBlank(keysAt(level), slot), "an unused slot holds a key");
        }
        if (level == 0) {
            requireNoReferences(valueArray(), first + count, first + Nodes.SLOTS);
            return 1;
        }
        require(branchLinks[node * LINKS + LEVEL] == level, "a branch has the wrong level");
        int nodes = 1;
        for (int slot = first; slot < first + count; slot++) {
            int child = children[slot];
            require(
                    sameKey(branchKeyArray(), slot, keysAt(level - 1), child << Nodes.SHIFT),
                    "a branch's key is not its child's least");
            nodes += validateNode(level - 1, child, node);
        }
        require(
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
