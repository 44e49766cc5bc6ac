package dev.coffer.inspect;

import dev.coffer.inspect.MemoryTimeline.Point;
import dev.coffer.inspect.MemoryTimeline.Series;
import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BudgetState;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code page.js} draws. Every list is bounded here, so the page stays small whatever the
 * program, and every name is {@link Printable}.
 */
record PageData(
        String title,
        long unusedBytes,
        long unreleasedBytes,
        Tile treemap,
        boolean treemapHidesDetail,
        Excerpt<BudgetState> budgets,
        @Nullable Timeline timeline,
        Excerpt<Row<HolderRow>> slack,
        Excerpt<Row<AdviceRow>> advice,
        Excerpt<Row<BlockMap>> heaps,
        Excerpt<Row<LeakRow>> leaks,
        Excerpt<Row<HolderRow>> live) {
    static final int MOST_ROWS = 100;
    static final int MOST_CHARTS = 24;

    /** The first rows of so many in all. */
    record Excerpt<T>(List<T> rows, int total) {
        static <S, T> Excerpt<T> of(List<S> all, int most, Function<S, T> row) {
            return new Excerpt<>(all.stream().limit(most).map(row).toList(), all.size());
        }
    }

    /** Something in a budget, and its figures. */
    record Row<F>(String budget, String name, String type, F figures) {
        Row {
            budget = Printable.of(budget);
            name = Printable.of(name);
            type = Printable.of(type);
        }
    }

    record HolderRow(String kind, long count, long used, long reserved, long blocks) {}

    record AdviceRow(
            SizeAdvice.Verdict verdict,
            int count,
            int capacity,
            int highWaterMark,
            long spills,
            int suggested,
            long byteChange) {}

    record LeakRow(String state, long count, long bytes) {}

    record Timeline(
            long samples, long samplesPerPoint, boolean omitsBudgets, Excerpt<Series> series) {}

    static PageData of(String title, MemorySnapshot snapshot, @Nullable MemoryTimeline timeline) {
        List<HolderGroup> holders = Findings.holders(snapshot);
        List<HolderGroup> slack = Findings.largestFirst(holders, HolderGroup::unusedBytes);
        List<Findings.Leak> leaks = Findings.leaks(snapshot);
        Tile treemap = Tile.of(snapshot).folded();
        return new PageData(
                Printable.of(title),
                holders.stream().mapToLong(HolderGroup::unusedBytes).sum(),
                leaks.stream().mapToLong(leak -> leak.what().bytes()).sum(),
                treemap,
                treemap.hidesDetail(),
                new Excerpt<>(
                        Findings.budgets(snapshot, MOST_ROWS).stream().map(PageData::row).toList(),
                        snapshot.budgets().size()),
                timeline == null ? null : chart(timeline),
                Excerpt.of(slack, MOST_ROWS, PageData::row),
                Excerpt.of(snapshot.sizeAdvice(), MOST_ROWS, PageData::row),
                Excerpt.of(Findings.heaps(snapshot), MOST_CHARTS, PageData::row),
                Excerpt.of(leaks, MOST_ROWS, PageData::row),
                Excerpt.of(holders, MOST_ROWS, PageData::row));
    }

    /** After the top budget come those that refused anything, and then the largest. */
    private static Timeline chart(MemoryTimeline timeline) {
        List<Series> all = timeline.series();
        Comparator<Series> urgency =
                Comparator.comparing(PageData::hasRefusals).thenComparingLong(Series::peakBytes);
        List<Series> ordered =
                Stream.concat(
                                all.stream().limit(1),
                                all.stream().skip(1).sorted(urgency.reversed()))
                        .toList();
        return new Timeline(
                timeline.sampleCount(),
                timeline.samplesPerPoint(),
                timeline.omitsBudgets(),
                Excerpt.of(
                        ordered,
                        MOST_CHARTS,
                        series -> new Series(Printable.of(series.path()), series.points())));
    }

    private static boolean hasRefusals(Series series) {
        return series.points().stream().mapToLong(Point::refusalCount).sum() > 0;
    }

    /** The table is indented, so only the top budget needs its whole path. */
    private static BudgetState row(BudgetState budget) {
        return new BudgetState(
                Printable.of(budget.depth() == 0 ? budget.path() : budget.name()),
                budget.depth(),
                budget.bytes(),
                budget.peakBytes(),
                budget.limit(),
                budget.allocationCount(),
                budget.freeCount(),
                budget.refusalCount(),
                budget.unreleasedCount(),
                List.of(),
                List.of());
    }

    private static Row<HolderRow> row(HolderGroup group) {
        HolderGroup.Key key = group.key();
        return new Row<>(
                key.budget(),
                key.name(),
                key.type(),
                new HolderRow(
                        key.kind().name(),
                        group.count(),
                        group.usedBytes(),
                        group.reservedBytes(),
                        group.blocks()));
    }

    private static Row<AdviceRow> row(SizeAdvice advice) {
        return new Row<>(
                advice.budget(),
                advice.name(),
                advice.type(),
                new AdviceRow(
                        advice.verdict(),
                        advice.count(),
                        advice.fixedCapacity(),
                        advice.highWaterMark(),
                        advice.spillCount(),
                        advice.suggestedCapacity(),
                        advice.byteChange()));
    }

    private static Row<BlockMap> row(Findings.Heap heap) {
        return new Row<>(heap.budget(), heap.holder().name(), heap.holder().type(), heap.map());
    }

    private static Row<LeakRow> row(Findings.Leak leak) {
        return new Row<>(
                leak.budget(),
                leak.what().name(),
                leak.what().type(),
                new LeakRow(leak.what().state().name(), leak.what().count(), leak.what().bytes()));
    }
}
