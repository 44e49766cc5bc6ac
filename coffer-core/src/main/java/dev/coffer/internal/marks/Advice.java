package dev.coffer.internal.marks;

import org.jspecify.annotations.Nullable;

/** Words the refusal of a class that is marked {@link StaysBehind}. */
public final class Advice {
    private Advice() {}

    /** Returns null for a class that is not marked. */
    public static @Nullable String forClass(Class<?> type) {
        StaysBehind mark = type.getAnnotation(StaysBehind.class);
        return mark == null
                ? null
                : "this serializer can rebuild no " + type.getSimpleName() + ". " + mark.value();
    }

    /** Returns what a JSON serializer gets. */
    public static UnsupportedOperationException refusal(Object state) {
        return new UnsupportedOperationException(forClass(state.getClass()));
    }
}
