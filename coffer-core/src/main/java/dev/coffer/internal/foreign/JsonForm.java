package dev.coffer.internal.foreign;

import dev.coffer.internal.Failures;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the containers' methods {@code jsonForm} and {@code addJsonForm} share; see {@link Form}.
 */
public final class JsonForm {
    private JsonForm() {}

    /** Throws if a container has a rule that JSON would drop. */
    public static void check(AbstractContainer<?> container) {
        String rule = Rules.of(container).firstThatShows();
        if (rule != null) {
            throw new UnsupportedOperationException(
                    "JSON has no place for the "
                            + rule
                            + " of "
                            + container.name()
                            + ". Write a copy of its contents, such as an array or a LinkedHashMap,"
                            + " and add those to a container that you make with that rule. Or send"
                            + " the bytes of Saves.toBytes");
        }
    }

    /** Does {@link #check}, and returns a map for the container's entries. */
    public static <K, V> Map<K, V> newMap(AbstractContainer<?> container) {
        check(container);
        return new LinkedHashMap<>();
    }

    /** Adds a multimap's entry. */
    public static <K, V extends @Nullable Object> void add(Map<K, List<V>> form, K key, V value) {
        form.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }

    /** Returns a value that must not be null, since it is a count, a primitive or a list. */
    public static <V> V present(Map.Entry<?, V> entry) {
        V value = entry.getValue();
        if (value == null) {
            throw new IllegalArgumentException(
                    "the key "
                            + Failures.describe(entry.getKey())
                            + " has null in place of a value");
        }
        return value;
    }

    /** Returns the exception for a container that is more than its contents. */
    public static UnsupportedOperationException none(Class<?> type) {
        String why = Advice.forClass(type);
        return new UnsupportedOperationException(
                why != null
                        ? why
                        : "JSON has no place for the handles or the bounds of this "
                                + type.getSimpleName()
                                + ". "
                                + StaysBehind.USE_SAVES);
    }
}
