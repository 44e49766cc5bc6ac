package dev.coffer.table;

import java.util.Arrays;

/**
 * A row on its way into a table, from {@link Table#stage}. A table stages one row at a time and
 * reuses these objects, so finish a row before staging the next, and do not keep this. A column
 * that is given no value gets zero or null.
 */
public final class Insertion extends RowValues<Insertion> {
    /** By a sequence's ordinal: where the row goes, and the row or segment that says so. */
    private Placement[] placements = {};

    private long[] anchors = {};
    private boolean placed;
    private boolean open;

    Insertion(Table table) {
        super(table);
    }

    /**
     * Places the row just before another in a sequence, in that one's segment. By default it goes
     * last.
     */
    public Insertion before(SequenceIndex sequence, long row) {
        return place(sequence, Placement.BEFORE, row);
    }

    /** Places the row just after another in a sequence, in that one's segment. */
    public Insertion after(SequenceIndex sequence, long row) {
        return place(sequence, Placement.AFTER, row);
    }

    /** Places the row last in a segment of a sequence. The number of segments names a new one. */
    public Insertion atEndOf(SequenceIndex sequence, int segment) {
        return place(sequence, Placement.END_OF_SEGMENT, segment);
    }

    /**
     * Adds the row to the table and to every index, and returns its handle. If it throws, nothing
     * has changed. Either way the row is no longer staged.
     *
     * @throws KeyRejectedException if an index refuses the row's key
     */
    public long insert() {
        checkOpen();
        open = false;
        try {
            return table.insert(this);
        } finally {
            reset();
        }
    }

    Insertion open() {
        reset();
        open = true;
        return this;
    }

    boolean isOpen() {
        return open;
    }

    /** Drops a row that was staged and never inserted. */
    void abandon() {
        reset();
        open = false;
    }

    /** Links the new row into an index. */
    void link(Index index, int slot) {
        if (placed && index instanceof SequenceIndex sequence) {
            sequence.link(slot, placements[index.ordinal], anchors[index.ordinal]);
        } else {
            index.link(slot);
        }
    }

    @Override
    void checkAccepts(Column column) {
        checkOpen();
    }

    @Override
    void fit(int parts) {
        super.fit(parts);
        int had = placements.length;
        placements = Arrays.copyOf(placements, parts);
        Arrays.fill(placements, Math.min(had, parts), parts, Placement.LAST);
        anchors = Arrays.copyOf(anchors, parts);
    }

    private Insertion place(SequenceIndex sequence, Placement placement, long anchor) {
        sequence.checkBelongsTo(table);
        checkOpen();
        placements[sequence.ordinal] = placement;
        anchors[sequence.ordinal] = anchor;
        placed = true;
        return this;
    }

    private void reset() {
        forget();
        if (placed) {
            Arrays.fill(placements, Placement.LAST);
            placed = false;
        }
    }

    private void checkOpen() {
        if (!open) {
            throw new IllegalStateException(
                    table.name()
                            + " has no staged row: call stage() for each row, and finish one before"
                            + " the next");
        }
    }
}
