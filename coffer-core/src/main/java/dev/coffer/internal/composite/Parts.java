package dev.coffer.internal.composite;

import dev.coffer.Composite;
import dev.coffer.Restorable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parts of a {@link Composite}. A public method for them could clash with a subclass's own. */
public abstract class Parts {
    private static @Nullable Parts access;

    protected Parts() {}

    /** Called once, as {@code Composite} is initialised. */
    public static void reachThrough(Parts composites) {
        access = composites;
    }

    public static List<Restorable<?>> of(Composite<?> composite) {
        return Objects.requireNonNull(access).partsOf(composite);
    }

    /** Returns the name that a part was declared with, if any. */
    public static @Nullable String nameIn(Composite<?> composite, int part) {
        return Objects.requireNonNull(access).namesOf(composite).get(part);
    }

    protected abstract List<Restorable<?>> partsOf(Composite<?> composite);

    protected abstract List<@Nullable String> namesOf(Composite<?> composite);
}
