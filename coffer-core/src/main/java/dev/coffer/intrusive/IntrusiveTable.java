package dev.coffer.intrusive;

import dev.coffer.ordered.EqualKeys;
import org.jspecify.annotations.Nullable;

/**
 * What the intrusive sets and maps share, hashed or sorted. A set's key is the element; a map takes
 * the key from the element once, when it is added. To change a key, remove the element first. One
 * that was changed in place is found by {@code validate()}, and can still be removed.
 *
 * <p>With {@link EqualKeys#KEEP} this is a multiset or multimap. Elements with equal keys are then
 * neighbours, in the order they were added, and a method that takes a key means the first of them.
 * Null keys are refused, in searches too.
 *
 * @param <E> the type of the elements
 */
public sealed interface IntrusiveTable<E> permits IntrusiveHashTable, IntrusiveTree {
    /** Returns what {@link #add} does with a key that is here already. */
    EqualKeys equalKeys();

    /**
     * Adds an element, unless its key is here and equal keys are rejected.
     *
     * @return whether it was added
     * @throws IllegalArgumentException if it is already linked
     */
    boolean add(E element);

    /**
     * Adds an element, in the place of the first one with its key if there is any.
     *
     * @return the element that it displaced, now unlinked, or null
     * @throws IllegalArgumentException if it is already linked
     */
    @Nullable E put(E element);

    /**
     * Returns the next element with the same key as this one, or null.
     *
     * @throws IllegalArgumentException if the element is not here
     */
    @Nullable E nextOfKey(E element);
}
