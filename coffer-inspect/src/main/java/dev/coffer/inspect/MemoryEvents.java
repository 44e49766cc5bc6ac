package dev.coffer.inspect;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.BudgetListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jdk.jfr.FlightRecorder;

/**
 * Puts a tree of budgets into every JDK Flight Recorder recording, until it is closed. Mission
 * Control shows the events under "Coffer" in its event browser.
 *
 * <ul>
 *   <li>{@code dev.coffer.BudgetSample}: each budget's figures, by default once a second.
 *   <li>{@code dev.coffer.BudgetGrowth}: each charge, with its owner and stack.
 *   <li>{@code dev.coffer.BudgetRefusal}: each refusal by a limit or a full allocator, likewise.
 * </ul>
 *
 * <p>While nothing is recording, this makes no garbage. Samples are taken on the recorder's thread,
 * and so read only budgets, never containers. Until it is closed it keeps the tree reachable.
 */
public final class MemoryEvents implements AutoCloseable {
    // Never committed. Asking these spares making an event that no recording wants.
    private static final GrowthEvent GROWTH = new GrowthEvent();
    private static final RefusalEvent REFUSAL = new RefusalEvent();

    private final Budget top;
    private final Runnable sampler = this::sample;
    private final BudgetListener listener = new Listener();

    private MemoryEvents(Budget top) {
        this.top = Objects.requireNonNull(top, "top");
    }

    /** Starts the events of a budget and all below it. It starts no recording. */
    public static MemoryEvents start(Budget top) {
        MemoryEvents events = new MemoryEvents(top);
        FlightRecorder.addPeriodicEvent(SampleEvent.class, events.sampler);
        top.addListener(events.listener);
        return events;
    }

    /** Stops the events. Closing again does nothing. */
    @Override
    public void close() {
        top.removeListener(listener);
        FlightRecorder.removePeriodicEvent(sampler);
    }

    private void sample() {
        List<Budget> budgets = new ArrayList<>();
        top.listTreeInto(budgets);
        for (Budget budget : budgets) {
            SampleEvent event = new SampleEvent();
            event.describe(budget);
            event.peakBytes = budget.peakBytes();
            event.allocationCount = budget.allocationCount();
            event.freeCount = budget.freeCount();
            event.refusalCount = budget.refusalCount();
            event.unreleasedCount = budget.unreleasedCount();
            event.commit();
        }
    }

    private static final class Listener implements BudgetListener {
        @Override
        public void onGrowth(Budget budget, String owner, long bytes) {
            if (GROWTH.isEnabled()) {
                GrowthEvent event = new GrowthEvent();
                event.describe(budget);
                event.owner = owner;
                event.requestedBytes = bytes;
                event.commit();
            }
        }

        @Override
        public void onRefusal(Budget budget, String owner, BudgetExceededException refusal) {
            if (REFUSAL.isEnabled()) {
                RefusalEvent event = new RefusalEvent();
                event.describe(budget);
                event.owner = owner;
                event.requestedBytes = refusal.requestedBytes();
                event.refusedBy = refusal.budgetPath();
                event.reason = String.valueOf(refusal.getMessage());
                event.commit();
            }
        }
    }
}
