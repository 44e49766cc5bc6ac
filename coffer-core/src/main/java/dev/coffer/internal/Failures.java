package dev.coffer.internal;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The errors that containers of several packages word alike. */
public final class Failures {
    private static final int LONGEST_TEXT = 100;

    private static final Set<Class<?>> BOXES =
            Set.of(
                    Boolean.class,
                    Byte.class,
                    Short.class,
                    Character.class,
                    Integer.class,
                    Float.class);

    private Failures() {}

    public static NoSuchElementException absentKey(String container, Object key) {
        return absentKey(container, key, "getOrDefault");
    }

    /** Returns the exception for a missing key, which names the method to use instead. */
    public static NoSuchElementException absentKey(String container, Object key, String instead) {
        return new NoSuchElementException(
                container
                        + " has no key "
                        + describe(key)
                        + ": use "
                        + instead
                        + " if it may be absent");
    }

    /** A busy container can be read, but is half way through an operation. */
    public static ConcurrentModificationException savedWhileBusy(String container) {
        return new ConcurrentModificationException(
                container
                        + " cannot be saved from a callback of one of its own operations: save"
                        + " after that returns");
    }

    /**
     * Words a key or element for a message, in constant time. Any but a simple value shows only its
     * class, since its {@code toString} may walk a huge structure, or throw.
     */
    public static String describe(@Nullable Object value) {
        if (value instanceof String text && text.length() > LONGEST_TEXT) {
            return text.substring(0, LONGEST_TEXT) + "...";
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value == null || ValueKeys.isReadable(value) || BOXES.contains(value.getClass())
                ? String.valueOf(value)
                : "(this " + value.getClass().getTypeName() + ")";
    }

    public static ConcurrentModificationException changedMeanwhile(String container) {
        return new ConcurrentModificationException(
                container
                        + " was changed during a walk or from a callback; to remove as you go, use"
                        + " removeIf");
    }

    /** Returns the exception of a {@code validate()} that found a broken invariant. */
    public static IllegalStateException corrupt(String container, String finding) {
        return new IllegalStateException(
                container
                        + " is corrupt: "
                        + finding
                        + ". Check for a key that was changed in place, or for use by two threads");
    }
}
