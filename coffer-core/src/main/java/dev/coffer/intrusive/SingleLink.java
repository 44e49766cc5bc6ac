package dev.coffer.intrusive;

/**
 * An element's place in an {@link IntrusiveSinglyLinkedList}. It takes 24 bytes with compressed
 * references.
 *
 * @param <E> the type of the element
 */
public class SingleLink<E> extends Link<E> {

    /** Makes the link of an element that extends this class. */
    protected SingleLink() {}

    /** Makes a link for an element to keep in a field. */
    public SingleLink(E element) {
        super(element);
    }
}
