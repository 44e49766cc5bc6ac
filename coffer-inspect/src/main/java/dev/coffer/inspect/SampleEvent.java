package dev.coffer.inspect;

import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.StackTrace;

@Name("dev.coffer.BudgetSample")
@Label("Budget Sample")
@Description("The figures of one budget, which cover those below it")
@Period("1 s")
@StackTrace(false)
final class SampleEvent extends BudgetEvent {
    @Label("Peak")
    @DataAmount
    long peakBytes;

    @Label("Allocations")
    long allocationCount;

    @Label("Frees")
    long freeCount;

    @Label("Refusals")
    long refusalCount;

    @Label("Unreleased")
    long unreleasedCount;
}
