package dev.coffer.internal;

import java.util.NoSuchElementException;

/** The errors that containers of several packages word alike. */
public final class Failures {
    private Failures() {}

    public static NoSuchElementException absentKey(String container, Object key) {
        return new NoSuchElementException(
                container + " has no key " + key + ": use getOrDefault if it may be absent");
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
