package dev.coffer.intrusive;

/**
 * An element's place in an {@link IntrusiveList}. It takes 32 bytes with compressed references.
 *
 * @param <E> the type of the element
 */
public class ListLink<E> extends TwoWayLink<E> {

    /** Makes the link of an element that extends this class. */
    protected ListLink() {}

    /** Makes a link for an element to keep in a field. */
    public ListLink(E element) {
        super(element);
    }
}
