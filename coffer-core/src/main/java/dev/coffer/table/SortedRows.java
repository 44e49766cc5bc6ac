package dev.coffer.table;

import static dev.coffer.table.RowTree.COUNT;
import static dev.coffer.table.RowTree.FIRST_SLOT;
import static dev.coffer.table.RowTree.LEVEL;
import static dev.coffer.table.RowTree.ROWS;

import org.jspecify.annotations.Nullable;

/**
 * What {@link OrderedIndex} and {@link GroupedIndex} share: a tree of the rows by key.
 *
 * <p>A search ends at a <em>gap</em> between two rows: a leaf in its high half, an offset in its
 * low.
 */
abstract class SortedRows extends KeyedIndex {
    /** For a search that ignores the sequence. */
    static final int ANYWHERE = -1;

    final RowTree tree;

    SortedRows(Table table, int ordinal, KeyPart[] parts, boolean unique) {
        super(table, ordinal, parts, unique, false);
        this.tree = new RowTree(table, shape);
    }

    /** Returns what orders rows with equal keys, or {@link #ANYWHERE} if that is their arrival. */
    abstract int tieBreakOf(int slot);

    /**
     * Returns the gap after the rows below a key and tie-break, and with {@code pastEqual} those at
     * it.
     */
    final long search(long bits, @Nullable Object probe, int tieBreak, boolean pastEqual) {
        if (tree.nodes == 0) {
            return 0;
        }
        long prefix = shape.prefixOf(bits, probe);
        boolean byPrefix =
                tieBreak == ANYWHERE
                        && shape.partsIn(probe) == 1
                        && shape.first.kind != Column.Kind.OBJECT;
        if (byPrefix && (pastEqual || prefix != Long.MIN_VALUE)) {
            return gapPast(pastEqual ? prefix : prefix - 1);
        }
        return gapByComparing(bits, probe, tieBreak, pastEqual);
    }

