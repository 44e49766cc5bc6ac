package dev.coffer.memory;

import java.util.Locale;

/** A budget refused a request. Nothing was charged, and the requester is unchanged. */
public class BudgetExceededException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final String budgetPath;
    private final long requestedBytes;

    BudgetExceededException(Budget exhausted, Budget requester, long requestedBytes) {
        this(describe(exhausted, requester, requestedBytes), exhausted, requestedBytes);
    }

    /** For an allocator that has run out of room of its own, under a budget. */
    protected BudgetExceededException(String message, Budget budget, long requestedBytes) {
        super(message);
        this.budgetPath = budget.path();
        this.requestedBytes = requestedBytes;
    }

    /** Returns the path of the budget whose limit was in the way. */
    public String budgetPath() {
        return budgetPath;
    }

    /** Returns the size of the refused request. */
    public long requestedBytes() {
        return requestedBytes;
    }

    private static String describe(Budget exhausted, Budget requester, long requestedBytes) {
        long dropped = exhausted.droppedBytes();
        return String.format(
                Locale.ROOT,
                "budget %s refused %,d bytes%s: %,d of its %,d are in use. Release something or"
                        + " raise the limit. Containers dropped without release() stay charged"
                        + " until reclaimDropped()%s",
                exhausted.path(),
                requestedBytes,
                requester.equals(exhausted) ? "" : " for " + requester.path(),
                exhausted.bytes(),
                exhausted.limit(),
                dropped == 0
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                ", which would now credit at least %,d bytes",
                                dropped));
    }
}
