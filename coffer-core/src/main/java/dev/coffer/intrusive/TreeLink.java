package dev.coffer.intrusive;

import org.jspecify.annotations.Nullable;

/**
 * An element's place in an {@link IntrusiveTree}. It takes 56 bytes with compressed references.
 *
 * @param <E> the type of the element
 */
public class TreeLink<E> extends KeyedLink<E> {
    @Nullable TreeLink<E> parent;
    @Nullable TreeLink<E> left;
    @Nullable TreeLink<E> right;

    /** The height and weight of the subtree here, which {@link Branches} packs into one field. */
    int shape;

    /** Makes the link of an element that extends this class. */
    protected TreeLink() {}

    /** Makes a link for an element to keep in a field. */
    public TreeLink(E element) {
        super(element);
    }
}
