package dev.coffer.table;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a B+tree of rows, and the steps through it. It knows no order: the index says where
 * each row goes. Every slot knows its leaf and every node its parent, so only a search compares
 * keys.
 *
 * <p>A leaf's entry is a slot, which may be <em>marked</em> by its sign bit. A branch's entry is a
 * node. Each node counts the rows and the marked rows under it, which gives ranks. Nodes are
 * numbered from zero, and there are no more than the table's slots could need, so a copy or a
 * shrink takes a prefix of each array. {@link RowTreeEdits} changes it.
 */
final class RowTree extends Store {
    static final int SHIFT = 5;
    static final int MOST = 1 << SHIFT;

    /** The entries of any node but the root. */
    static final int FEWEST = MOST / 2;

    static final int MARK = Integer.MIN_VALUE;

    /** The level of a node that is not in the tree. Its parent is the next such node. */
    static final int FREE = -1;

    // The facts of a node.
    static final int PARENT = 0;
    static final int COUNT = 1;
    static final int LEVEL = 2;
    static final int ROWS = 3;
    static final int MARKS = 4;
    static final int FIRST_SLOT = 5;

    /** One in a leaf whose {@link #keys} are tails, else zero. */
    static final int HOLDS_TAILS = 6;

    static final int FACTS = 7;

    // The numbers of the arrays.
    static final int ENTRIES = 0;
    static final int NODE_FACTS = 1;
    static final int PREFIXES = 2;
    static final int KEYS = 3;
    static final int LEAVES = 4;

    final Table table;

    /** Null for a sequence. */
    final @Nullable KeyShape shape;

    int[] entries = ArrayType.INT.empty();
    int[] facts = ArrayType.INT.empty();

    /** By node: {@link KeyShape#prefixAt} of its first row, so that a descent reads no rows. */
    long[] prefixes = ArrayType.LONG.empty();

    /** If {@link #hasKeys}: a part of the prefix of each row in a leaf; see {@link LeafKeys}. */
    int[] keys = ArrayType.INT.empty();

    final boolean hasKeys;

    /** As {@link KeyShape#isPaired}. */
    final boolean isPaired;

    /** Where recent searches ended; see {@link PrefixSearch}. */
    int[] bookmarks = ArrayType.INT.empty();

    private final boolean hasBookmarks;

    /** By slot. */
    int[] leaves = ArrayType.INT.empty();

    /** The nodes in the tree, and the free ones. Zero if there are no rows. */
    int nodes;

    int root;
    int firstFree = NONE;

    /**
     * The entry that a step ended at, where the next one probably starts; NONE after any change. It
     * is checked before each use, so threads that only read may race on it.
     */
    int hint = NONE;

    RowTree(Table table, @Nullable KeyShape shape, boolean hasBookmarks) {
        this.table = table;
        this.shape = shape;
        this.hasKeys = shape != null && shape.startsNarrow;
        this.isPaired = shape != null && shape.isPaired;
        this.hasBookmarks = hasBookmarks;
    }

    int fact(int node, int which) {
        return facts[node * FACTS + which];
    }

    /** Returns an entry without its mark. */
    int entry(int node, int offset) {
        return entries[(node << SHIFT) + offset] & ~MARK;
    }

    /** Returns all {@link #ROWS} or {@link #MARKS}. */
    int total(int weight) {
        return nodes == 0 ? 0 : fact(root, weight);
    }

    int first() {
        return nodes == 0 ? NONE : fact(root, FIRST_SLOT);
    }

    int last() {
        return nodes == 0 ? NONE : arriveAt(lastUnder(root));
    }

    /** Returns the index of a slot's entry. */
    int locate(int slot) {
        int guess = hint;
        if (guess != NONE && (entries[guess] & ~MARK) == slot) {
            return guess;
        }
        return (leaves[slot] << SHIFT) + offsetIn(leaves[slot], slot);
    }

    /** Returns where a node has an entry that it is known to have. */
    int offsetIn(int node, int entry) {
        int offset = 0;
        while (entry(node, offset) != entry) {
            offset++;
        }
        return offset;
    }

