package dev.coffer.inspect;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.BudgetListener;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.FlightRecorder;

/** The part of {@link MemoryEvents} that can be loaded only where Flight Recorder is. */
final class RecorderFeed {
    // Never committed. Asking these spares making an event that no recording wants.
    private static final GrowthEvent GROWTH = new GrowthEvent();
    private static final RefusalEvent REFUSAL = new RefusalEvent();

    private final Budget top;
    private final Runnable sampler = this::sample;
    private final BudgetListener listener = new Listener();

    private RecorderFeed(Budget top) {
        this.top = top;
    }

    static RecorderFeed start(Budget top) {
        RecorderFeed feed = new RecorderFeed(top);
        FlightRecorder.addPeriodicEvent(SampleEvent.class, feed.sampler);
        top.addListener(feed.listener);
        return feed;
    }

    void stop() {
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
