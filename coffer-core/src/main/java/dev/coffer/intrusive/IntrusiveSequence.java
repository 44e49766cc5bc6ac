package dev.coffer.intrusive;

import java.util.Comparator;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the two intrusive lists share.
 *
 * <p>A range runs from one element up to, but not including, another. Null is refused there, since
 * a search that failed would select the rest of the list; the methods named {@code …Rest} do that
 * on purpose. An operation throws {@link IllegalArgumentException}, and changes nothing, if an
 * element to add is already linked, or if any other element that it names is not in the list it
 * should be in.
 *
 * @param <E> the type of the elements
 * @param <S> the list's own class
 */
@SuppressWarnings("ReferenceEquality") // Elements and links are known by identity.
public abstract class IntrusiveSequence<E, S extends IntrusiveSequence<E, S>>
        extends IntrusiveContainer<E> {
    IntrusiveSequence(Function<? super E, ? extends Link<E>> linkOf) {
        super(linkOf);
    }

    /** Adds an element at the front. */
    public final void addFirst(E element) {
        attach(null, unlinked(link(element)));
    }

    /** Adds an element at the back. */
    public final void addLast(E element) {
        append(unlinked(link(element)));
    }

    /** Adds an element after another, or at the front for null. */
    public final void addAfter(@Nullable E position, E element) {
        Link<E> place = linkOrNull(position);
        Link<E> link = link(element);
        attach(memberOrNull(place), unlinked(link));
    }

    /** Removes a range, and returns its length. */
    public final int removeRange(E from, E to) {
        Link<E> first = link(from);
        Link<E> end = endOfRange(to);
        lastOfRange(member(first), member(end), null);
        return detachBetween(before(first), end);
    }

    /** Removes an element and all after it, and returns their number. */
    public final int removeRest(E from) {
        return detachBetween(before(member(link(from))), null);
    }

    /** Moves all of another list here, after an element, or to the front for null. */
    public final void spliceAfter(@Nullable E position, S source) {
        moveAll(memberOrNull(linkOrNull(position)), source);
    }

    /** Moves one element of any list, this one too, after an element, or to the front for null. */
    public final void spliceAfter(@Nullable E position, S source, E element) {
        Link<E> place = linkOrNull(position);
        Link<E> link = source.link(element);
        move(memberOrNull(place), source, source.member(link), link.next);
    }

    /**
     * Moves a range of any list, this one too, after an element, or to the front for null.
     *
     * @throws IllegalArgumentException if the range runs backwards, or would land inside itself
     */
    public final void spliceAfter(@Nullable E position, S source, E from, E to) {
        Link<E> place = linkOrNull(position);
        Link<E> first = source.link(from);
        Link<E> end = source.endOfRange(to);
        move(memberOrNull(place), source, source.member(first), source.member(end));
    }

    /** Does {@code spliceAfter} for an element of any list and all after it. */
    public final void spliceRestAfter(@Nullable E position, S source, E from) {
        Link<E> place = linkOrNull(position);
        Link<E> first = source.link(from);
        move(memberOrNull(place), source, source.member(first), null);
    }

    /** Exchanges elements with another list, in time that follows both sizes. */
    public final void swap(S other) {
        if (other == this) {
            return;
        }
        Link<E> mine = head;
        other.checkSameLinks(this, mine, null);
        moveAll(null, other);
        if (mine != null) {
            other.relink(null, this, mine, Objects.requireNonNull(tail));
        }
    }

    /** Reverses the order. */
    public final void reverse() {
        Link<E> reversed = null;
        Link<E> link = head;
        while (link != null) {
            Link<E> next = link.next;
            join(link, reversed);
            reversed = link;
            link = next;
        }
        join(null, reversed);
        changed();
    }

    /**
     * Sorts stably, with at most n log n comparisons, and n if the list is sorted already. If the
     * comparator throws or is inconsistent, the list keeps every element, in some order.
     */
    public final void sort(Comparator<? super E> order) {
        Objects.requireNonNull(order, "order");
        changed();
        if (size() > 1) {
            ChainSort.sort(this, null, size(), order);
        }
    }

    /**
     * Moves all of another sorted list into this sorted one, in linear time. Among equals, this
     * list's elements come first. If the comparator throws, each element is in one of the two.
     *
     * @throws IllegalArgumentException if either list is out of order, or they are the same list
     */
    public final void merge(S source, Comparator<? super E> order) {
        Objects.requireNonNull(order, "order");
        int seen = stamp();
        int sourceSeen = source.stamp();
        ChainSort.checkSorted(this, order);
        ChainSort.checkSorted(source, order);
        checkStamp(seen);
        source.checkStamp(sourceSeen);
        Link<E> myLast = tail;
        Link<E> theirLast = source.tail;
        moveAll(myLast, source);
        if (myLast != null && theirLast != null) {
            ChainSort.merge(this, null, myLast, theirLast, order);
        }
    }

    /** Keeps only the first of each run of equal elements, and returns how many it removed. */
    public final int unique() {
        return unique(Object::equals);
    }

    /**
     * Removes each element that matches the last one kept, and returns how many it removed.
     *
     * @param same gets the kept element, and then the one in question
     */
    public final int unique(BiPredicate<? super E, ? super E> same) {
        Objects.requireNonNull(same, "same");
        int formerSize = size();
        Link<E> kept = head;
        while (kept != null && kept.next != null) {
            Link<E> link = kept.next;
            int seen = stamp();
            boolean repeats = same.test(kept.element, link.element);
            checkStamp(seen);
            if (repeats) {
                detach(kept, link);
            } else {
                kept = link;
            }
        }
        return formerSize - size();
    }

    final Link<E> endOfRange(E to) {
        return link(
                Objects.requireNonNull(
                        to,
                        "a range ends at null, as after a search that failed: to go to the end of"
                                + " the list, use removeRest or a spliceRest method"));
    }

    final @Nullable Link<E> linkOrNull(@Nullable E element) {
        return element == null ? null : link(element);
    }

    final @Nullable Link<E> memberOrNull(@Nullable Link<E> link) {
        return link == null ? null : member(link);
    }

    final void moveAll(@Nullable Link<E> place, IntrusiveSequence<E, S> source) {
        if (source == this) {
            throw new IllegalArgumentException(
                    name() + " cannot take in the whole of itself: to reorder it, splice a range");
        }
        if (source.head != null) {
            move(place, source, source.head, null);
        }
    }

    /** Checks a range of members of the source, and then moves it after a place in this list. */
    final void move(
            @Nullable Link<E> place,
            IntrusiveSequence<E, S> source,
            Link<E> first,
            @Nullable Link<E> end) {
        Link<E> last = source.lastOfRange(first, end, place);
        checkSameLinks(source, first, end);
        if (last != null && last != place) {
            relink(place, source, first, last);
        }
    }

    /** Moves the source's links from first to last, both included, after a place outside them. */
    final void relink(
            @Nullable Link<E> place, IntrusiveSequence<E, S> source, Link<E> first, Link<E> last) {
        Link<E> end = last.next;
        if (source != this) {
            for (Link<E> link = first; link != null && link != end; link = link.next) {
                link.container = this;
                source.removals++;
                additions++;
            }
        }
        source.join(source.before(first), end);
        join(last, after(place));
        join(place, first);
        source.changed();
        changed();
    }

    /** Throws unless this list would find the source's elements by the links that are to move. */
    final void checkSameLinks(
            IntrusiveSequence<E, S> source, @Nullable Link<E> first, @Nullable Link<E> end) {
        if (linkOf == source.linkOf) {
            return;
        }
        int seen = stamp();
        int sourceSeen = source.stamp();
        for (Link<E> link = first; link != null && link != end; link = link.next) {
            Link<E> mine = link(link.element);
            checkStamp(seen);
            source.checkStamp(sourceSeen);
            if (mine != link) {
                throw new IllegalArgumentException(
                        name()
                                + " and "
                                + source.name()
                                + " use different links of their elements: remove and add them");
            }
        }
    }

    /** Returns a range's last link, or null if it is empty. The place may only be that last one. */
    private @Nullable Link<E> lastOfRange(
            Link<E> first, @Nullable Link<E> end, @Nullable Link<E> place) {
        Link<E> last = null;
        for (Link<E> link = first; link != end; link = link.next) {
            if (link == null) {
                throw new IllegalArgumentException(
                        "the range's end comes before its start in "
                                + name()
                                + ": name the earlier element first");
            }
            if (last != null && last == place) {
                throw new IllegalArgumentException(
                        "a range of "
                                + name()
                                + " cannot move to a position inside itself: pick a position"
                                + " outside the range");
            }
            last = link;
        }
        return last;
    }
}
