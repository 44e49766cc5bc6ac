package dev.coffer.intrusive;

import dev.coffer.internal.Failures;
import dev.coffer.ordered.EqualKeys;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the intrusive sets and maps share, hashed or sorted. A set's key is the element; a map takes
 * the key from the element once, when it is added. To change a key, remove the element first. One
 * that was changed in place is found by {@link #validate()}, and can still be removed.
 *
 * <p>With {@link EqualKeys#KEEP} this is a multiset or multimap. Elements with equal keys are then
 * neighbours, in the order they were added, and a method that takes a key means the first of them.
 * Null keys are refused, in searches too.
 *
 * @param <E> the type of the elements
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
public abstract class IntrusiveTable<E> extends IntrusiveContainer<E> {
    // Keys travel as two arguments, so that one body serves all types without boxing: a primitive
    // key as (key, null), and an object key as (0, key).

    private final EqualKeys equalKeys;

    IntrusiveTable(Function<? super E, ? extends KeyedLink<E>> linkOf, EqualKeys equalKeys) {
        super(linkOf);
        this.equalKeys = Objects.requireNonNull(equalKeys, "equalKeys");
    }

    /** Returns what {@link #add} does with a key that is here already. */
    public final EqualKeys equalKeys() {
        return equalKeys;
    }

    /**
     * Adds an element, unless its key is here and equal keys are rejected.
     *
     * @return whether it was added
     * @throws IllegalArgumentException if it is already linked
     */
    public final boolean add(E element) {
        Link<E> link = unlinked(link(element));
        insertByOwnKey(link, false);
        return link.container == this;
    }

    /**
     * Adds an element, in the place of the first one with its key if there is any.
     *
     * @return the element that it displaced, now unlinked, or null
     * @throws IllegalArgumentException if it is already linked
     */
    public final @Nullable E put(E element) {
        return elementOf(insertByOwnKey(unlinked(link(element)), true));
    }

    /**
     * Returns the next element with the same key as this one, or null.
     *
     * @throws IllegalArgumentException if the element is not here
     */
    public final @Nullable E nextOfKey(E element) {
        return elementOf(sameKeyAfter((KeyedLink<E>) member(link(element))));
    }

    /** Returns the first link with a key, or null. */
    abstract @Nullable KeyedLink<E> search(long number, @Nullable Object key);

    abstract @Nullable KeyedLink<E> sameKeyAfter(KeyedLink<E> link);

    abstract int countOfKey(long number, @Nullable Object key);

    /**
     * Adds a link, rejects it, or with {@code replace} exchanges it for the first of its key. The
     * user's code may link it elsewhere meanwhile, so that is checked again before the first write.
     *
     * @return the link that was displaced, or null
     */
    abstract @Nullable KeyedLink<E> insert(
            KeyedLink<E> link, long number, @Nullable Object key, boolean replace);

    /** Returns an element's key if that is a primitive, else zero. */
    long primitiveKeyOf(E element) {
        return 0;
    }

    /** Returns an element's key if that is an object, else null. */
    @Nullable Object objectKeyOf(E element) {
        return null;
    }

    @Override
    final Object label(Link<E> link) {
        KeyedLink<E> keyed = (KeyedLink<E>) link;
        return keyed.key == null ? Long.valueOf(keyed.keyNumber()) : keyed.key;
    }

    final boolean keepsEqualKeys() {
        return equalKeys == EqualKeys.KEEP;
    }

    final void visitKey(@Nullable KeyedLink<E> first, Consumer<? super E> action) {
        visit(first, endOfKey(first), action);
    }

    /** Finds the end before the first removal, so a comparator that throws changes nothing. */
    final int detachKey(@Nullable KeyedLink<E> first) {
        return first == null ? 0 : detachBetween(first.previous, endOfKey(first));
    }

    final NoSuchElementException absent(Object key) {
        return Failures.absentKey(name(), key, "find");
    }

    static Object checked(@Nullable Object key) {
        return Objects.requireNonNull(key, "null keys are refused");
    }

    private @Nullable Link<E> insertByOwnKey(Link<E> link, boolean replace) {
        int seen = stamp();
        long number = primitiveKeyOf(link.element);
        Object key = objectKeyOf(link.element);
        checkStamp(seen);
        return insert((KeyedLink<E>) link, number, key, replace);
    }

    /** Returns the link after all those with the key of this one. */
    private @Nullable Link<E> endOfKey(@Nullable KeyedLink<E> first) {
        Link<E> end = null;
        for (KeyedLink<E> link = first; link != null; link = sameKeyAfter(link)) {
            end = link.next;
        }
        return end;
    }
}
