package dev.coffer.memory;

import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** What the budgets of one tree share. It is also their lock, which guards its fields. */
final class BudgetTree {
    /** The charges whose owners the collector has taken. */
    final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    private final List<Thread> threadsInHandlers = new ArrayList<>();

    private List<Budget> listing = List.of();

    @SuppressWarnings("UnnecessaryLambda") // One made at each use would be garbage.
    private final Consumer<Budget> appendToListing = budget -> listing.add(budget);

    /** Does {@code list.addAll(budgets)}, with no iterator, array or lambda as garbage. */
    void append(Collection<Budget> budgets, List<Budget> list) {
        listing = list;
        try {
            budgets.forEach(appendToListing);
        } finally {
            listing = List.of();
        }
    }

    /**
     * Writes off the charges that the collector has reported. That allocates, so it is done where a
     * charge is made: on no path that promises to make no garbage, and on each that could leak one.
     */
    void writeOffCollected() {
        for (Object charge = collected.poll(); charge != null; charge = collected.poll()) {
            ((Charge) charge).budget.writeOff((Charge) charge);
        }
    }

    boolean isInHandler() {
        return threadsInHandlers.contains(Thread.currentThread());
    }

    /** The caller must not hold the lock. */
    void runHandler(ExhaustionHandler rescuer, Budget exhausted, long missing) {
        synchronized (this) {
            threadsInHandlers.add(Thread.currentThread());
        }
        try {
            rescuer.onExhausted(exhausted, missing);
        } finally {
            synchronized (this) {
                threadsInHandlers.remove(Thread.currentThread());
            }
        }
    }
}
