package dev.coffer.inspect;

import dev.coffer.memory.Budget;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
 *
 * <p>A runtime without the module {@code jdk.jfr} can make no recording, so there this does
 * nothing.
 */
public final class MemoryEvents implements AutoCloseable {
    private static final boolean AVAILABLE = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

    private final @Nullable RecorderFeed feed;

    private MemoryEvents(@Nullable RecorderFeed feed) {
        this.feed = feed;
    }

    /** Returns whether this runtime has Flight Recorder's module. It allocates nothing. */
    public static boolean isAvailable() {
        return AVAILABLE;
    }

    /** Starts the events of a budget and all below it. It starts no recording. */
    public static MemoryEvents start(Budget top) {
        Objects.requireNonNull(top, "top");
        return new MemoryEvents(AVAILABLE ? RecorderFeed.start(top) : null);
    }

    /** Stops the events. Closing again does nothing. */
    @Override
    public void close() {
        if (feed != null) {
            feed.stop();
        }
    }
}