    /** Reads the cache lines of a leaf, so that their misses overlap. */
    int touch(int leaf) {
        int start = leaf << SHIFT;
        int read =
                entries[start]
                        + entries[start + FEWEST]
                        + entries[start + MOST - 1]
                        + fact(leaf, COUNT);
        return hasKeys ? read + keys[start] + keys[start + FEWEST] + keys[start + MOST - 1] : read;
    }

    /**
     * Writes the rows from a slot on into an array, as many as fit or remain, and returns how many.
     */
    int fetchRows(int slot, long[] into, int from, int to) {
        int filled = from;
        for (int next = slot; next != NONE && filled < to; ) {
            int at = locate(next);
            int leaf = at >>> SHIFT;
            int count = Math.min(fact(leaf, COUNT) - (at & (MOST - 1)), to - filled);
            for (int i = 0; i < count; i++) {
                into[filled + i] = table.rowOfSlot(entries[at + i] & ~MARK);
            }
            filled += count;
            next = from(leaf, (at & (MOST - 1)) + count);
        }
        return filled - from;
    }

    boolean isMarked(int slot) {
        return entries[locate(slot)] < 0;
    }

    int after(int slot) {
        int at = locate(slot);
        return from(at >>> SHIFT, (at & (MOST - 1)) + 1);
    }

    int before(int slot) {
        int at = locate(slot);
        return before(at >>> SHIFT, at & (MOST - 1));
    }

    /** Returns the first slot at or after an offset of a leaf, which may be its count; or NONE. */
    int from(int leaf, int offset) {
        if (offset < fact(leaf, COUNT)) {
            return arriveAt((leaf << SHIFT) + offset);
        }
        int under = subtreeAfter(leaf);
        if (under == NONE) {
            return NONE;
        }
        while (fact(under, LEVEL) > 0) {
            under = entry(under, 0);
        }
        return arriveAt(under << SHIFT);
    }

    /** Returns the highest node that starts with the row after a leaf, or NONE. */
    int subtreeAfter(int leaf) {
        for (int node = leaf; node != root; node = fact(node, PARENT)) {
            int parent = fact(node, PARENT);
            int next = offsetIn(parent, node) + 1;
            if (next < fact(parent, COUNT)) {
                return entry(parent, next);
            }
        }
        return NONE;
    }

    /** Returns the last slot before an offset of a leaf, or NONE. */
    int before(int leaf, int offset) {
        if (offset > 0) {
            return arriveAt((leaf << SHIFT) + offset - 1);
        }
        for (int node = leaf; node != root; node = fact(node, PARENT)) {
            int parent = fact(node, PARENT);
            int own = offsetIn(parent, node);
            if (own > 0) {
                return arriveAt(lastUnder(entry(parent, own - 1)));
            }
        }
        return NONE;
    }

    /** Returns the {@link #ROWS} or {@link #MARKS} before a slot. */
    int rank(int slot, int weight) {
        int at = locate(slot);
        return rank(at >>> SHIFT, at & (MOST - 1), weight);
    }

    int rank(int leaf, int offset, int weight) {
        int rank = weight == ROWS ? offset : weigh(leaf, 0, offset, weight);
        for (int node = leaf; node != root; node = fact(node, PARENT)) {
            int parent = fact(node, PARENT);
            for (int at = parent << SHIFT; entries[at] != node; at++) {
                rank += fact(entries[at], weight);
            }
        }
        return rank;
    }

    /** Returns the row, or the marked row, with so many before it. There must be one. */
    int select(int rank, int weight) {
        int node = root;
        int left = rank;
        while (true) {
            int offset = 0;
            for (int own = weigh(node, 0, 1, weight);
                    own <= left;
                    own = weigh(node, offset, 1, weight)) {
                left -= own;
                offset++;
            }
            if (fact(node, LEVEL) == 0) {
                return arriveAt((node << SHIFT) + offset);
            }
            node = entry(node, offset);
        }
    }

