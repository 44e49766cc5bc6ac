package dev.coffer.memory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One budget's listeners, linked to its parent's. Telling them takes no lock and no garbage. */
final class Listeners {
    private static final BudgetListener[] NONE = {};

    private final @Nullable Listeners above;

    /** Replaced, never changed. */
    @SuppressWarnings("VolatileArrayField")
    private volatile BudgetListener[] own = NONE;

    Listeners(@Nullable Listeners above) {
        this.above = above;
    }

    synchronized void add(BudgetListener listener) {
        List<BudgetListener> more = new ArrayList<>(List.of(own));
        more.add(listener);
        own = more.toArray(NONE);
    }

    synchronized void remove(BudgetListener listener) {
        List<BudgetListener> fewer = new ArrayList<>(List.of(own));
        fewer.remove(listener);
        own = fewer.toArray(NONE);
    }

    void grew(Budget budget, String owner, long bytes) {
        for (Listeners level = this; level != null; level = level.above) {
            for (BudgetListener listener : level.own) {
                listener.onGrowth(budget, owner, bytes);
            }
        }
    }

    void refused(Budget budget, String owner, BudgetExceededException refusal) {
        for (Listeners level = this; level != null; level = level.above) {
            for (BudgetListener listener : level.own) {
                listener.onRefusal(budget, owner, refusal);
            }
        }
    }
}
