package dev.coffer.internal;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Builds a container's {@code toString} in the form that {@code java.util} uses. */
public final class EntryText {
    private final Object container;
    private final boolean isMap;
    private final StringJoiner text;

    public EntryText(Object container, boolean isMap) {
        this.container = container;
        this.isMap = isMap;
        this.text = isMap ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
    }

    /** Adds an entry. The value counts only in a map. */
    public void add(@Nullable Object key, @Nullable Object value) {
        text.add(isMap ? describe(key) + "=" + describe(value) : describe(key));
    }

    @Override
    public String toString() {
        return text.toString();
    }

    @SuppressWarnings("ReferenceEquality")
    private String describe(@Nullable Object element) {
        if (element != null && Sources.unwrap(element) == container) {
            return isMap ? "(this Map)" : "(this Collection)";
        }
        return String.valueOf(element);
    }
}
