package dev.coffer.cli;

import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Shows the bytes that a run allocated, which not every JVM can tell. */
final class GarbageFigure {
    private GarbageFigure() {}

    /** Returns the bytes and then what they cover, or says that they are unknown. */
    static String asText(OptionalLong bytes, String covering) {
        return bytes.isPresent()
                ? String.format(Locale.ROOT, "%,d bytes %s", bytes.getAsLong(), covering)
                : "unknown, since this JVM does not count every allocation";
    }

    static @Nullable Long orNull(OptionalLong bytes) {
        return bytes.isPresent() ? bytes.getAsLong() : null;
    }
}
