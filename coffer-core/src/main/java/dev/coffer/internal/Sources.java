package dev.coffer.internal;

import dev.coffer.internal.readonly.ReadOnly;
import java.util.Objects;

/** Lets a bulk method recognise its own container, and its own class, behind a wrapper. */
public final class Sources {
    private Sources() {}

    /**
     * Returns what a read-only wrapper reads, and any other argument itself. The result must not be
     * passed to a user's code.
     */
    public static <S> S unwrap(S argument) {
        return ReadOnly.sourceOf(Objects.requireNonNull(argument, "the argument is null"));
    }
}
