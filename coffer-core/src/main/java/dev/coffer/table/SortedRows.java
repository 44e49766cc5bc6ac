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

    /** With {@code tiesByArrival}, each key's rows form a queue, whose ends are worth bookmarks. */
    SortedRows(Table table, int ordinal, KeyPart[] parts, boolean unique, boolean tiesByArrival) {
        super(table, ordinal, parts, unique, false);
        this.tree =
                new RowTree(table, shape, tiesByArrival && shape.first.kind != Column.Kind.OBJECT);
    }

    /** Returns what orders rows with equal keys, or {@link #ANYWHERE} if that is their arrival. */
    abstract int tieBreakOf(int slot);

    /**
     * Returns the gap after the rows below a key and tie-break, and with {@code pastEqual} those at
     * it.
     */
    final long search(
            long bits,
            @Nullable Object probe,
            long moreBits,
            @Nullable Object more,
            int tieBreak,
            boolean pastEqual) {
        if (tree.nodes == 0) {
            return 0;
        }
        int parts = shape.partsIn(probe, more);
        long head = shape.headOf(bits, probe);
        if (shape.isPaired && (parts == 1 || head != (int) head)) {
            return gapByHead(head, pastEqual);
        }
        long prefix = shape.prefixOf(bits, probe, moreBits, more);
        if (tieBreak == ANYWHERE && shape.isExact(prefix, parts)) {
            return pastEqual ? gapPast(prefix) : gapBefore(prefix);
        }
        return gapByComparing(bits, probe, moreBits, more, tieBreak, pastEqual);
    }

    /** Compares rows in full, but only those that the prefixes cannot tell from the key. */
    private long gapByComparing(
            long bits,
            @Nullable Object probe,
            long moreBits,
            @Nullable Object more,
            int tieBreak,
            boolean pastEqual) {
        long prefix = shape.prefixOf(bits, probe, moreBits, more);
        long head = shape.headOf(bits, probe);
        int node = tree.root;
        while (true) {
            boolean isLeaf = tree.fact(node, LEVEL) == 0;
            int low = isLeaf ? 0 : 1;
            for (int high = tree.fact(node, COUNT); low < high; ) {
                int middle = (low + high) >>> 1;
                int entry = tree.entry(node, middle);
                int order =
                        isLeaf
                                ? Long.compare(
                                        LeafKeys.headAt(tree, (node << RowTree.SHIFT) + middle),
                                        head)
                                : Long.compare(tree.prefixes[entry], prefix);
                if (order == 0) {
                    order =
                            compare(
                                    isLeaf ? entry : tree.fact(entry, FIRST_SLOT),
                                    bits,
                                    probe,
                                    moreBits,
                                    more,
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
    final int slotAbove(
            long bits,
            @Nullable Object probe,
            long moreBits,
            @Nullable Object more,
            int tieBreak,
            boolean inclusive) {
        checkLookUp(probe, more);
        long gap = search(bits, probe, moreBits, more, tieBreak, !inclusive);
        return tree.nodes == 0 ? NONE : tree.from(leafOf(gap), (int) gap);
    }

    /** Returns the last row before a key, or with {@code inclusive} at it, or NONE. */
    final int slotBelow(
            long bits,
            @Nullable Object probe,
            long moreBits,
            @Nullable Object more,
            int tieBreak,
            boolean inclusive) {
        checkLookUp(probe, more);
        long gap = search(bits, probe, moreBits, more, tieBreak, inclusive);
        return tree.nodes == 0 ? NONE : tree.before(leafOf(gap), (int) gap);
    }

    /** Returns a slot if its row has a key, else NONE. */
    final int ifKeyIs(
            int slot, long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        return slot != NONE
                        && shape.compare(table.positionOfSlot(slot), bits, probe, moreBits, more)
                                == 0
                ? slot
                : NONE;
    }

    /** Returns a slot if its row has the key of another, else NONE. */
    final int ifSameKey(int slot, int other) {
        return ifKeyIs(slot, table.positionOfSlot(other), KeyShape.ROW, 0, null);
    }

    @Override
    final int firstSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        return ifKeyIs(
                slotAbove(bits, probe, moreBits, more, ANYWHERE, true),
                bits,
                probe,
                moreBits,
                more);
    }

    @Override
    final int firstSlotOf(long key) {
        if (shape.first.kind != Column.Kind.WHOLE) {
            return super.firstSlotOf(key);
        }
        int slot = slotAbove(key, null, 0, null, ANYWHERE, true);
        return slot != NONE && shape.first.bitsAt(table.positionOfSlot(slot)) == key ? slot : NONE;
    }

    @Override
    final int lastSlot(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        return ifKeyIs(
                slotBelow(bits, probe, moreBits, more, ANYWHERE, true),
                bits,
                probe,
                moreBits,
                more);
    }

    @Override
    final int countOf(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        int first = firstSlot(bits, probe, moreBits, more);
        return first == NONE
                ? 0
                : tree.rank(slotBelow(bits, probe, moreBits, more, ANYWHERE, true), ROWS)
                        - tree.rank(first, ROWS)
                        + 1;
    }

    @Override
    final int tryLink(int slot, int position) {
        if (shape.hasObjects) {
            shape.checkOrderable(position);
        }
        int tieBreak = tieBreakOf(slot);
        long prefix = shape.prefixAt(position);
        boolean byPrefix = tieBreak == ANYWHERE && shape.isExact(prefix, shape.columns.length);
        long gap =
                tree.nodes == 0
                        ? 0
                        : byPrefix
                                ? gapPast(prefix)
                                : gapByComparing(position, KeyShape.ROW, 0, null, tieBreak, true);
        int rival =
                unique && tree.nodes > 0
                        ? ifSameKey(tree.before(leafOf(gap), (int) gap), slot)
                        : NONE;
        if (rival == NONE) {
            int at = RowTreeEdits.insert(tree, leafOf(gap), (int) gap, slot);
            if (byPrefix) {
                PrefixSearch.bookmark(tree, prefix, at);
            }
        }
        return rival;
    }

    @Override
    final long unlink(int slot) {
        return RowTreeEdits.remove(tree, slot);
    }

    @Override
    final void drop(int slot) {
        RowTreeEdits.drop(tree, slot);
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
    final void validate() {
        tree.validate(this);
        int previous = tree.first();
        for (int left = table.size() - 1; left > 0; left--) {
            int slot = tree.after(previous);
            int order =
                    compare(
                            previous,
                            table.positionOfSlot(slot),
                            KeyShape.ROW,
                            0,
                            null,
                            tieBreakOf(slot));
            require(
                    unique ? order < 0 : order <= 0,
                    "two rows are out of order, or a key was changed in place");
            previous = slot;
        }
    }

    private int compare(
            int slot,
            long bits,
            @Nullable Object probe,
            long moreBits,
            @Nullable Object more,
            int tieBreak) {
        int order = shape.compare(table.positionOfSlot(slot), bits, probe, moreBits, more);
        return order != 0 || tieBreak == ANYWHERE
                ? order
                : Integer.compare(tieBreakOf(slot), tieBreak);
    }

    /** Returns the gap after the rows whose prefix is at most a limit. */
    private long gapPast(long limit) {
        int at = PrefixSearch.lastAtMost(tree, limit);
        return at == NONE ? firstGap() : gap(at >>> RowTree.SHIFT, (at & (RowTree.MOST - 1)) + 1);
    }

    private long gapBefore(long prefix) {
        return prefix == Long.MIN_VALUE ? firstGap() : gapPast(prefix - 1);
    }

    private long firstGap() {
        return gap(tree.leaves[tree.first()], 0);
    }

    /** Searches a paired key by its first column, which a look-up may give beyond its range. */
    private long gapByHead(long head, boolean pastEqual) {
        if (head != (int) head) {
            return head < 0 ? firstGap() : gapPast(Long.MAX_VALUE);
        }
        long least = head << Integer.SIZE;
        return pastEqual ? gapPast(least | 0xffffffffL) : gapBefore(least);
    }

    private static long gap(int leaf, int offset) {
        return (long) leaf << 32 | offset;
    }

    private static int leafOf(long gap) {
        return (int) (gap >>> 32);
    }
}
