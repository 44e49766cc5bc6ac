package dev.coffer.hash;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A fast {@code contains} for a collection that a view's bulk operation asks many times. */
final class Membership implements Predicate<@Nullable Object> {
    /** Searching so few elements one by one is no slower than hashing them. */
    static final int FEW = 8;

    private final Set<@Nullable Object> plain = new HashSet<>();

    /** An entry's own hash is its key's XOR its value's, which is zero wherever those are equal. */
    private final Map<@Nullable Object, Set<@Nullable Object>> valuesByKey = new HashMap<>();

    private Membership(Collection<?> elements) {
        for (Object element : elements) {
            if (element instanceof Map.Entry<?, ?> entry) {
                valuesByKey
                        .computeIfAbsent(entry.getKey(), key -> new HashSet<>())
                        .add(entry.getValue());
            } else {
                plain.add(element);
            }
        }
    }

    /** A set is asked itself, since it may have an equality of its own. */
    static Predicate<@Nullable Object> of(Collection<?> elements) {
        return elements instanceof Set || elements.size() <= FEW
                ? elements::contains
                : new Membership(elements);
    }

    @Override
    public boolean test(@Nullable Object element) {
        if (element instanceof Map.Entry<?, ?> entry) {
            Set<@Nullable Object> values = valuesByKey.get(entry.getKey());
            return values != null && values.contains(entry.getValue());
        }
        return plain.contains(element);
    }
}
