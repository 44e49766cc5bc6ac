package dev.coffer.internal.ordered;

import dev.coffer.internal.storage.Guards;
import java.util.Arrays;

/**
 * Notes which entries a view is to remove from a sorted vector, and removes them in one pass when
 * it is closed. Until then nothing moves, so the user's code may read the vector.
 */
final class Removals implements AutoCloseable {
    private final OrderedTable<?> vector;
    private final int seen;

    /** Each range of indexes has its start in the high half, so they sort by that. */
    private long[] ranges = new long[4];

    private int count;

    Removals(OrderedTable<?> vector) {
        this.vector = vector;
        this.seen = Guards.stampOf(vector);
    }

    /** Notes a range. Two ranges may be the same, but do not otherwise overlap. */
    void add(int from, int to) {
        Guards.checkStamp(vector, seen);
        if (count == ranges.length) {
            ranges = Arrays.copyOf(ranges, 2 * count);
        }
        ranges[count++] = (long) from << Integer.SIZE | to;
    }

    /** Notes the entry at an index, unless that is -1, and those behind it with the same key. */
    void addKeyAt(int index) {
        if (index >= 0) {
            int past =
                    vector.keepsEqualKeys() ? vector.gapOfBoxed(vector.boxedKey(index), true) : 0;
            add(index, Math.max(past, index + 1));
        }
    }

    /** Removes what was noted, or throws if a change has made the indexes meaningless. */
    @Override
    public void close() {
        Guards.checkStamp(vector, seen);
        if (count == 0) {
            return;
        }
        Arrays.sort(ranges, 0, count);
        int kept = vector.head;
        int tested = kept;
        vector.seal();
        for (int range = 0; range < count; range++) {
            int from = (int) (ranges[range] >>> Integer.SIZE);
            if (from >= tested) {
                SortedVector.move(vector, tested, kept, from - tested);
                kept += from - tested;
                tested = (int) ranges[range];
            }
        }
        SortedVector.finishFiltering(vector, kept, tested);
    }
}
