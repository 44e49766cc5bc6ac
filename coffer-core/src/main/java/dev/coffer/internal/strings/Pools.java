package dev.coffer.internal.strings;

import dev.coffer.text.StringPool;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The container inside a {@link StringPool}, whose guards every change of the pool passes. */
public final class Pools {
    private static @Nullable Function<StringPool, StringTable> access;

    private Pools() {}

    /** Called once, as {@code StringPool} is initialised. */
    public static void reachThrough(Function<StringPool, StringTable> tables) {
        access = tables;
    }

    public static StringTable tableOf(StringPool pool) {
        return Objects.requireNonNull(access).apply(pool);
    }
}
