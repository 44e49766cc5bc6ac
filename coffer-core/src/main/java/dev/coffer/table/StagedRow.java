package dev.coffer.table;

import dev.coffer.internal.table.Placement;
import java.util.Arrays;

/** The values of a table's open {@link Insertion}, and where its row goes in each sequence. */
final class StagedRow extends Draft<Insertion> {
    /** By a sequence's ordinal: where the row goes, and the row or segment that says so. */
    private Placement[] placements = {};

    private long[] anchors = {};
    private boolean placed;

    StagedRow(Table table) {
        super(
                table,
                row -> new Insertion((StagedRow) row),
                " has no staged row of this Insertion: call stage() for each row, and finish one"
                        + " before the next");
    }

    void place(SequenceIndex sequence, Placement placement, long anchor) {
        placements[sequence.ordinal] = placement;
        anchors[sequence.ordinal] = anchor;
        placed = true;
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
    void fit(int parts) {
        super.fit(parts);
        int had = placements.length;
        placements = Arrays.copyOf(placements, parts);
        Arrays.fill(placements, Math.min(had, parts), parts, Placement.LAST);
        anchors = Arrays.copyOf(anchors, parts);
    }

    @Override
    void reset() {
        super.reset();
        if (placed) {
            Arrays.fill(placements, Placement.LAST);
            placed = false;
        }
    }
}
