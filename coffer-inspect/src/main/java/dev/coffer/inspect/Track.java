package dev.coffer.inspect;

import dev.coffer.inspect.MemoryTimeline.Point;
import dev.coffer.inspect.MemoryTimeline.Series;
import dev.coffer.memory.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One budget's points in a {@link MemoryTimeline}. It can pass to another without allocating. */
final class Track {
    /**
     * In {@link #highs}, for a point with no sample. The higher of it and any other is the other.
     */
    private static final long ABSENT = -1;

    private final long[] highs = new long[MemoryTimeline.MAX_POINTS];
    private final long[] limits = new long[MemoryTimeline.MAX_POINTS];
    private final long[] refusals = new long[MemoryTimeline.MAX_POINTS];

    private String path = "";
    private long claim;

    // The budget's own running figures, as the last sample saw them.
    private long knownPeak;
    private long knownRefusals;

    String path() {
        return path;
    }

    /** Returns the most bytes at any point, or the largest long if any was near its limit. */
    long claim() {
        return claim;
    }

    /** Forgets everything, and follows a budget whose whole past counts as news. */
    void restart(String path) {
        this.path = path;
        claim = 0;
        knownPeak = 0;
        knownRefusals = 0;
        clearFrom(0);
    }

    /** Keeps what a budget has done so far out of the next sample. */
    void ignorePast(Budget budget) {
        knownPeak = budget.peakBytes();
        knownRefusals = budget.refusalCount();
    }

    void sample(Budget budget, int point) {
        long peak = budget.peakBytes();
        long refusalCount = budget.refusalCount();
        // A peak that has moved was reached since the last sample, however briefly.
        long high = peak == knownPeak ? budget.bytes() : peak;
        // A count that has fallen is that of a new budget with the same path.
        long refused = refusalCount < knownRefusals ? refusalCount : refusalCount - knownRefusals;
        knownPeak = peak;
        knownRefusals = refusalCount;
        long limit = budget.limit();
        claim = Pressure.isNear(high, limit) ? Long.MAX_VALUE : Math.max(claim, high);
        add(point, high, limit, refused);
    }

    /** Merges each two points into one, which empties the upper half. */
    void halve() {
        for (int point = 0; point < highs.length / 2; point++) {
            highs[point] = highs[2 * point];
            limits[point] = limits[2 * point];
            refusals[point] = refusals[2 * point];
            add(point, highs[2 * point + 1], limits[2 * point + 1], refusals[2 * point + 1]);
        }
        clearFrom(highs.length / 2);
    }

    Series toSeries(long[] startTimes, long[] endTimes) {
        List<Point> points = new ArrayList<>();
        for (int point = 0; point < highs.length; point++) {
            if (highs[point] != ABSENT) {
                points.add(
                        new Point(
                                startTimes[point],
                                endTimes[point],
                                highs[point],
                                limits[point] == Budget.UNLIMITED ? null : limits[point],
                                refusals[point]));
            }
        }
        return new Series(path, points);
    }

    /** A point keeps the limit that its highest sample had, so that the two can be compared. */
    private void add(int point, long bytes, long limit, long refused) {
        if (bytes >= highs[point]) {
            highs[point] = bytes;
            limits[point] = limit;
        }
        refusals[point] += refused;
    }

    private void clearFrom(int point) {
        Arrays.fill(highs, point, highs.length, ABSENT);
        Arrays.fill(refusals, point, refusals.length, 0);
    }
}
