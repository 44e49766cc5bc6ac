package dev.coffer.intrusive;

import dev.coffer.ordered.EqualKeys;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the sorted intrusive sets and maps share: an AVL tree over the chain of their {@link
 * TreeLink}s. Searching, counting, adding and removing take O(log n), however many keys are equal;
 * {@code first}, {@code last}, {@code next} and {@code previous} take constant time.
 *
 * <p>Every search ends before the first write, and removing an element compares nothing. So a
 * comparator that throws changes nothing, and an inconsistent one loses no element.
 *
 * @param <E> the type of the elements
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
public abstract non-sealed class IntrusiveTree<E> extends IntrusiveContainer<E>
        implements IntrusiveTable<E> {
    // A key travels as two arguments: a primitive as (key, null), and an object as (0, key).

    private final EqualKeys equalKeys;
    private final Branches<E> branches = new Branches<>();

    /** Null for natural order. */
    private final @Nullable Comparator<Object> order;

    @SuppressWarnings("unchecked") // Each subclass passes only keys of its comparator's type.
    IntrusiveTree(
            Function<? super E, ? extends TreeLink<E>> linkOf,
            @Nullable Comparator<?> order,
            EqualKeys equalKeys) {
        super(linkOf);
        this.equalKeys = Objects.requireNonNull(equalKeys, "equalKeys");
        this.order = (Comparator<Object>) order;
    }

    @Override
    public final EqualKeys equalKeys() {
        return equalKeys;
    }

    /** Returns an element's key if that is a primitive, else zero. */
    abstract long primitiveKeyOf(E element);

    /** Returns an element's key if that is an object, else null. */
    abstract @Nullable Object objectKeyOf(E element);

    /** Returns the first link with a key, or null. */
    final @Nullable KeyedLink<E> search(long number, @Nullable Object key) {
        TreeLink<E> found = null;
        TreeLink<E> link = branches.root;
        while (link != null) {
            int comparison = compare(number, key, link);
            if (comparison == 0) {
                if (equalKeys != EqualKeys.KEEP) {
                    return link;
                }
                found = link;
            }
            link = comparison <= 0 ? link.left : link.right;
        }
        return found;
    }

    final @Nullable KeyedLink<E> sameKeyAfter(KeyedLink<E> link) {
        return equalKeys == EqualKeys.KEEP
                        && link.next instanceof KeyedLink<E> next
                        && compare(link.number, link.key, next) == 0
                ? next
                : null;
    }

    final int countOfKey(long number, @Nullable Object key) {
        TreeLink<E> link = branches.root;
        while (link != null) {
            int comparison = compare(number, key, link);
            if (comparison == 0) {
                return equalKeys == EqualKeys.KEEP
                        ? 1
                                + countBeside(link, true, number, key)
                                + countBeside(link, false, number, key)
                        : 1;
            }
            link = comparison < 0 ? link.left : link.right;
        }
        return 0;
    }

    /**
     * Adds a link, rejects it, or with {@code replace} exchanges it for the first of its key and
     * returns that. The user's code may link it elsewhere meanwhile, so that is checked again.
     */
    final @Nullable KeyedLink<E> insert(
            KeyedLink<E> link, long number, @Nullable Object key, boolean replace) {
        if (head == null) {
            // A key that cannot be compared must fail now, and not with the next one.
            compareKeys(number, key, number, key);
        }
        TreeLink<E> before = null;
        TreeLink<E> equal = null;
        for (TreeLink<E> at = branches.root; at != null; ) {
            int comparison = compare(number, key, at);
            if (comparison == 0) {
                if (equal != null) {
                    branches.noteEqualKeys(at);
                }
                equal = at;
            }
            if (comparison < 0 || (comparison == 0 && replace)) {
                at = at.left;
            } else {
                before = at;
                at = at.right;
            }
        }
        if (equal != null && !replace && equalKeys != EqualKeys.KEEP) {
            return null;
        }
        unlinked(link);
        link.number = number;
        link.key = key;
        attach(before, link);
        branches.add((TreeLink<E>) link);
        if (equal == null || !replace) {
            return null;
        }
        detach(equal);
        return equal;
    }

    @Override
    final void unindex(Link<E> link) {
        branches.remove((TreeLink<E>) link);
    }

    @Override
    final void clearIndex() {
        branches.clear(head);
    }

    @Override
    final void validateIndex() {
        require(branches.fit(head, size()), "the tree is unbalanced, or disagrees with the chain");
        int seen = stamp();
        for (Link<E> link = head; link != null; link = link.next) {
            KeyedLink<E> keyed = (KeyedLink<E>) link;
            long number = primitiveKeyOf(link.element);
            Object key = objectKeyOf(link.element);
            checkStamp(seen);
            require(compare(number, key, keyed) == 0, "a key was changed in place");
            int comparison =
                    link.next instanceof KeyedLink<E> next ? compare(number, key, next) : -1;
            require(
                    comparison < 0 || (comparison == 0 && equalKeys == EqualKeys.KEEP),
                    "a key was changed in place, or the comparator is inconsistent");
        }
    }

    /** Returns the first link whose key is greater than this one, or equal if that is allowed. */
    final @Nullable Link<E> above(long number, @Nullable Object key, boolean orEqual) {
        return after(below(number, key, !orEqual));
    }

    /** Returns the last link whose key is less than this one, or equal if that is allowed. */
    final @Nullable Link<E> below(long number, @Nullable Object key, boolean orEqual) {
        TreeLink<E> found = null;
        TreeLink<E> link = branches.root;
        while (link != null) {
            int comparison = compare(number, key, link);
            if (comparison > 0 || (comparison == 0 && orEqual)) {
                found = link;
                link = link.right;
            } else {
                link = link.left;
            }
        }
        return found;
    }

    final int detachRange(
            long fromNumber, @Nullable Object fromKey, long toNumber, @Nullable Object toKey) {
        checkRange(fromNumber, fromKey, toNumber, toKey);
        Link<E> before = below(fromNumber, fromKey, false);
        Link<E> end = above(toNumber, toKey, true);
        checkReaches(after(before), end);
        return detachBetween(before, end);
    }

    final void visitRange(
            long fromNumber,
            @Nullable Object fromKey,
            long toNumber,
            @Nullable Object toKey,
            Consumer<? super E> action) {
        checkRange(fromNumber, fromKey, toNumber, toKey);
        visit(above(fromNumber, fromKey, true), above(toNumber, toKey, true), action);
    }

    /** Counts the links with a key on one side below a link that has it. */
    private int countBeside(TreeLink<E> top, boolean onLeft, long number, @Nullable Object key) {
        int count = 0;
        TreeLink<E> link = onLeft ? top.left : top.right;
        while (link != null) {
            TreeLink<E> inner = onLeft ? link.right : link.left;
            if (compare(number, key, link) == 0) {
                count += 1 + branches.sizeOf(inner);
                link = onLeft ? link.left : link.right;
            } else {
                link = inner;
            }
        }
        return count;
    }

    private void checkRange(
            long fromNumber, @Nullable Object fromKey, long toNumber, @Nullable Object toKey) {
        if (compareKeys(fromNumber, fromKey, toNumber, toKey) > 0) {
            throw new IllegalArgumentException(
                    "the range's end comes before its start in "
                            + name()
                            + ": pass the lesser key first");
        }
    }

    /** A range whose end lay before its start would take everything up to the last element. */
    private void checkReaches(@Nullable Link<E> first, @Nullable Link<E> end) {
        for (Link<E> link = first; link != end; link = link.next) {
            if (link == null) {
                throw new IllegalArgumentException(
                        "the comparator of "
                                + name()
                                + " is inconsistent: make it a total order, and change no key in"
                                + " place");
            }
        }
    }

    private int compare(long number, @Nullable Object key, KeyedLink<E> link) {
        return compareKeys(number, key, link.number, link.key);
    }

    @SuppressWarnings("unchecked") // Keys without a comparator must be comparable.
    private int compareKeys(
            long number, @Nullable Object key, long otherNumber, @Nullable Object otherKey) {
        if (key == null || otherKey == null) {
            return Long.compare(number, otherNumber);
        }
        int seen = stamp();
        int comparison =
                order == null
                        ? ((Comparable<Object>) key).compareTo(otherKey)
                        : order.compare(key, otherKey);
        checkStamp(seen);
        return comparison;
    }
}
