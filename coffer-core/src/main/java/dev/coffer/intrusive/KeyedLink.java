package dev.coffer.intrusive;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A link that remembers the key it was added under. So a search never asks an element for its key,
 * and an element whose key has changed can still be removed.
 */
abstract class KeyedLink<E> extends TwoWayLink<E> {
    /** A primitive key, or in a hash table the hash code of an object key. */
    long number;

    /** An object key; null for a primitive one. */
    @Nullable Object key;

    KeyedLink() {}

    KeyedLink(E element) {
        super(element);
    }

    /** Returns the primitive key or hash code, even of a link that uses its number otherwise. */
    long keyNumber() {
        return number;
    }

    static Object checked(@Nullable Object key) {
        return Objects.requireNonNull(key, "null keys are refused");
    }
}
