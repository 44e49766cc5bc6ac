package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Checks that misuse throws, and that the message names the cause. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(
            Class<? extends Throwable> type, String cause, Executable misuse) {
        String message = String.valueOf(assertThrows(type, misuse).getMessage());
        assertTrue(message.contains(cause), message);
    }
}
