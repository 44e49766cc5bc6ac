package dev.coffer.inspect;

import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("dev.coffer.BudgetRefusal")
@Label("Budget Refusal")
@Description("A limit, or an allocator that was full, refused a request")
final class RefusalEvent extends BudgetEvent {
    @Label("Owner")
    String owner = "";

    @Label("Requested")
    @DataAmount
    long requestedBytes;

    @Label("Refused By")
    @Description("The budget whose limit was in the way, or that of the full allocator")
    String refusedBy = "";

    @Label("Reason")
    String reason = "";
}