    /** Returns the {@link #ROWS} or {@link #MARKS} under some entries of a node. */
    int weigh(int node, int offset, int count, int weight) {
        boolean isLeaf = fact(node, LEVEL) == 0;
        int sum = 0;
        for (int at = (node << SHIFT) + offset, end = at + count; at < end; at++) {
            sum += !isLeaf ? fact(entries[at], weight) : weight == ROWS ? 1 : entries[at] >>> 31;
        }
        return sum;
    }

    void validate(Index index) {
        index.require(
                total(ROWS) == table.size() && nodes <= mostNodes(table.slotsUsed()),
                "a row is missing");
        int unlisted = 0;
        for (int node = 0; node < nodes; node++) {
            if (fact(node, LEVEL) == FREE) {
                unlisted++;
            } else {
                validate(index, node);
            }
        }
        for (int node = firstFree; node != NONE; node = fact(node, PARENT)) {
            index.require(--unlisted >= 0 && fact(node, LEVEL) == FREE, "a node in use is free");
        }
        index.require(unlisted == 0, "a free node is lost");
    }

    private void validate(Index index, int node) {
        int count = fact(node, COUNT);
        boolean isLeaf = fact(node, LEVEL) == 0;
        index.require(
                count <= MOST && count >= (node != root ? FEWEST : isLeaf ? 1 : 2),
                "a node is too small");
        index.require(
                fact(node, ROWS) == weigh(node, 0, count, ROWS)
                        && fact(node, MARKS) == weigh(node, 0, count, MARKS),
                "a node's counts are wrong");
        int first = isLeaf ? entry(node, 0) : fact(entry(node, 0), FIRST_SLOT);
        index.require(
                fact(node, FIRST_SLOT) == first && prefixes[node] == prefixOf(first),
                "a node's first key is stale");
        for (int offset = 0; offset < count; offset++) {
            index.require(holds(node, entry(node, offset)), "an entry and its node disagree");
            index.require(!isLeaf || hasFreshKey((node << SHIFT) + offset), "a key is stale");
        }
    }

    /** Returns an index of an array, at which a write follows. */
    int touched(int number, int index) {
        return Guards.touched(table, firstArray + number, index);
    }

    void touch(int number, int from, int to) {
        Guards.touchRange(table, firstArray + number, from, to);
    }

    @Override
    void passScalars(Scalars scalars) {
        nodes = scalars.pass(nodes);
        root = scalars.pass(root);
        firstFree = scalars.pass(firstFree);
        hint = scalars.isRestoring() ? NONE : hint;
    }

    /** Each node has one block of positions. */
    @Override
    int positions(int number) {
        return number == ENTRIES ? mostNodes(table.capacity()) << Logging.BLOCK_SHIFT : 0;
    }

    @Override
    int laneOf(int number) {
        return number == ENTRIES || number == NODE_FACTS ? ENTRIES : Logging.NOWHERE;
    }

    @Override
    int positionOf(int number, int index) {
        return (number == ENTRIES ? index >>> SHIFT : index / FACTS) << Logging.BLOCK_SHIFT;
    }

    /** The last row of the leaf before is paired with this leaf's first. */
    @Override
    int dependentOf(int position) {
        int node = position >>> Logging.BLOCK_SHIFT;
        int previous = node < nodes && fact(node, LEVEL) == 0 ? before(node, 0) : NONE;
        return previous == NONE ? Logging.NOWHERE : leaves[previous] << Logging.BLOCK_SHIFT;
    }

    /** Pairs each row with the next, which gives the order whatever the shape of the tree. */
    @Override
    long sumOf(int number, int from, int to) {
        long sum = 0;
        int end = number == ENTRIES ? Math.min(nodes, to >>> Logging.BLOCK_SHIFT) : 0;
        for (int node = from >>> Logging.BLOCK_SHIFT; node < end; node++) {
            int count = fact(node, LEVEL) == 0 ? fact(node, COUNT) : 0;
            for (int offset = 0; offset < count; offset++) {
                int following = offset + 1 < count ? entry(node, offset + 1) : from(node, count);
                sum += Logging.term(entries[(node << SHIFT) + offset], following);
            }
        }
        return sum;
    }

