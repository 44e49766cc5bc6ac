package dev.coffer.table;

import dev.coffer.hash.Hashing;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A column, and how an index tells its values apart. Null stands for the natural way. */
record KeyRule(
        Column column,
        boolean reversed,
        @Nullable Comparator<Object> comparator,
        @Nullable Hashing<Object> hashing)
        implements KeyPart {

    static KeyRule of(KeyPart part) {
        return part instanceof KeyRule rule
                ? rule
                : new KeyRule(
                        (Column) Objects.requireNonNull(part, "a part of the key"),
                        false,
                        null,
                        null);
    }

    KeyRule on(Column other) {
        return new KeyRule(other, reversed, comparator, hashing);
    }

    boolean isLike(KeyRule other) {
        return column.ordinal == other.column.ordinal
                && reversed == other.reversed
                && Objects.equals(comparator, other.comparator)
                && Objects.equals(hashing, other.hashing);
    }

    @Override
    public String toString() {
        return column.name() + (reversed ? " descending" : "");
    }
}
