package dev.coffer.internal.ordered;

import static dev.coffer.internal.ordered.OrderedTable.copy;

import dev.coffer.internal.storage.Guards;

/**
 * Adds, puts or removes many keys of a sorted vector in one pass, in place and with no garbage. The
 * result is that of taking the source's keys one by one.
 *
 * <p>A pass carries one gap through the arrays, and closes it however the pass ends. So a
 * comparator that throws loses no entry.
 */
public final class Merging {
    /** What is done with each key of the source. */
    public enum Action {
        ADD,
        PUT,
        REMOVE
    }

    private Merging() {}

    /** Applies a range of a source's arrays that is in the vector's order. */
    static void applySorted(
            OrderedTable<?> vector, Action action, OrderedTable<?> source, int from, int to) {
        if (action == Action.REMOVE) {
            subtract(vector, source, from, to);
            return;
        }
        int seen = Guards.stampOf(source);
        int added =
                addsEveryKey(vector, action)
                        ? to - from
                        : countAbsent(vector, source.keyArray(), from, to);
        Guards.checkStamp(source, seen);
        SortedVector.makeRoomAtEnd(vector, added);
        Guards.checkStamp(source, seen);
        merge(vector, action, source, from, to, added);
    }

    /**
     * Applies all of a source of objects in another order. To add or put, the vector must have room
     * for all of it.
     *
     * <p>The vector's free capacity is the only scratch space. Each batch is sorted in one half of
     * that, so the batches halve as keys are added and grow as they are removed.
     */
    static void applyUnsorted(OrderedTable<?> vector, Action action, OrderedTable<?> source) {
        int seen = Guards.stampOf(source);
        for (int next = source.head; next < source.end(); ) {
            boolean isPresent = vector.indexOfBoxed(source.boxedKey(next)) >= 0;
            Guards.checkStamp(source, seen);
            boolean movesEntries =
                    action == Action.REMOVE
                            ? isPresent
                            : !isPresent || addsEveryKey(vector, action);
            int room = (vector.capacity() - vector.size()) / 2;
            if (movesEntries && room > 1) {
                next = applyBatch(vector, action, source, next, room);
            } else {
                applySorted(vector, action, source, next, next + 1);
                next++;
            }
            Guards.checkStamp(source, seen);
        }
    }

    /**
     * Applies the batch {@code [from..to)}, which lies in the free capacity in any order. Half as
     * many slots must be free behind the entries. The caller vacates the batch afterwards.
     */
    public static void applyGathered(OrderedTable<?> vector, Action action, int from, int to) {
        vector.seal();
        try {
            sort(vector, from, to);
        } finally {
            SortedVector.vacate(vector, vector.end(), vector.end() + (to - from) / 2);
            vector.unseal();
        }
        applySorted(vector, action, vector, from, to);
    }

    /** Applies up to so many keys from an index of the source on, and returns the next index. */
    private static int applyBatch(
            OrderedTable<?> vector, Action action, OrderedTable<?> source, int first, int room) {
        SortedVector.pack(vector);
        int seen = Guards.stampOf(source);
        int from = vector.capacity() - room;
        int to = from;
        int next = first;
        try {
            vector.seal();
            try {
                for (; next < source.end() && to < from + room; next++) {
                    boolean counts =
                            action != Action.REMOVE
                                    || freesRoom(vector, source.keyArray(), next, next > first);
                    Guards.checkStamp(source, seen);
                    if (counts) {
                        copy(source.keyArray(), next, vector.keyArray(), to, 1);
                        copy(source.valueArray(), next, vector.valueArray(), to++, 1);
                    }
                }
            } finally {
                vector.unseal();
            }
            applyGathered(vector, action, from, to);
        } finally {
            SortedVector.vacate(vector, from, to);
        }
        return next;
    }

    /** Tells a key that is worth a place in a batch of removals: present, and no mere repeat. */
    private static boolean freesRoom(
            OrderedTable<?> vector, Object keys, int index, boolean hasPrevious) {
        if (hasPrevious && vector.compareKeys(keys, index - 1, keys, index) == 0) {
            return false;
        }
        int gap = gapFor(vector, vector.keyArray(), vector.head, vector.end(), keys, index, false);
        return gap < vector.end() && vector.compareKeys(keys, index, vector.keyArray(), gap) == 0;
    }

