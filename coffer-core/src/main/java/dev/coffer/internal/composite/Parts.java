package dev.coffer.internal.composite;

import dev.coffer.Checksummed;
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

    /** Throws unless two composites have parts of the same classes. */
    public static void checkAlike(Composite<?> composite, Composite<?> source) {
        List<Restorable<?>> mine = of(composite);
        List<Restorable<?>> theirs = of(source);
        boolean same = mine.size() == theirs.size();
        for (int index = 0; same && index < mine.size(); index++) {
            same = mine.get(index).getClass() == theirs.get(index).getClass();
        }
        if (!same) {
            throw new IllegalArgumentException(
                    "a "
                            + composite.getClass().getSimpleName()
                            + " cannot copy one with other parts: declare the same parts in the"
                            + " same order in each");
        }
    }

    /** Has copies to and from a composite skip each part that has a stand-in for its checksum. */
    public static void hollow(Composite<?> composite, @Nullable Checksummed[] standIns) {
        Objects.requireNonNull(access).setStandIns(composite, standIns);
    }

    protected abstract void setStandIns(Composite<?> composite, @Nullable Checksummed[] standIns);

    protected abstract List<Restorable<?>> partsOf(Composite<?> composite);

    protected abstract List<@Nullable String> namesOf(Composite<?> composite);
}
