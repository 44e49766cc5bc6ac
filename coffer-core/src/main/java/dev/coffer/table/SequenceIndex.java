package dev.coffer.table;

import static dev.coffer.table.RowTree.MARK;
import static dev.coffer.table.RowTree.MARKS;
import static dev.coffer.table.RowTree.ROWS;

import dev.coffer.Cursor;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.table.Placement;

/**
 * Keeps a table's rows in an order that the caller sets, from {@link Table#sequenceIndex}. A new
 * row goes last unless its {@link Insertion} says otherwise.
 *
 * <p>The sequence is cut into <em>segments</em>, such as turns, numbered from zero. Until it is cut
 * it is one. A segment is never empty: when its last row leaves, it is gone, and the later ones
 * move down by one. A row that is put beside another joins that one's segment.
 *
 * <p>Every method takes O(log n), whatever the pattern of inserts, and a step takes constant time
 * on average. A move also moves the row in each {@link GroupedIndex} over this sequence, or in
 * none. A row of capacity takes 15 bytes. Nothing allocates.
 */
public final class SequenceIndex extends Index {
    /** Each segment's first row is marked. */
    private final RowTree tree;

    SequenceIndex(Table table, int ordinal) {
        super(table, ordinal);
        this.tree = new RowTree(table, null, false);
    }

    /** Returns the cursor of the first row, or {@link Cursor#END}. */
    public long first() {
        return cursorAt(readable().first());
    }

    /** Returns the cursor of the last row, or {@link Cursor#END}. */
    public long last() {
        return cursorAt(readable().last());
    }

    /** Returns how many rows come before a row. */
    public int position(long row) {
        return readable().rank(table.slot(row), ROWS);
    }

    /** Returns the row with so many before it. */
    public long row(int position) {
        return table.rowOfSlot(readable().select(table.checkPosition(position), ROWS));
    }

    /** Returns whether a row comes before another. */
    public boolean isBefore(long row, long otherRow) {
        return position(row) < position(otherRow);
    }

    /** Moves a row to just before another. Beside itself it stays. */
    public void moveBefore(long row, long otherRow) {
        move(row, table.slot(otherRow), true);
    }

    /** Moves a row to just after another. Beside itself it stays. */
    public void moveAfter(long row, long otherRow) {
        move(row, table.slot(otherRow), false);
    }

    /** Moves a row to the start of the first segment. */
    public void moveToFront(long row) {
        move(row, tree.first(), true);
    }

    /** Moves a row to the end of the last segment. */
    public void moveToBack(long row) {
        move(row, tree.last(), false);
    }

    /**
     * Moves a row to the end of a segment, as numbered before the move. Their count names a new
     * one.
     */
    public void moveToEndOf(long row, int segment) {
        move(row, lastOrNone(segment), false);
    }

    /** Returns the number of segments, which is zero only if there are no rows. */
    public int segmentCount() {
        return readable().total(MARKS);
    }

    /** Returns the segment that a row is in. */
    public int segmentOf(long row) {
        int slot = table.slot(row);
        return readable().rank(slot, MARKS) - (tree.isMarked(slot) ? 0 : 1);
    }

    /** Returns a segment's first row. */
    public long firstRowOf(int segment) {
        return table.rowOfSlot(tree.select(checkSegment(segment, segmentCount()), MARKS));
    }

    /** Returns a segment's last row. */
    public long lastRowOf(int segment) {
        return table.rowOfSlot(lastOrNone(checkSegment(segment, segmentCount())));
    }

    /** Returns the number of rows in a segment. */
    public int sizeOf(int segment) {
        return position(lastRowOf(segment)) - position(firstRowOf(segment)) + 1;
    }

    /**
     * Returns the cursor after this one if that is in the same segment, or else {@link Cursor#END}.
     */
    public long nextInSegment(long cursor) {
        int following = after(slotAt(cursor));
        return cursorAt(following == NONE || tree.isMarked(following) ? NONE : following);
    }

    /**
     * Makes a row the first of a segment, and returns whether that is a new one. Cursors stay
     * valid.
     */
    public boolean cutBefore(long row) {
        Guards.checkWritable(table);
        int slot = table.slot(row);
        boolean cuts = !tree.isMarked(slot);
        RowTreeEdits.setMarked(tree, slot, true);
        return cuts;
    }

    /** Makes one segment of this and the next. Cursors stay valid. */
    public void joinWithNext(int segment) {
        Guards.checkWritable(table);
        checkSegment(segment, segmentCount());
        RowTreeEdits.setMarked(
                tree, tree.select(checkSegment(segment + 1, segmentCount()), MARKS), false);
    }

