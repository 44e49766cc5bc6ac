package dev.coffer.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays out {@link Budget#report()}. */
final class BudgetReport {
    private final List<List<String>> budgets = new ArrayList<>();
    private final List<List<String>> fixed = new ArrayList<>();

    private BudgetReport() {
        budgets.add(
                List.of(
                        "budget",
                        "bytes",
                        "peak",
                        "limit",
                        "allocations",
                        "frees",
                        "refusals",
                        "unreleased"));
        fixed.add(List.of("fixed container", "size", "high-water", "capacity", "spills"));
    }

    static String of(Budget top) {
        BudgetReport report = new BudgetReport();
        report.collect(top, "");
        String tree = table(report.budgets);
        return report.fixed.size() == 1 ? tree : tree + "\n" + table(report.fixed);
    }

    private void collect(Budget budget, String indent) {
        budgets.add(
                List.of(
                        indent + budget.name(),
                        number(budget.bytes()),
                        number(budget.peakBytes()),
                        budget.limit() == Budget.UNLIMITED ? "none" : number(budget.limit()),
                        number(budget.allocationCount()),
                        number(budget.freeCount()),
                        number(budget.refusalCount()),
                        number(budget.unreleasedCount())));
        for (Container<?> container : budget.fixedContainers()) {
            fixed.add(
                    List.of(
                            budget.path() + "/" + container.name(),
                            number(container.size()),
                            number(container.highWaterMark()),
                            number(container.fixedCapacity()),
                            number(container.spillCount())));
        }
        for (Budget child : budget.children()) {
            collect(child, indent + "  ");
        }
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Aligns the first column to the left and the figures to the right. */
    private static String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            text.append(row.get(0)).append(" ".repeat(widths[0] - row.get(0).length()));
            for (int column = 1; column < widths.length; column++) {
                String cell = row.get(column);
                text.append(" ".repeat(2 + widths[column] - cell.length())).append(cell);
            }
            text.append('\n');
        }
        return text.toString();
    }
}
