package dev.coffer.intrusive;

/**
 * An element's place in an {@link IntrusiveForwardList}. It takes 24 bytes with compressed
 * references.
 *
 * @param <E> the type of the element
 */
public class ForwardLink<E> extends Link<E> {

    /** Makes the link of an element that extends this class. */
    protected ForwardLink() {}

    /** Makes a link for an element to keep in a field. */
    public ForwardLink(E element) {
        super(element);
    }
}
