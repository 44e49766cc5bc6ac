package dev.coffer.intrusive;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.Failures;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * What every container of elements that carry their own {@link Link} can do. Each is a chain of
 * links in the order of its walks; hash tables and trees add an index to that chain.
 *
 * <p>An element is its own cursor: {@link #first()} and {@link #next} walk without an iterator, and
 * follow the chain as it is at each step. {@link #forEach}, {@link #removeIf} and iterators throw
 * {@link ConcurrentModificationException} after any other change, and so does an operation whose
 * comparator or hasher makes one.
 *
 * <p>This is no {@code Collection}, since it knows its elements by identity and refuses strangers.
 * Null elements are refused too. Threads may share a container that none of them changes, and
 * {@link Link#unlink()} counts as a change.
 *
 * @param <E> the type of the elements
 */
@SuppressWarnings("ReferenceEquality") // Elements and links are known by identity.
@StaysBehind("Send its elements in a list instead, and link them again")
public abstract class IntrusiveContainer<E> implements Iterable<E>, Checksummed {
    final Function<? super E, ? extends Link<E>> linkOf;

    @Nullable Link<E> head;
    @Nullable Link<E> tail;

    /**
     * Their difference is the size and their sum the change stamp, also once they wrap round. So an
     * add or a removal updates one counter, not two.
     */
    int additions;

    int removals;

    private @Nullable String name;

    IntrusiveContainer(Function<? super E, ? extends Link<E>> linkOf) {
        this.linkOf = Objects.requireNonNull(linkOf, "linkOf");
    }

    /** Returns the number of elements. */
    public final int size() {
        return additions - removals;
    }

    /** Returns whether there are no elements. */
    public final boolean isEmpty() {
        return head == null;
    }

    /** Returns whether this very element is here, in constant time. */
    public final boolean contains(E element) {
        return link(element).container == this;
    }

    /**
     * Returns a checksum of the elements in the order of a walk, each as {@link Checksum#addObject}
     * reads it.
     */
    @Override
    public final long checksum() {
        int seen = stamp();
        long sum = Checksum.add(Checksum.START, size());
        for (Link<E> link = head; link != null; link = link.next) {
            sum = Checksum.addObject(sum, link.element);
            checkStamp(seen);
        }
        return sum;
    }

    /** Returns the first element, or null if there is none. */
    public final @Nullable E first() {
        return elementOf(head);
    }

    /** Returns the last element, or null if there is none. */
    public final @Nullable E last() {
        return elementOf(tail);
    }

    /**
     * Returns the element after this one, or null at the end.
     *
     * @throws IllegalArgumentException if the element is not here
     */
    public final @Nullable E next(E element) {
        return elementOf(member(link(element)).next);
    }

    /**
     * Returns the element before this one, or null at the start.
     *
     * @throws IllegalArgumentException if the element is not here
     */
    public final @Nullable E previous(E element) {
        return elementOf(before(member(link(element))));
    }

    /**
     * Removes this very element. It compares no keys.
     *
     * @throws IllegalArgumentException if the element is not here
     */
    public final void remove(E element) {
        detach(member(link(element)));
    }

    /** Removes and returns the first element, or returns null if there is none. */
    public final @Nullable E pollFirst() {
        return take(head);
    }

    /** Removes and returns the last element, or returns null if there is none. */
    public final @Nullable E pollLast() {
        return take(tail);
    }

    /**
     * Removes and returns the first element.
     *
     * @throws NoSuchElementException if there is none
     */
    public final E removeFirst() {
        return present(pollFirst());
    }

    /**
     * Removes and returns the last element.
     *
     * @throws NoSuchElementException if there is none
     */
    public final E removeLast() {
        return present(pollLast());
    }

    /**
     * Removes the elements that pass a test, and returns whether there were any. If the test
     * throws, those that passed it before stay removed.
     */
    public final boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test, "test");
        int formerSize = size();
        Link<E> kept = null;
        for (Link<E> link = head; link != null; link = after(kept)) {
            int seen = stamp();
            boolean passed = test.test(link.element);
            checkStamp(seen);
            if (passed) {
                detach(kept, link);
            } else {
                kept = link;
            }
        }
        return size() != formerSize;
    }

    /** Unlinks every element, in time that follows the size. */
    public final void clear() {
        clearIndex();
        Link<E> link = head;
        while (link != null) {
            Link<E> next = link.next;
            reset(link);
            link = next;
        }
        head = null;
        tail = null;
        removals = additions;
        changed();
    }

    /** Visits every element in order, with no iterator. */
    @Override
    public final void forEach(Consumer<? super E> action) {
        visit(head, null, action);
    }

    /** Allocates an iterator, which supports {@code remove}. */
    @Override
    public final Iterator<E> iterator() {
        return new ChainIterator<>(this);
    }

    /** Allocates a spliterator, which is bound to the elements as they are now. */
    @Override
    public final Spliterator<E> spliterator() {
        return Spliterators.spliterator(
                iterator(), size(), Spliterator.ORDERED | Spliterator.NONNULL);
    }

    /** Allocates a stream of the elements. */
    public final Stream<E> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** Returns the name that reports and errors use; by default that of the class. */
    public final String name() {
        return name == null ? getClass().getSimpleName() : name;
    }

    /** Sets the name that reports and errors use. */
    public void setName(String name) {
        this.name = Objects.requireNonNull(name, "name");
    }

    /**
     * Checks every invariant. It finds damage from unguarded threads, links that their elements
     * have replaced, and keys that were changed in place.
     *
     * @throws IllegalStateException naming the first invariant that is broken
     */
    public final void validate() {
        int seen = stamp();
        int count = 0;
        Link<E> last = null;
        for (Link<E> link = head; link != null; link = link.next) {
            require(++count <= size(), "the chain is longer than the size");
            require(link.container == this, "a link names another container");
            require(
                    !(link instanceof TwoWayLink<E> twoWay) || twoWay.previous == last,
                    "a link and its neighbour disagree");
            Link<E> carried = linkOf.apply(link.element);
            checkStamp(seen);
            require(carried == link, "an element no longer carries the link it was added by");
            last = link;
        }
        require(count == size() && last == tail, "the chain ends early");
        validateIndex();
    }

    @Override
    public final String toString() {
        EntryText text = new EntryText(this, isMap());
        int seen = stamp();
        for (Link<E> link = head; link != null; link = link.next) {
            text.add(label(link), link.element);
            checkStamp(seen);
        }
        return text.toString();
    }

    /** Takes a link that is still in the chain out of the index, or throws before any write. */
    void unindex(Link<E> link) {}

    /** Empties the index while the chain is still whole, or throws before any write. */
    void clearIndex() {}

    /** Checks the index against a chain that is known to be sound. */
    void validateIndex() {}

    boolean isMap() {
        return false;
    }

    /** Returns what {@link #toString()} shows for a link: in a map its key, else its element. */
    Object label(Link<E> link) {
        return link.element;
    }

    /**
     * Returns an element's link. This runs the user's code, so an operation on several elements
     * gets all their links before it checks where any of them is.
     */
    @SuppressWarnings("unchecked") // Links.inherited() takes only elements that are links.
    final Link<E> link(E element) {
        Objects.requireNonNull(element, "null elements are refused");
        Link<E> link = linkOf == Links.INHERITED ? (Link<E>) element : linkOf.apply(element);
        if (link == null || link.element != element) {
            throw Misuse.foreignLink(this, link);
        }
        return link;
    }

    /** Returns a link after checking that it is here. */
    final Link<E> member(Link<E> link) {
        if (link.container != this) {
            throw Misuse.notHere(this, link);
        }
        return link;
    }

    /** Returns a link after checking that it is in no container. */
    final Link<E> unlinked(Link<E> link) {
        IntrusiveContainer<E> holder = link.container;
        if (holder != null) {
            throw Misuse.alreadyLinked(this, holder);
        }
        return link;
    }

    /** Returns the link after another, where null stands for the place before the first. */
    final @Nullable Link<E> after(@Nullable Link<E> link) {
        return link == null ? head : link.next;
    }

    /** Returns the link before a member, which for a one-way link takes a search. */
    final @Nullable Link<E> before(Link<E> link) {
        if (link instanceof TwoWayLink<E> twoWay) {
            return twoWay.previous;
        }
        Link<E> before = null;
        for (Link<E> at = head; at != null && at != link; at = at.next) {
            before = at;
        }
        return before;
    }

    /** Makes two links neighbours; null stands for that end of the chain. */
    final void join(@Nullable Link<E> first, @Nullable Link<E> second) {
        if (first == null) {
            head = second;
        } else {
            first.next = second;
        }
        if (second == null) {
            tail = first;
        } else if (second instanceof TwoWayLink<E> twoWay) {
            twoWay.previous = first;
        }
    }

    /** Puts a free link into the chain after another, or first for null. */
    final void attach(@Nullable Link<E> before, Link<E> link) {
        join(link, after(before));
        join(before, link);
        link.container = this;
        additions++;
    }

    /** Attaches at the back, where the free link's null {@code next} is right already. */
    final void append(Link<E> link) {
        join(tail, link);
        tail = link;
        link.container = this;
        additions++;
    }

    final void detach(Link<E> link) {
        detach(before(link), link);
    }

    /** Removes a member whose predecessor is known, which spares a one-way chain the search. */
    final void detach(@Nullable Link<E> before, Link<E> link) {
        unindex(link);
        join(before, link.next);
        reset(link);
        removals++;
    }

    /** Removes a member and returns its element; null gives null. */
    final @Nullable E take(@Nullable Link<E> link) {
        if (link == null) {
            return null;
        }
        detach(link);
        return link.element;
    }

    /** Removes the links between two, neither included, and returns how many there were. */
    final int detachBetween(@Nullable Link<E> before, @Nullable Link<E> end) {
        int formerSize = size();
        for (Link<E> link = after(before); link != null && link != end; link = after(before)) {
            detach(before, link);
        }
        return formerSize - size();
    }

    /** Visits the links from one up to, but not including, another. */
    final void visit(@Nullable Link<E> from, @Nullable Link<E> end, Consumer<? super E> action) {
        Objects.requireNonNull(action, "action");
        int seen = stamp();
        for (Link<E> link = from; link != null && link != end; link = link.next) {
            action.accept(link.element);
            checkStamp(seen);
        }
    }

    /** Returns a number that moves on with each change. */
    final int stamp() {
        return additions + removals;
    }

    /** Moves the stamp on, and leaves the size. */
    final void changed() {
        additions++;
        removals++;
    }

    /** Throws if the user's code has made a change since the stamp was read. */
    final void checkStamp(int seen) {
        if (stamp() != seen) {
            throw Misuse.changedMeanwhile(this);
        }
    }

    /** Throws the exception of {@link #validate()} unless an invariant holds. */
    final void require(boolean invariant, String otherwise) {
        if (!invariant) {
            throw Failures.corrupt(name(), otherwise);
        }
    }

    static <E> @Nullable E elementOf(@Nullable Link<E> link) {
        return link == null ? null : link.element;
    }

    private E present(@Nullable E element) {
        if (element == null) {
            throw new NoSuchElementException(name() + " is empty: ask isEmpty() first, or poll");
        }
        return element;
    }

    private static <E> void reset(Link<E> link) {
        link.container = null;
        link.next = null;
        if (link instanceof TwoWayLink<E> twoWay) {
            twoWay.previous = null;
        }
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
