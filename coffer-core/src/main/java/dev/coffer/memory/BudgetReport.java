package dev.coffer.memory;

import dev.coffer.internal.TextTable;
import dev.coffer.internal.platform.Backports;
import dev.coffer.memory.Holder.Occupancy;
import java.util.List;

/** Lays out {@link Budget#report()}. */
final class BudgetReport {
    private BudgetReport() {}

    static String of(List<BudgetState> states) {
        TextTable budgets =
                new TextTable(
                        1,
                        "budget",
                        "bytes",
                        "peak",
                        "limit",
                        "allocations",
                        "frees",
                        "refusals",
                        "unreleased");
        TextTable fixed =
                new TextTable(1, "fixed container", "size", "high-water", "capacity", "spills");
        for (BudgetState budget : states) {
            budgets.add(
                    Backports.repeat("  ", budget.depth()) + budget.name(),
                    budget.bytes(),
                    budget.peakBytes(),
                    budget.limit() == null ? "none" : budget.limit(),
                    budget.allocationCount(),
                    budget.freeCount(),
                    budget.refusalCount(),
                    budget.unreleasedCount());
            for (Holder holder : budget.holders()) {
                Occupancy occupancy = holder.occupancy();
                if (occupancy != null && occupancy.fixedCapacity() != null) {
                    fixed.add(
                            budget.path() + "/" + holder.name(),
                            occupancy.size(),
                            occupancy.highWaterMark(),
                            occupancy.fixedCapacity(),
                            occupancy.spillCount());
                }
            }
        }
        return fixed.isEmpty() ? budgets.toString() : budgets + "\n" + fixed;
    }
}
