package dev.coffer.internal;

/**
 * Finds a pattern in time linear in the two lengths, with no table and with no test but equality,
 * by the method of Galil and Seiferas.
 *
 * <p>A plain search is faster on ordinary input, but takes the product of the lengths on repetitive
 * input. So it starts with {@linkplain #creditFor some credit}, gains {@link #CREDIT_PER_PLACE} at
 * each place that it tries, pays for each element that matched in vain, and comes here once in
 * debt.
 *
 * <p>A <em>period</em> here is the length of a block that the pattern starts with four times in a
 * row. After a mismatch, a pattern with no period can move on by a quarter of what had matched. So
 * can one with a single period, unless the match was just as long as the repetition. Every pattern
 * is a short head, which is checked last, and a tail with at most one period.
 */
public final class LinearSearch {
    public static final int CREDIT_PER_PLACE = 8;

    private static final int REPEATS = 4;
    private static final int NO_REACH = -1;

    /** Compares an element of one sequence with one of another. It must capture nothing. */
    @FunctionalInterface
    public interface Equality<A, B> {
        boolean test(A one, int index, B other, int otherIndex);
    }

    private LinearSearch() {}

    public static long creditFor(int length) {
        return 4L * length;
    }

    /** Packs {@code [from..to)} for {@link #first} and {@link #last}. */
    public static long range(int from, int to) {
        return run(from, to - from);
    }

    /** Returns the first index where a part of a pattern, not empty, lies within a range, or -1. */
    public static <T, P> int first(
            T text,
            long range,
            P pattern,
            long part,
            Equality<T, P> across,
            Equality<P, P> within) {
        int distance = search(text, range, pattern, part, across, within);
        return distance < 0 ? -1 : indexAt(range, distance);
    }

    /** Returns the last such index, by reading both sequences backward. */
    public static <T, P> int last(
            T text,
            long range,
            P pattern,
            long part,
            Equality<T, P> across,
            Equality<P, P> within) {
        long backward = reversed(range);
        int distance = search(text, backward, pattern, reversed(part), across, within);
        return distance < 0 ? -1 : indexAt(backward, distance + lengthOf(part) - 1);
    }

    /** Returns how far along its run the text matches, or -1. */
    private static <T, P> int search(
            T text, long run, P pattern, long part, Equality<T, P> across, Equality<P, P> within) {
        long tail = tailOf(pattern, part, within);
        int length = lengthOf(tail);
        int head = lengthOf(part) - length;
        int period = periodOf(pattern, tail, 1, 0, NO_REACH, within);
        int reach = reachOf(pattern, tail, period, within);
        int matched = 0;
        for (int distance = 0; distance <= lengthOf(run) - lengthOf(part); ) {
            matched =
                    extend(
                            text,
                            skip(run, distance + head),
                            pattern,
                            tail,
                            matched,
                            length,
                            across);
            if (matched == length
                    && extend(text, skip(run, distance), pattern, part, 0, head, across) == head) {
                return distance;
            }
            distance += matched == reach ? period : matched / REPEATS + 1;
            matched = matched == reach ? matched - period : 0;
        }
        return -1;
    }

    /** Drops blocks from the start of a run until it has at most one period. */
    private static <P> long tailOf(P pattern, long run, Equality<P, P> same) {
        long tail = run;
        int period = periodOf(pattern, tail, 1, 0, NO_REACH, same);
        while (period > 0) {
            int reach = reachOf(pattern, tail, period, same);
            int second = periodOf(pattern, tail, reach - period, period, reach, same);
            if (second == 0) {
                break;
            }
            // Dropping a block never makes the shortest period shorter.
            while (period > 0 && period < second) {
                tail = skip(tail, period);
                period = periodOf(pattern, tail, period, 0, NO_REACH, same);
            }
        }
        return tail;
    }

    /**
     * Returns the shortest period from a least one on, or zero.
     *
     * @param known the only period below the least, or zero
     */
    private static <P> int periodOf(
            P pattern, long run, int least, int known, int reach, Equality<P, P> same) {
        int matched = 0;
        for (int period = least; period <= lengthOf(run) / REPEATS; ) {
            int needed = (REPEATS - 1) * period;
            matched = extend(pattern, skip(run, period), pattern, run, matched, needed, same);
            if (matched == needed) {
                return period;
            }
            period += matched == reach ? known : matched / REPEATS + 1;
            matched = matched == reach ? matched - known : 0;
        }
        return 0;
    }

    /** Returns for how many elements a period goes on. */
    private static <P> int reachOf(P pattern, long run, int period, Equality<P, P> same) {
        if (period == 0) {
            return NO_REACH;
        }
        long rest = skip(run, period);
        return period + extend(pattern, rest, pattern, run, 0, lengthOf(rest), same);
    }

    /** Returns how many elements match, up to a limit, given that so many are known to. */
    private static <A, B> int extend(
            A one, long run, B other, long otherRun, int known, int limit, Equality<A, B> same) {
        int matched = known;
        while (matched < limit
                && same.test(one, indexAt(run, matched), other, indexAt(otherRun, matched))) {
            matched++;
        }
        return matched;
    }

    /** A run is its first index and its length, which is negative if the indexes fall. */
    private static long run(int first, int signedLength) {
        return (long) first << Integer.SIZE | Integer.toUnsignedLong(signedLength);
    }

    private static int lengthOf(long run) {
        return Math.abs((int) run);
    }

    private static int indexAt(long run, int distance) {
        return (int) (run >> Integer.SIZE) + Integer.signum((int) run) * distance;
    }

    private static long skip(long run, int count) {
        return run(indexAt(run, count), Integer.signum((int) run) * (lengthOf(run) - count));
    }

    private static long reversed(long run) {
        return run(indexAt(run, lengthOf(run) - 1), -(int) run);
    }
}
