package dev.coffer.internal.strings;

import dev.coffer.internal.Groups;
import dev.coffer.internal.text.PackedBytes;

/**
 * An index in groups of eight slots. Each group is a control word, as {@link Groups} describes, and
 * then its eight ids, so that a tag and its id are usually in one cache line.
 */
abstract class GroupedIndex extends StringIndex {
    int groups;
    private int groupBytes;

    abstract int groupsFor(int capacity);

    /** Returns the first candidate in some lanes of a group, or in the groups probed after it. */
    abstract long search(long hash, int firstGroup, long firstLanes);

    @Override
    int cellsFor(int capacity) {
        return groupsFor(capacity) * Groups.SLOTS * (1 + idBytesFor(capacity)) + PADDING;
    }

    @Override
    final void shape(int capacity) {
        super.shape(capacity);
        groups = groupsFor(capacity);
        groupBytes = Groups.SLOTS * (1 + idBytes);
    }

    @Override
    final long first(long hash) {
        int home = scale(hash, groups);
        long lanes = Groups.matching(control(home), Groups.pattern(hash));
        return lanes != 0 ? candidateIn(home, lanes) : search(hash, home, 0);
    }

    @Override
    final long next(long hash, long candidate) {
        int slot = placeOf(candidate);
        return search(hash, slot / Groups.SLOTS, -1L << (slot << 3) << Byte.SIZE);
    }

    final long control(int group) {
        return PackedBytes.word(cells, startOf(group));
    }

    final void setControl(int group, long word) {
        PackedBytes.setWord(cells, startOf(group), word);
    }

    /** Returns the candidate in the first of some lanes. */
    final long candidateIn(int group, long lanes) {
        return candidate(Groups.firstSlot(group, lanes), idAt(idCell(group, lanes)));
    }

    /** Puts a tag and an id in the first of some lanes. */
    final void fill(int group, long lanes, long pattern, int id) {
        long word = control(group);
        long tagBits = Groups.tagBits(Groups.firstSlot(group, lanes));
        setControl(group, word ^ ((word ^ pattern) & tagBits));
        setId(idCell(group, lanes), id);
    }

    private int startOf(int group) {
        return group * groupBytes;
    }

    private int idCell(int group, long lanes) {
        return startOf(group) + Long.BYTES + (Long.numberOfTrailingZeros(lanes) >>> 3) * idBytes;
    }
}