    /** Compares rows in full, but only those that the prefixes cannot tell from the key. */
    private long gapByComparing(
            long bits, @Nullable Object probe, int tieBreak, boolean pastEqual) {
        long prefix = shape.prefixOf(bits, probe);
        int node = tree.root;
        while (true) {
            boolean isLeaf = tree.fact(node, LEVEL) == 0;
            int low = isLeaf ? 0 : 1;
            for (int high = tree.fact(node, COUNT); low < high; ) {
                int middle = (low + high) >>> 1;
                int entry = tree.entry(node, middle);
                int order =
                        Long.compare(
                                isLeaf ? tree.prefixIn(node, middle) : tree.prefixes[entry],
                                prefix);
                if (order == 0) {
                    order =
                            compare(
                                    isLeaf ? entry : tree.fact(entry, FIRST_SLOT),
                                    bits,
                                    probe,
                                    tieBreak);
                }
                if (order < (pastEqual ? 1 : 0)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (isLeaf) {
                return gap(node, low);
            }
            node = tree.entry(node, low - 1);
        }
    }

    /** Returns the first row past a key, or with {@code inclusive} at it, or NONE. */
    final int slotAbove(long bits, @Nullable Object probe, int tieBreak, boolean inclusive) {
        checkLookUp(probe);
        long gap = search(bits, probe, tieBreak, !inclusive);
        return tree.nodes == 0 ? NONE : tree.from(leafOf(gap), (int) gap);
    }

    /** Returns the last row before a key, or with {@code inclusive} at it, or NONE. */
    final int slotBelow(long bits, @Nullable Object probe, int tieBreak, boolean inclusive) {
        checkLookUp(probe);
        long gap = search(bits, probe, tieBreak, inclusive);
        return tree.nodes == 0 ? NONE : tree.before(leafOf(gap), (int) gap);
    }

    /** Returns a slot if its row has a key, else NONE. */
    final int ifKeyIs(int slot, long bits, @Nullable Object probe) {
        return slot != NONE && shape.compare(table.positionOfSlot(slot), bits, probe) == 0
                ? slot
                : NONE;
    }

    /** Returns a slot if its row has the key of another, else NONE. */
    final int ifSameKey(int slot, int other) {
        return ifKeyIs(slot, table.positionOfSlot(other), KeyShape.ROW);
    }

    @Override
    final int firstSlot(long bits, @Nullable Object probe) {
        return ifKeyIs(slotAbove(bits, probe, ANYWHERE, true), bits, probe);
    }

    @Override
    final int lastSlot(long bits, @Nullable Object probe) {
        return ifKeyIs(slotBelow(bits, probe, ANYWHERE, true), bits, probe);
    }

    @Override
    final int countOf(long bits, @Nullable Object probe) {
        int first = firstSlot(bits, probe);
        return first == NONE
                ? 0
                : tree.rank(slotBelow(bits, probe, ANYWHERE, true), ROWS)
                        - tree.rank(first, ROWS)
                        + 1;
    }

    @Override
    final int tryLink(int slot, int position) {
        if (shape.hasObjects) {
            shape.checkOrderable(position);
        }
        long gap = search(position, KeyShape.ROW, tieBreakOf(slot), true);
        int rival =
                unique && tree.nodes > 0
                        ? ifSameKey(tree.before(leafOf(gap), (int) gap), slot)
                        : NONE;
        if (rival == NONE) {
            RowTreeEdits.insert(tree, leafOf(gap), (int) gap, slot);
        }
        return rival;
    }

    @Override
    final long unlink(int slot) {
        return RowTreeEdits.remove(tree, slot);
    }

    @Override
    final long touchPlace(int slot, int position) {
        return tree.touch(tree.leaves[slot]);
    }

    @Override
    final void relink(int slot, long place) {
        RowTreeEdits.insertBefore(tree, (int) place, slot);
    }

    @Override
    final RowTree structure() {
        return tree;
    }

    @Override
    final long addToChecksum(long checksum) {
        return tree.addToChecksum(checksum);
    }

    @Override
    final void validate() {
        tree.validate(this);
        int previous = tree.first();
        for (int left = table.size() - 1; left > 0; left--) {
            int slot = tree.after(previous);
            int order =
                    compare(previous, table.positionOfSlot(slot), KeyShape.ROW, tieBreakOf(slot));
            require(
                    unique ? order < 0 : order <= 0,
                    "two rows are out of order, or a key was changed in place");
            previous = slot;
        }
    }

    private int compare(int slot, long bits, @Nullable Object probe, int tieBreak) {
        int order = shape.compare(table.positionOfSlot(slot), bits, probe);
        return order != 0 || tieBreak == ANYWHERE
                ? order
                : Integer.compare(tieBreakOf(slot), tieBreak);
    }

    /** Returns the gap after the rows whose prefix is at most a limit. */
    private long gapPast(long limit) {
        int[] entries = tree.entries;
        long[] prefixes = tree.prefixes;
        int node = tree.root;
        for (int level = tree.fact(node, LEVEL); level > 0; level--) {
            int at = node << RowTree.SHIFT;
            for (int count = tree.fact(node, COUNT); count > 1; count -= count >>> 1) {
                int middle = at + (count >>> 1);
                at = prefixes[entries[middle]] <= limit ? middle : at;
            }
            node = entries[at];
        }
        if (tree.prefixes[node] > limit) {
            return gap(node, 0);
        }
        if (tree.hasKeys) {
            return gap(node, keysAtMost(node, limit));
        }
        int last = tree.fact(node, COUNT) - 1;
        int offset = narrowLeaf(node, last, narrowLeaf(node, last, 0, 6, limit), 1, limit);
        return gap(node, Math.min(offset, last) + 1);
    }

    /** Counts a leaf's keys within a limit. The first one is. */
    private int keysAtMost(int leaf, long limit) {
        int start = leaf << RowTree.SHIFT;
        int at = start;
        for (int count = tree.fact(leaf, COUNT); count > 1; count -= count >>> 1) {
            int middle = at + (count >>> 1);
            at = tree.keys[middle] <= limit ? middle : at;
        }
        return at - start + 1;
    }

    /**
     * Moves on by a step for each of five rows that is within a limit. No probe waits for another,
     * so their cache misses overlap. One past the leaf's last row reads that row again.
     */
    private int narrowLeaf(int leaf, int last, int from, int step, long limit) {
        int steps = 0;
        for (int probe = 1; probe <= 5; probe++) {
            int slot = tree.entry(leaf, Math.min(from + probe * step, last));
            steps += shape.prefixAt(table.positionOfSlot(slot)) <= limit ? 1 : 0;
        }
        return from + step * steps;
    }

    private static long gap(int leaf, int offset) {
        return (long) leaf << 32 | offset;
    }

    private static int leafOf(long gap) {
        return (int) (gap >>> 32);
    }
}
