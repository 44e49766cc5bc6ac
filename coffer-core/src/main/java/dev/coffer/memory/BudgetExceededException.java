package dev.coffer.memory;

import java.util.Locale;

/** A budget refused a request. Nothing was charged, and the requester is unchanged. */
public final class BudgetExceededException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final String budgetPath;
    private final long requestedBytes;

    BudgetExceededException(Budget exhausted, Budget requester, long requestedBytes) {
        super(describe(exhausted, requester, requestedBytes));
        this.budgetPath = exhausted.path();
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
                                Locale.ROOT, ", which would now credit %,d bytes", dropped));
    }
}
