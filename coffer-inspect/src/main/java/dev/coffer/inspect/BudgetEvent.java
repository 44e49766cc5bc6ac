package dev.coffer.inspect;

import dev.coffer.memory.Budget;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Event;
import jdk.jfr.Label;

/** What every one of the {@link MemoryEvents} says of its budget. */
@Category("Coffer")
abstract class BudgetEvent extends Event {
    /** The recorder's tools show this as "N/A". */
    private static final long MISSING = Long.MIN_VALUE;

    @Label("Budget")
    String budget = "";

    @Label("Charged")
    @DataAmount
    long bytes;

    @Label("Limit")
    @DataAmount
    long limit;

    final void describe(Budget described) {
        long ownLimit = described.limit();
        budget = described.path();
        bytes = described.bytes();
        limit = ownLimit == Budget.UNLIMITED ? MISSING : ownLimit;
    }
}
