package dev.coffer.internal.storage;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Opens debts, so that {@link Budget} needs no public method for it. */
public final class Debts {
    /** Set while {@link Budget} is initialised, and so before any budget exists. */
    private static @Nullable BiFunction<Budget, Container<?>, Debt> opener;

    private Debts() {}

    public static void openWith(BiFunction<Budget, Container<?>, Debt> function) {
        opener = function;
    }

    static Debt open(Budget budget, Container<?> debtor) {
        return Objects.requireNonNull(opener).apply(budget, debtor);
    }
}
