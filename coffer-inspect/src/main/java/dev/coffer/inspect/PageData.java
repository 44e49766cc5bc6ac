package dev.coffer.inspect;

import dev.coffer.inspect.MemoryTimeline.Point;
import dev.coffer.inspect.MemoryTimeline.Series;
import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BudgetState;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's scripts draw. Every list is bounded here, so the page stays small whatever
 * the program, and every name is {@link Printable}.
 */
record PageData(
        String title,
        long unusedBytes,
        long unreleasedBytes,
        Opening opening,
        Tile treemap,
        boolean treemapHidesDetail,
        Excerpt<BudgetRow> budgets,
        @Nullable Timeline timeline,
        Excerpt<Row<HolderRow>> slack,
        Excerpt<Row<AdviceRow>> advice,
        Excerpt<Row<BlockMap>> heaps,
        Excerpt<Row<LeakRow>> leaks,
        Excerpt<Row<HolderRow>> live) {
    static final int MOST_ROWS = 100;
    static final int MOST_CHARTS = 24;

    /** How many things one of the opening findings names. */
    static final int MOST_NAMED = 6;

    /** The first rows of so many in all. */
    record Excerpt<T>(List<T> rows, int total) {
        static <S, T> Excerpt<T> of(List<S> all, int most, Function<S, T> row) {
            return new Excerpt<>(all.stream().limit(most).map(row).toList(), all.size());
        }
    }

    /** The findings that the page opens with. Each list has its worst first. */
    record Opening(
            Excerpt<BudgetRow> refusing,
            Excerpt<BudgetRow> near,
            Excerpt<Row<AdviceRow>> outgrown,
            Excerpt<Row<AdviceRow>> oversized,
            long savingBytes,
            Excerpt<Row<LeakRow>> leaks) {}

    /** Something in a budget, and its figures. */
    record Row<F>(String budget, String name, String type, F figures) {
        Row {
            budget = Printable.of(budget);
            name = Printable.of(name);
            type = Printable.of(type);
        }
    }

    record BudgetRow(
            String path,
            String name,
            int depth,
            long peakBytes,
            long allocationCount,
            long freeCount,
            long refusalCount,
            Pressure pressure) {}

    record HolderRow(String kind, long count, long used, long reserved, long blocks) {}

    record AdviceRow(
            SizeAdvice.Verdict verdict,
            Urgency urgency,
            int count,
            int capacity,
            int highWaterMark,
            long spills,
            int suggested,
            long byteChange) {}

    record LeakRow(String state, long count, long bytes) {}

    /**
     * @param gone whether the snapshot lacks the budget, so that the pressure is the last sample's
     */
    record Chart(String path, List<Point> points, Pressure pressure, boolean gone) {}

    record Timeline(
            @Nullable String unit,
            long samples,
            long samplesPerPoint,
            boolean omitsBudgets,
            Excerpt<Chart> charts) {}

    private record Ranked(SizeAdvice advice, Urgency urgency) {}

    /** The pressure of each of a snapshot's budgets, and what follows from it. */
    private record Pressures(Map<String, Pressure> byPath) {
        Pressure of(String path) {
            return Objects.requireNonNull(byPath.get(path));
        }

        BudgetRow row(BudgetState budget) {
            return new BudgetRow(
                    Printable.of(budget.path()),
                    Printable.of(budget.name()),
                    budget.depth(),
                    budget.peakBytes(),
                    budget.allocationCount(),
                    budget.freeCount(),
                    budget.refusalCount(),
                    of(budget.path()));
        }

        Excerpt<BudgetRow> named(List<BudgetState> pressed, boolean refusing) {
            return Excerpt.of(
                    pressed.stream()
                            .filter(budget -> hasRefused(budget.path()) == refusing)
                            .toList(),
                    MOST_NAMED,
                    this::row);
        }

        boolean hasRefused(String path) {
            return of(path).refusals() > 0;
        }

        Ranked rank(SizeAdvice advice) {
            return new Ranked(advice, Urgency.of(advice, hasRefused(advice.budget())));
        }

        Chart chart(Series series) {
            Pressure now = byPath.get(series.path());
            return new Chart(
                    Printable.of(series.path()),
                    series.points(),
                    now == null ? Pressure.lastOf(series) : now,
                    now == null);
        }

        List<BudgetState> alarming(MemorySnapshot snapshot) {
            return snapshot.budgets().stream()
                    .filter(budget -> of(budget.path()).isAlarming())
                    .sorted(Comparator.comparing(budget -> of(budget.path()), Pressure.WORST_FIRST))
                    .toList();
        }
    }

    static PageData of(String title, MemorySnapshot snapshot, @Nullable MemoryTimeline timeline) {
        List<Series> series = timeline == null ? List.of() : timeline.series();
        Pressures pressures = new Pressures(Pressure.of(snapshot, series));
        List<BudgetState> pressed = pressures.alarming(snapshot);
        List<Ranked> advice =
                snapshot.sizeAdvice().stream()
                        .map(pressures::rank)
                        .sorted(Comparator.comparing(Ranked::urgency))
                        .toList();
        List<Ranked> oversized = with(Urgency.SHRINK, advice);
        List<HolderGroup> holders = Findings.holders(snapshot);
        List<HolderGroup> slack = Findings.largestFirst(holders, HolderGroup::unusedBytes);
        List<Findings.Leak> leaks = Findings.leaks(snapshot);
        Tile treemap = Tile.of(snapshot).folded();
        return new PageData(
                Printable.of(title),
                holders.stream().mapToLong(HolderGroup::unusedBytes).sum(),
                leaks.stream().mapToLong(leak -> leak.what().bytes()).sum(),
                new Opening(
                        pressures.named(pressed, true),
                        pressures.named(pressed, false),
                        Excerpt.of(with(Urgency.ENLARGE, advice), MOST_NAMED, PageData::row),
                        Excerpt.of(oversized, MOST_NAMED, PageData::row),
                        -oversized.stream().mapToLong(one -> one.advice.byteChange()).sum(),
                        Excerpt.of(leaks, MOST_NAMED, PageData::row)),
                treemap,
                treemap.hidesDetail(),
                new Excerpt<>(
                        Findings.budgets(snapshot, pressed, MOST_ROWS).stream()
                                .map(pressures::row)
                                .toList(),
                        snapshot.budgets().size()),
                timeline == null ? null : charts(timeline, series, pressures),
                Excerpt.of(slack, MOST_ROWS, PageData::row),
                Excerpt.of(advice, MOST_ROWS, PageData::row),
                Excerpt.of(Findings.heaps(snapshot), MOST_CHARTS, PageData::row),
                Excerpt.of(leaks, MOST_ROWS, PageData::row),
                Excerpt.of(holders, MOST_ROWS, PageData::row));
    }

    private static List<Ranked> with(Urgency urgency, List<Ranked> advice) {
        return advice.stream().filter(one -> one.urgency == urgency).toList();
    }

    /** After the top budget come those under pressure, and then the largest. */
    private static Timeline charts(MemoryTimeline timeline, List<Series> all, Pressures pressures) {
        Stream<Chart> below =
                Findings.largestFirst(all.stream().skip(1).toList(), Series::peakBytes).stream()
                        .map(pressures::chart)
                        .sorted(Comparator.comparing(Chart::pressure, Pressure.WORST_FIRST));
        List<Chart> ordered =
                Stream.concat(all.stream().limit(1).map(pressures::chart), below).toList();
        return new Timeline(
                timeline.unit().map(Printable::of).orElse(null),
                timeline.sampleCount(),
                timeline.samplesPerPoint(),
                timeline.omitsBudgets(),
                Excerpt.of(ordered, MOST_CHARTS, chart -> chart));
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

    private static Row<AdviceRow> row(Ranked ranked) {
        SizeAdvice advice = ranked.advice;
        return new Row<>(
                advice.budget(),
                advice.name(),
                advice.type(),
                new AdviceRow(
                        advice.verdict(),
                        ranked.urgency,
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
