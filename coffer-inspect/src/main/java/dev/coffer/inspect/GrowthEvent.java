package dev.coffer.inspect;

import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("dev.coffer.BudgetGrowth")
@Label("Budget Growth")
@Description("A budget was charged for new storage; any that it replaces is still counted")
final class GrowthEvent extends BudgetEvent {
    @Label("Owner")
    String owner = "";

    @Label("Requested")
    @DataAmount
    long requestedBytes;
}