    /** A stable merge sort of a batch. It borrows half the batch's length behind the entries. */
    private static void sort(OrderedTable<?> vector, int from, int to) {
        int half = (to - from) / 2;
        if (half == 0) {
            return;
        }
        sort(vector, from, from + half);
        sort(vector, from + half, to);
        Object keys = vector.keyArray();
        int left = vector.end();
        int right = from + half;
        if (vector.compareKeys(keys, right - 1, keys, right) <= 0) {
            return;
        }
        SortedVector.move(vector, from, left, half);
        for (int target = from; target < right; target++) {
            boolean takesRight = right < to && vector.compareKeys(keys, right, keys, left) < 0;
            SortedVector.move(vector, takesRight ? right++ : left++, target, 1);
        }
    }

    private static int countAbsent(OrderedTable<?> vector, Object keys, int from, int to) {
        Object own = vector.keyArray();
        int end = vector.end();
        int absent = 0;
        vector.seal();
        try {
            int gap = vector.head;
            for (int index = from; index < to; index++) {
                gap = gapFor(vector, own, gap, end, keys, index, false);
                boolean isKnown =
                        (gap < end && vector.compareKeys(keys, index, own, gap) == 0)
                                || (index > from
                                        && vector.compareKeys(keys, index - 1, keys, index) == 0);
                absent += isKnown ? 0 : 1;
            }
        } finally {
            vector.unseal();
        }
        return absent;
    }

    /**
     * The first new key opens a gap for all {@code added} of them. Each goes in at the gap's far
     * end, where the search for the next key starts, so a repeat finds it.
     */
    private static void merge(
            OrderedTable<?> vector,
            Action action,
            OrderedTable<?> source,
            int from,
            int to,
            int added) {
        boolean addsEvery = addsEveryKey(vector, action);
        int seen = Guards.stampOf(source);
        Object keys = source.keyArray();
        Object own = vector.keyArray();
        int merged = vector.head;
        int rest = merged;
        int end = vector.end();
        vector.seal();
        try {
            for (int index = from; index < to; index++) {
                int gap = gapFor(vector, own, rest, end, keys, index, addsEvery);
                boolean isNew =
                        addsEvery || gap == end || vector.compareKeys(keys, index, own, gap) != 0;
                Guards.checkStamp(source, seen);
                SortedVector.move(vector, rest, merged, gap - rest);
                merged += gap - rest;
                rest = gap;
                if (isNew && merged == rest) {
                    if (end == vector.end() + added) {
                        throw contradiction(vector);
                    }
                    SortedVector.move(vector, rest, rest + added, end - rest);
                    rest += added;
                    end += added;
                }
                if (isNew) {
                    copy(keys, index, own, --rest, 1);
                }
                if (isNew || action == Action.PUT) {
                    copy(source.valueArray(), index, vector.valueArray(), rest, 1);
                }
            }
        } finally {
            SortedVector.finishMerging(vector, merged, rest, end);
        }
    }

    /** Each side skips ahead to the other's next key, so the smaller one sets the cost. */
    private static void subtract(OrderedTable<?> vector, OrderedTable<?> source, int from, int to) {
        int seen = Guards.stampOf(source);
        Object keys = source.keyArray();
        Object own = vector.keyArray();
        int kept = vector.head;
        int tested = kept;
        int end = vector.end();
        vector.seal();
        try {
            for (int index = from; index < to && tested < end; ) {
                int first = gapFor(vector, own, tested, end, keys, index, false);
                int past = gapFor(vector, own, first, end, keys, index, true);
                index = past < end ? gapFor(vector, keys, index + 1, to, own, past, false) : to;
                Guards.checkStamp(source, seen);
                SortedVector.move(vector, tested, kept, first - tested);
                kept += first - tested;
                tested = past;
            }
        } finally {
            SortedVector.finishFiltering(vector, kept, tested);
        }
    }

    /**
     * Returns the gap in a sorted range before or after the keys that equal {@code keys[index]}.
     * Its steps double until they overshoot, so it costs the logarithm of the distance covered.
     */
    private static int gapFor(
            OrderedTable<?> vector,
            Object sorted,
            int from,
            int to,
            Object keys,
            int index,
            boolean after) {
        int low = from;
        int high = to;
        while (low < high) {
            int probe = low + Math.min(low - from, (high - low) >>> 1);
            int order = vector.compareKeys(keys, index, sorted, probe);
            if (order > 0 || (order == 0 && after)) {
                low = probe + 1;
            } else {
                high = probe;
            }
        }
        return low;
    }

    private static boolean addsEveryKey(OrderedTable<?> vector, Action action) {
        return action == Action.ADD && vector.keepsEqualKeys();
    }

    private static IllegalArgumentException contradiction(OrderedTable<?> vector) {
        return new IllegalArgumentException(
                "the keys offered to "
                        + vector.name()
                        + " compare differently from one time to the next: fix the comparator, and"
                        + " change no key in place");
    }
}
