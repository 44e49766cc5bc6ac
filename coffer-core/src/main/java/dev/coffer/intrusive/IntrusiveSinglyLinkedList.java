package dev.coffer.intrusive;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A singly linked list of elements that carry a {@link SingleLink}. Choose it for a stack, a queue
 * or a free list; its links are smaller than those of an {@link IntrusiveList}, and take fewer
 * writes.
 *
 * <p>Adding anywhere takes constant time, and so does removing by {@code removeFirst}, {@link
 * #removeAfter}, {@code removeIf} or an iterator. Whatever needs an element's predecessor searches
 * from the front: {@code previous}, {@code remove}, {@code removeLast}, {@link Link#unlink()} and
 * the start of a range. A splice also takes time in the number of elements moved.
 *
 * <p>It owns no storage. Only iterators, streams and {@code toString} allocate.
 *
 * @param <E> the type of the elements
 */
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class IntrusiveSinglyLinkedList<E>
        extends IntrusiveSequence<E, IntrusiveSinglyLinkedList<E>> implements Portable {
    private static final long serialVersionUID = 1;

    /** Makes an empty list that finds each element's link by a function. */
    public IntrusiveSinglyLinkedList(Function<? super E, ? extends SingleLink<E>> linkOf) {
        super(linkOf);
    }

    /**
     * Removes and returns the element after another, or the first one for null.
     *
     * @throws NoSuchElementException if there is none
     */
    public E removeAfter(@Nullable E position) {
        Link<E> place = memberOrNull(linkOrNull(position));
        Link<E> link = after(place);
        if (link == null) {
            throw new NoSuchElementException(
                    name() + " has no element after that position: check next() for null first");
        }
        detach(place, link);
        return link.element;
    }
}