    int positionOfSlot(int slot) {
        return tree.rank(slot, ROWS);
    }

    @Override
    void link(int slot) {
        linkBeside(slot, tree.last(), false);
    }

    /** Adds a new row where its insertion says, or throws before the first write. */
    void link(int slot, Placement placement, long anchor) {
        switch (placement) {
            case LAST -> link(slot);
            case END_OF_SEGMENT -> linkBeside(slot, lastOrNone((int) anchor), false);
            case BEFORE, AFTER ->
                    linkBeside(slot, table.slot(anchor), placement == Placement.BEFORE);
        }
    }

    /** Adds a row beside another, or with NONE as a new last segment. */
    void linkBeside(int slot, int neighbour, boolean before) {
        if (neighbour == NONE) {
            RowTreeEdits.insertBefore(tree, NONE, slot | MARK);
        } else if (before) {
            boolean starts = tree.isMarked(neighbour);
            RowTreeEdits.setMarked(tree, neighbour, false);
            RowTreeEdits.insertBefore(tree, neighbour, starts ? slot | MARK : slot);
        } else {
            RowTreeEdits.insertAfter(tree, neighbour, slot);
        }
    }

    /** The place is the row that followed, and the marks that this one and that one had. */
    @Override
    long unlink(int slot) {
        boolean started = tree.isMarked(slot);
        int following = RowTreeEdits.remove(tree, slot);
        boolean passesMark = started && following != NONE && !tree.isMarked(following);
        if (passesMark) {
            RowTreeEdits.setMarked(tree, following, true);
        }
        return (long) following << 2 | (passesMark ? 2 : 0) | (started ? 1 : 0);
    }

    @Override
    long touchPlace(int slot, int position) {
        return tree.touch(tree.leaves[slot]);
    }

    @Override
    void relink(int slot, long place) {
        int following = (int) (place >> 2);
        if ((place & 2) != 0) {
            RowTreeEdits.setMarked(tree, following, false);
        }
        RowTreeEdits.insertBefore(tree, following, (place & 1) != 0 ? slot | MARK : slot);
    }

    @Override
    int after(int slot) {
        return tree.after(slot);
    }

    @Override
    int before(int slot) {
        return tree.before(slot);
    }

    @Override
    RowTree structure() {
        return tree;
    }

    @Override
    int fetchRows(int first, long[] rows, int from, int to) {
        return tree.fetchRows(first, rows, from, to);
    }

    @Override
    String describe() {
        return "sequence index";
    }

    @Override
    boolean isLike(TablePart other) {
        return other instanceof SequenceIndex;
    }

    @Override
    TablePart twinFor(Table other, Schema soFar) {
        return new SequenceIndex(other, ordinal);
    }

    @Override
    void validate() {
        tree.validate(this);
        require(table.isEmpty() || tree.isMarked(tree.first()), "the first row is in no segment");
    }

    /**
     * Returns whether another table's sequence has the same rows in the same order and segments.
     */
    boolean hasSameOrder(SequenceIndex other) {
        int theirs = other.tree.first();
        for (int slot = tree.first();
                slot != NONE;
                slot = after(slot), theirs = other.after(theirs)) {
            if (table.rowOfSlot(slot) != other.table.rowOfSlot(theirs)
                    || tree.isMarked(slot) != other.tree.isMarked(theirs)) {
                return false;
            }
        }
        return true;
    }

    private void move(long row, int neighbour, boolean before) {
        Guards.checkWritable(table);
        int slot = table.slot(row);
        if (slot != neighbour) {
            table.edits.move(this, slot, neighbour, before);
        }
    }

    /** Returns a segment's last slot, or NONE for the number that a new segment would have. */
    private int lastOrNone(int segment) {
        int count = tree.total(MARKS);
        if (segment == count) {
            return NONE;
        }
        return checkSegment(segment, count) == count - 1
                ? tree.last()
                : before(tree.select(segment + 1, MARKS));
    }

    private int checkSegment(int segment, int count) {
        if (segment < 0 || segment >= count) {
            throw new IndexOutOfBoundsException(
                    this
                            + " has "
                            + count
                            + " segments, and so none numbered "
                            + segment
                            + "; a segment is never empty");
        }
        return segment;
    }

    private RowTree readable() {
        table.checkIndexesReadable();
        return tree;
    }
}
