package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.function.Executable;

/** Checks that misuse throws, and that the message names the cause. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(
            Class<? extends Throwable> type, String cause, Executable misuse) {
        String message = String.valueOf(assertThrows(type, misuse).getMessage());
        assertTrue(message.contains(cause), message);
    }

    /** Asserts that each write is refused while a container grows, and that none changes it. */
    public static void assertRefusedDuringGrowth(
            Budget budget, Container<?> container, Executable... writes) {
        int before = container.hashCode();
        List<Executable> tried = new ArrayList<>();
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (exhausted, missing) -> {
                    for (Executable write : writes) {
                        assertRefused(ConcurrentModificationException.class, "isBusy()", write);
                        tried.add(write);
                    }
                    exhausted.setLimit(Budget.UNLIMITED);
                });
        container.ensureCapacity(1000);
        container.validate();
        assertEquals(List.of(writes), tried);
        assertEquals(before, container.hashCode());
    }

    /** Asserts that nothing is added from a source that is cleared while the target grows. */
    public static <C extends Container<C>> void assertChangedSourceCaught(
            Budget budget, C source, C target, BiConsumer<C, C> addAll) {
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (exhausted, missing) -> {
                    source.clear();
                    exhausted.setLimit(Budget.UNLIMITED);
                });
        assertThrows(ConcurrentModificationException.class, () -> addAll.accept(target, source));
        assertTrue(target.isEmpty());
    }
}
