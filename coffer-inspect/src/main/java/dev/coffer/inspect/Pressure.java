package dev.coffer.inspect;

import dev.coffer.inspect.MemoryTimeline.Point;
import dev.coffer.inspect.MemoryTimeline.Series;
import dev.coffer.memory.BudgetState;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How near a budget is to the limit that it has now, whatever limits it had before.
 *
 * @param highest the most bytes that it is known to have held within that limit, or its bytes if
 *     those are more. A peak above the limit was reached under an earlier one
 * @param refusals those that it counted itself, and no budget below it
 * @param near whether the highest is near the limit
 */
record Pressure(long bytes, long highest, @Nullable Long limit, long refusals, boolean near) {
    static final Comparator<Pressure> WORST_FIRST =
            Comparator.comparing((Pressure pressure) -> pressure.refusals > 0)
                    .thenComparingDouble(pressure -> pressure.near ? pressure.share() : 0)
                    .reversed();

    private static final double NEAR = 0.9;

    /** Returns that of each budget by its path, in tree order. */
    static Map<String, Pressure> of(MemorySnapshot snapshot, List<Series> timeline) {
        Map<String, List<Point>> points = new HashMap<>();
        timeline.forEach(series -> points.put(series.path(), series.points()));
        Map<String, Long> refusals = ownRefusals(snapshot);
        Map<String, Pressure> pressures = new LinkedHashMap<>();
        for (BudgetState budget : snapshot.budgets()) {
            Long limit = budget.limit();
            long highest =
                    limit == null || budget.peakBytes() <= limit
                            ? budget.peakBytes()
                            : highestWithin(limit, points.getOrDefault(budget.path(), List.of()));
            pressures.put(
                    budget.path(),
                    of(budget.bytes(), highest, limit, refusals.getOrDefault(budget.path(), 0L)));
        }
        return pressures;
    }

    /** Returns that of a budget that has left the tree, as it was last seen. */
    static Pressure lastOf(Series series) {
        Point last = series.points().get(series.points().size() - 1);
        Long limit = last.limit();
        return of(
                last.bytes(),
                limit == null ? series.peakBytes() : highestWithin(limit, series.points()),
                limit,
                series.points().stream().mapToLong(Point::refusalCount).sum());
    }

    static boolean isNear(long bytes, long limit) {
        return bytes > 0 && bytes >= NEAR * limit;
    }

    boolean isAlarming() {
        return near || refusals > 0;
    }

    private double share() {
        return limit == null ? 0 : (double) highest / Math.max(limit, 1);
    }

    private static Pressure of(long bytes, long peak, @Nullable Long limit, long refusals) {
        long highest = Math.max(bytes, peak);
        return new Pressure(
                bytes, highest, limit, refusals, limit != null && isNear(highest, limit));
    }

    private static long highestWithin(long limit, List<Point> points) {
        return points.stream()
                .filter(point -> Objects.equals(point.limit(), limit) && point.bytes() <= limit)
                .mapToLong(Point::bytes)
                .max()
                .orElse(0);
    }

    private static Map<String, Long> ownRefusals(MemorySnapshot snapshot) {
        Map<String, Long> refusals = new HashMap<>();
        Deque<String> ancestors = new ArrayDeque<>();
        for (BudgetState budget : snapshot.budgets()) {
            while (ancestors.size() > budget.depth()) {
                ancestors.pop();
            }
            if (!ancestors.isEmpty()) {
                refusals.merge(
                        ancestors.getFirst(),
                        budget.refusalCount(),
                        (own, below) -> Math.max(own - below, 0));
            }
            refusals.put(budget.path(), budget.refusalCount());
            ancestors.push(budget.path());
        }
        return refusals;
    }
}
