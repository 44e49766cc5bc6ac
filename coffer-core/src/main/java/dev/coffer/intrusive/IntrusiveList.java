package dev.coffer.intrusive;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A doubly linked list of elements that carry a {@link ListLink}. Choose it when you hold an
 * element and must remove or move it at once, as in a ready queue or an order of last use. To walk
 * elements that seldom move, an {@code ObjectList} is faster.
 *
 * <p>Adding, removing and moving one element take constant time, and so do {@code size} and {@code
 * contains}. Splicing a range or a list takes time in the number of elements moved, because each
 * link names its list; that is what lets an element unlink itself and a stranger be refused.
 *
 * <p>It owns no storage. Only iterators, streams and {@code toString} allocate.
 *
 * @param <E> the type of the elements
 */
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class IntrusiveList<E> extends IntrusiveSequence<E, IntrusiveList<E>>
        implements Portable {
    private static final long serialVersionUID = 1;

    /** Makes an empty list that finds each element's link by a function. */
    public IntrusiveList(Function<? super E, ? extends ListLink<E>> linkOf) {
        super(linkOf);
    }

    /** Adds an element before another, or at the back for null. */
    public void addBefore(@Nullable E position, E element) {
        Link<E> place = linkOrNull(position);
        Link<E> link = link(element);
        attach(placeBefore(place), unlinked(link));
    }

    /** Moves an element of this list to the front. */
    public void moveToFront(E element) {
        Link<E> link = member(link(element));
        relink(null, this, link, link);
    }

    /** Moves an element of this list to the back. */
    public void moveToBack(E element) {
        Link<E> link = member(link(element));
        if (link.next != null) {
            relink(tail, this, link, link);
        }
    }

    /** Moves all of another list here, before an element, or to the back for null. */
    public void spliceBefore(@Nullable E position, IntrusiveList<E> source) {
        moveAll(placeBefore(linkOrNull(position)), source);
    }

    /** Moves one element of any list, this one too, before an element, or to the back for null. */
    public void spliceBefore(@Nullable E position, IntrusiveList<E> source, E element) {
        Link<E> place = linkOrNull(position);
        Link<E> link = source.link(element);
        move(placeBefore(place), source, source.member(link), link.next);
    }

    /**
     * Moves a range of any list, this one too, before an element, or to the back for null.
     *
     * @throws IllegalArgumentException if the range runs backwards, or would land inside itself
     */
    public void spliceBefore(@Nullable E position, IntrusiveList<E> source, E from, E to) {
        Link<E> place = linkOrNull(position);
        Link<E> first = source.link(from);
        Link<E> end = source.endOfRange(to);
        move(placeBefore(place), source, source.member(first), source.member(end));
    }

    /** Does {@code spliceBefore} for an element of any list and all after it. */
    public void spliceRestBefore(@Nullable E position, IntrusiveList<E> source, E from) {
        Link<E> place = linkOrNull(position);
        Link<E> first = source.link(from);
        move(placeBefore(place), source, source.member(first), null);
    }

    private @Nullable Link<E> placeBefore(@Nullable Link<E> position) {
        return position == null ? tail : before(member(position));
    }
}
