package dev.coffer.inspect;

import dev.coffer.inspect.MemoryDifference.BudgetChange;
import dev.coffer.inspect.MemoryDifference.Presence;
import dev.coffer.internal.TextTable;
import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BudgetState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays out a snapshot or a difference as text. */
final class TextReport {
    static final int MOST_ROWS = 100;

    private static final int DEEPEST_INDENT = 20;

    private final List<String> tables = new ArrayList<>();

    private TextReport() {}

    static String of(MemorySnapshot snapshot) {
        TextReport report = new TextReport();
        report.add(
                budgetTable(),
                Findings.budgets(snapshot, List.of(), MOST_ROWS),
                snapshot.budgets().size(),
                TextReport::budgetRow);
        report.add(
                holderTable(),
                Findings.holders(snapshot),
                group ->
                        List.of(
                                Printable.of(group.key().budget(), group.key().name()),
                                Printable.of(group.key().type()),
                                group.count(),
                                group.usedBytes(),
                                group.reservedBytes(),
                                group.chargedBytes()));
        report.add(
                new TextTable(
                        2,
                        "fixed container",
                        "verdict",
                        "count",
                        "high-water",
                        "capacity",
                        "spills",
                        "suggested"),
                snapshot.sizeAdvice(),
                advice ->
                        List.of(
                                Printable.of(advice.budget(), advice.name()),
                                word(advice.verdict()),
                                advice.count(),
                                advice.highWaterMark(),
                                advice.fixedCapacity(),
                                advice.spillCount(),
                                advice.suggestedCapacity()));
        report.add(
                new TextTable(
                        1,
                        "off-heap allocator",
                        "bytes",
                        "full",
                        "blocks",
                        "free",
                        "gaps",
                        "largest gap"),
                Findings.heaps(snapshot),
                heap ->
                        List.of(
                                Printable.of(heap.budget(), heap.holder().name()),
                                heap.map().bytes(),
                                fullness(heap.map()),
                                heap.map().blockCount(),
                                heap.map().freeBytes(),
                                heap.map().gapCount(),
                                heap.map().largestGap()));
        report.add(
                unreleasedTable(),
                Findings.leaks(snapshot),
                leak ->
                        List.of(
                                Printable.of(leak.budget(), leak.what().name()),
                                Printable.of(leak.what().type()),
                                word(leak.what().state()),
                                leak.what().count(),
                                leak.what().bytes()));
        return String.join("\n", report.tables);
    }

    static String of(MemoryDifference difference) {
        TextReport report = new TextReport();
        report.add(budgetTable(), difference.budgets(), TextReport::budgetRow);
        report.add(
                holderTable(),
                difference.holders(),
                change ->
                        List.of(
                                Printable.of(change.budget(), change.name()),
                                Printable.of(change.type()),
                                signed(change.count()),
                                signed(change.usedBytes()),
                                signed(change.reservedBytes()),
                                signed(change.chargedBytes())));
        report.add(
                unreleasedTable(),
                difference.unreleased(),
                change ->
                        List.of(
                                Printable.of(change.budget(), change.name()),
                                Printable.of(change.type()),
                                word(change.state()),
                                signed(change.count()),
                                signed(change.bytes())));
        return difference.isEmpty() ? "no change\n" : String.join("\n", report.tables);
    }

    private static TextTable budgetTable() {
        return new TextTable(
                1,
                "budget",
                "bytes",
                "peak",
                "limit",
                "allocations",
                "frees",
                "refusals",
                "unreleased");
    }

    private static TextTable holderTable() {
        return new TextTable(2, "live", "class", "count", "used", "reserved", "charged");
    }

    private static TextTable unreleasedTable() {
        return new TextTable(3, "never released", "class", "state", "count", "bytes");
    }

    private static List<?> budgetRow(BudgetState budget) {
        return List.of(
                "  ".repeat(Math.min(budget.depth(), DEEPEST_INDENT))
                        + Printable.of(budget.depth() == 0 ? budget.path() : budget.name()),
                budget.bytes(),
                budget.peakBytes(),
                limit(budget.limit()),
                budget.allocationCount(),
                budget.freeCount(),
                budget.refusalCount(),
                budget.unreleasedCount());
    }

    private static List<?> budgetRow(BudgetChange change) {
        String limit =
                limit(
                        change.presence() == Presence.REMOVED
                                ? change.limitBefore()
                                : change.limitAfter());
        boolean inBoth = change.presence() == Presence.BOTH;
        boolean limitMoved = inBoth && !Objects.equals(change.limitBefore(), change.limitAfter());
        return List.of(
                Printable.of(change.path()) + (inBoth ? "" : " (" + word(change.presence()) + ")"),
                signed(change.bytes()),
                signed(change.peakBytes()),
                limitMoved ? limit(change.limitBefore()) + " -> " + limit : limit,
                signed(change.allocationCount()),
                signed(change.freeCount()),
                signed(change.refusalCount()),
                signed(change.unreleasedCount()));
    }

    private <T> void add(TextTable table, List<T> items, Function<T, List<?>> row) {
        add(table, items, items.size(), row);
    }

    private <T> void add(TextTable table, List<T> items, int total, Function<T, List<?>> row) {
        items.stream().limit(MOST_ROWS).forEach(item -> table.add(row.apply(item).toArray()));
        if (total > MOST_ROWS) {
            tables.add(
                    String.format(
                            Locale.ROOT,
                            "%s... and %,d more; the JSON has them all\n",
                            table,
                            total - MOST_ROWS));
        } else if (total > 0) {
            tables.add(table.toString());
        }
    }

    /** Only an allocator with nothing free is 100% full, and only an empty one 0%. */
    private static String fullness(BlockMap map) {
        long used = map.bytes() - map.freeBytes();
        long percent = Math.round(100.0 * used / Math.max(map.bytes(), 1));
        if (used > 0 && percent == 0) {
            return "<1%";
        }
        return Math.min(percent, map.freeBytes() > 0 ? 99 : 100) + "%";
    }

    private static String limit(@Nullable Long bytes) {
        return bytes == null ? "none" : String.format(Locale.ROOT, "%,d", bytes);
    }

    private static String signed(long change) {
        return change == 0 ? "0" : String.format(Locale.ROOT, "%+,d", change);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
