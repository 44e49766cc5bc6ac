package dev.coffer.table;

import org.jspecify.annotations.Nullable;

/**
 * An index could not take a row's key, and so the table is as it was. The message names the index
 * and the key. If a comparator or a hashing strategy threw, that is the cause.
 */
public class KeyRejectedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    KeyRejectedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
