package dev.coffer.memory;

/**
 * Hears of the requests to a budget and to all below it. It runs on the requesting thread, with no
 * lock held and the requester in mid-operation. So it may read budgets, but must not charge one or
 * change a container. If it throws, the request fails with nothing charged.
 *
 * <p>An {@code owner} is the name of the container or account that asks, "ArrayPool" for a pool's
 * new array, and empty for {@link Budget#charge} and {@link Budget#allocate}.
 */
public interface BudgetListener {
    /** Runs when bytes have been charged. A growth gives its old storage back only afterwards. */
    default void onGrowth(Budget budget, String owner, long bytes) {}

    /** Runs just before a limit, or an allocator that is full, throws. */
    default void onRefusal(Budget budget, String owner, BudgetExceededException refusal) {}
}
