package dev.coffer.hash;

/**
 * Finds a key from a value of another type, so that no key has to be built for the search.
 *
 * @param <P> the type of the value in hand
 * @param <K> the type of the keys
 */
public interface KeyLookup<P, K> {
    /** Returns the hash that the table's {@link Hashing} gives the key that would match. */
    int hash(P probe);

    /** Returns whether this is the key that the probe stands for. */
    boolean matches(P probe, K key);
}
