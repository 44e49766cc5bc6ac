package dev.coffer.ordered;

/** Merges entries that were gathered, in any order, in a {@link SortedVector}'s free capacity. */
final class Batches {
    private Batches() {}

    /**
     * Applies the batch {@code [from..to)}, which the caller vacates afterwards. Between the
     * vector's entries and the batch, as many slots must be free as the batch has.
     */
    static void apply(SortedVector<?> vector, Merging.Action action, int from, int to) {
        vector.seal();
        try {
            sort(vector, from, to - from);
        } finally {
            vector.vacate(vector.end(), vector.end() + (to - from));
            vector.unseal();
        }
        Merging.applySorted(vector, action, vector, from, to);
    }

    /** Merges ever longer runs through the free slots. Equal keys keep their order. */
    private static void sort(SortedVector<?> vector, int from, int count) {
        for (int run = 1; run < count; run *= 2) {
            for (int done = 0; count - done > run; done += 2 * run) {
                mergeRuns(vector, from + done, run, Math.min(2 * run, count - done));
            }
        }
    }

    private static void mergeRuns(SortedVector<?> vector, int from, int firstLength, int length) {
        Object keys = vector.keyArray();
        int second = from + firstLength;
        if (vector.compareKeys(keys, second - 1, keys, second) <= 0) {
            return;
        }
        int first = vector.end();
        vector.move(from, first, firstLength);
        for (int target = from; target < second; target++) {
            boolean secondLeads =
                    second < from + length && vector.compareKeys(keys, second, keys, first) < 0;
            vector.move(secondLeads ? second++ : first++, target, 1);
        }
    }
}
