package dev.coffer.internal;

import java.util.NoSuchElementException;

/** The errors that containers of several packages word alike. */
public final class Failures {
    private Failures() {}

    public static NoSuchElementException absentKey(String container, Object key) {
        return new NoSuchElementException(
                container + " has no key " + key + ": use getOrDefault if it may be absent");
    }
}
