package dev.coffer.intrusive;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stable merge sort that moves links within their chain. The chain is whole at every comparison,
 * so a comparator may throw or read the list, and nothing needs repair.
 *
 * <p>Null stands for the place before the first link.
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
final class ChainSort {
    private ChainSort() {}

    /**
     * Sorts so many links after a place, at least one, and returns the last of them. Each call
     * halves the count, so the calls nest at most 32 deep.
     */
    static <E> Link<E> sort(
            IntrusiveContainer<E> list,
            @Nullable Link<E> place,
            int count,
            Comparator<? super E> order) {
        if (count == 1) {
            return following(list, place);
        }
        Link<E> leftLast = sort(list, place, count / 2, order);
        Link<E> rightLast = sort(list, leftLast, count - count / 2, order);
        if (!precedes(list, following(list, leftLast), leftLast, order)) {
            return rightLast;
        }
        return count == 2
                ? moveBack(list, place, leftLast, rightLast)
                : merge(list, place, leftLast, rightLast, order);
    }

    /**
     * Merges the two sorted runs that follow a place, and returns the last link of the result. Each
     * comparison passes a link of one run, so it ends whatever the comparator answers.
     */
    static <E> Link<E> merge(
            IntrusiveContainer<E> list,
            @Nullable Link<E> place,
            Link<E> leftLast,
            Link<E> rightLast,
            Comparator<? super E> order) {
        Link<E> merged = place;
        while (merged != leftLast) {
            Link<E> left = following(list, merged);
            // The right run's links that belong before left move together, to save writes.
            Link<E> last = leftLast;
            while (last != rightLast && precedes(list, following(list, last), left, order)) {
                last = following(list, last);
            }
            if (last != leftLast) {
                moveBack(list, merged, leftLast, last);
            }
            if (last == rightLast) {
                return leftLast;
            }
            merged = left;
        }
        return rightLast;
    }

    static <E> void checkSorted(IntrusiveContainer<E> list, Comparator<? super E> order) {
        for (Link<E> link = list.head; link != null && link.next != null; link = link.next) {
            if (precedes(list, link.next, link, order)) {
                throw new IllegalArgumentException(
                        "merge needs sorted lists, but "
                                + list.name()
                                + " is out of order: sort it first");
            }
        }
    }

    /**
     * Moves the links after {@code leftLast}, up to {@code last}, to a place; returns the former.
     */
    private static <E> Link<E> moveBack(
            IntrusiveContainer<E> list, @Nullable Link<E> place, Link<E> leftLast, Link<E> last) {
        Link<E> first = leftLast.next;
        list.join(leftLast, last.next);
        list.join(last, list.after(place));
        list.join(place, first);
        list.changed();
        return leftLast;
    }

    private static <E> boolean precedes(
            IntrusiveContainer<E> list, Link<E> a, Link<E> b, Comparator<? super E> order) {
        int seen = list.stamp();
        int comparison = order.compare(a.element, b.element);
        list.checkStamp(seen);
        return comparison < 0;
    }

    private static <E> Link<E> following(IntrusiveContainer<E> list, @Nullable Link<E> place) {
        return Objects.requireNonNull(list.after(place), "the chain is shorter than its size");
    }
}
