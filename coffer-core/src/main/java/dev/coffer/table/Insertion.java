package dev.coffer.table;

import dev.coffer.internal.table.Placement;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way into a table, from {@link Table#stage}. A table stages one row at a time, so
 * insert or {@link #cancel} a row before staging the next. Using this afterwards throws. A column
 * that is given no value gets zero or null.
 */
public final class Insertion extends RowValues<Insertion> {
    private final StagedRow staged;

    Insertion(StagedRow staged) {
        this.staged = staged;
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
        staged.end(this);
        try {
            return staged.table.insert(staged);
        } finally {
            staged.reset();
        }
    }

    /** Gives the row up. Unlike staging another over it, that makes no garbage. */
    public void cancel() {
        staged.end(this);
        staged.reset();
    }

    @Override
    Insertion with(Column column, long bits, @Nullable Object object) {
        return staged.set(this, column, bits, object);
    }

    private Insertion place(SequenceIndex sequence, Placement placement, long anchor) {
        sequence.checkBelongsTo(staged.table);
        staged.checkOpen(this);
        staged.place(sequence, placement, anchor);
        return this;
    }
}