    long headOf(int slot) {
        return shape == null ? 0 : shape.headAt(table.positionOfSlot(slot));
    }

    long prefixOf(int slot) {
        return shape == null ? 0 : shape.prefixAt(table.positionOfSlot(slot));
    }

    @Override
    StorageLayout extend(StorageLayout layout) {
        return layout.plus(ArrayType.INT, capacity -> mostNodes(capacity) << SHIFT)
                .plus(ArrayType.INT, capacity -> mostNodes(capacity) * FACTS)
                .plus(ArrayType.LONG, RowTree::mostNodes)
                .plus(ArrayType.INT, capacity -> hasKeys ? mostNodes(capacity) << SHIFT : 0)
                .plus(ArrayType.INT, capacity -> capacity)
                .plus(
                        ArrayType.INT,
                        capacity -> hasBookmarks ? PrefixSearch.bookmarksFor(capacity) : 0);
    }

    @Override
    Object array(int number) {
        return switch (number) {
            case ENTRIES -> entries;
            case NODE_FACTS -> facts;
            case PREFIXES -> prefixes;
            case KEYS -> keys;
            case LEAVES -> leaves;
            default -> bookmarks;
        };
    }

    @Override
    void setArray(int number, Object array) {
        switch (number) {
            case ENTRIES -> entries = (int[]) array;
            case NODE_FACTS -> facts = (int[]) array;
            case PREFIXES -> prefixes = (long[]) array;
            case KEYS -> keys = (int[]) array;
            case LEAVES -> leaves = (int[]) array;
            default -> bookmarks = (int[]) array;
        }
    }

    @Override
    void forgetRows() {
        nodes = 0;
        firstFree = NONE;
        hint = NONE;
    }

    @Override
    void arrange(int capacity) {
        RowTreeEdits.compact(this);
    }

    @Override
    void copyState(Store source) {
        RowTree that = (RowTree) source;
        nodes = that.nodes;
        root = that.root;
        firstFree = that.firstFree;
        System.arraycopy(that.entries, 0, entries, 0, nodes << SHIFT);
        System.arraycopy(that.keys, 0, keys, 0, hasKeys ? nodes << SHIFT : 0);
        System.arraycopy(that.facts, 0, facts, 0, nodes * FACTS);
        System.arraycopy(that.prefixes, 0, prefixes, 0, nodes);
        System.arraycopy(that.leaves, 0, leaves, 0, that.table.slotsUsed());
    }

    @Override
    void swapState(Store other) {
        RowTree that = (RowTree) other;
        int myNodes = nodes;
        int myRoot = root;
        int myFirstFree = firstFree;
        firstFree = that.firstFree;
        that.firstFree = myFirstFree;
        nodes = that.nodes;
        root = that.root;
        that.nodes = myNodes;
        that.root = myRoot;
        hint = NONE;
        that.hint = NONE;
    }

    /** A capacity must hold after any history, so this allows for every node being half empty. */
    private static int mostNodes(int rows) {
        int total = 0;
        int level = rows;
        do {
            level = Math.max(level / FEWEST, 1);
            total += level;
        } while (level > 1);
        return total;
    }

    private boolean holds(int node, int entry) {
        return fact(node, LEVEL) == 0
                ? leaves[entry] == node && table.positionOfSlot(entry) < table.size()
                : fact(entry, PARENT) == node && fact(entry, LEVEL) == fact(node, LEVEL) - 1;
    }

    private boolean hasFreshKey(int at) {
        int slot = entries[at] & ~MARK;
        return LeafKeys.headAt(this, at) == headOf(slot)
                && LeafKeys.prefixAt(this, at) == prefixOf(slot);
    }

    private int lastUnder(int top) {
        int node = top;
        while (fact(node, LEVEL) > 0) {
            node = entry(node, fact(node, COUNT) - 1);
        }
        return (node << SHIFT) + fact(node, COUNT) - 1;
    }

    private int arriveAt(int at) {
        hint = at;
        return entries[at] & ~MARK;
    }
}
