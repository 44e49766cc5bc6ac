package dev.coffer.memory;

import dev.coffer.internal.platform.Platform;
import java.util.Objects;

/**
 * Charges a budget as {@link Budget#charge} does, but in an owner's name. Reports list the owner
 * for as long as it owes bytes, and ask it how much of them it uses.
 *
 * <p>An account does not keep its owner reachable. If the owner is collected while it owes bytes,
 * reports call it unclosed, and the bytes stay charged: {@link Budget#reclaimDropped()} cannot know
 * that they were freed.
 */
public final class Account {
    private final Budget budget;
    private final Charge charge;

    /** Opens an account that owes nothing, under the name of its owner's class. */
    public Account(Budget budget, MemoryOwner owner) {
        this.budget = Objects.requireNonNull(budget, "budget");
        this.charge = budget.chargeFor(Objects.requireNonNull(owner, "owner"), this);
    }

    /** Returns the budget that is charged. */
    public Budget budget() {
        return budget;
    }

    /** Sets the name that reports use. */
    public void setName(String name) {
        charge.rename(Objects.requireNonNull(name, "name"));
    }

    /**
     * Charges so many more bytes.
     *
     * @throws BudgetExceededException if a limit is in the way
     */
    public void charge(long bytes) {
        try {
            budget.request(charge, Budget.checkBytes(bytes), budget);
        } finally {
            Platform.keepReachable(this);
        }
    }

    /**
     * Gives back bytes that {@link #charge} took.
     *
     * @throws IllegalArgumentException if this account owes fewer
     */
    public void credit(long bytes) {
        try {
            budget.credit(charge, bytes);
        } finally {
            Platform.keepReachable(this);
        }
    }

    /** Counts that the owner is full, tells the listeners, and returns the refusal to throw. */
    public BudgetExceededException announce(BudgetExceededException refusal) {
        budget.countRefusal();
        budget.listeners.refused(budget, charge.ownerName(), refusal);
        return refusal;
    }
}
