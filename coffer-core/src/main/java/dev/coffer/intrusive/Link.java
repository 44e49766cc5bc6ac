package dev.coffer.intrusive;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An element's place in one intrusive container at a time. An element keeps a link in a final field
 * for each container that it may be in at once. It may also extend one class of link, which saves
 * an object; see {@link Links#inherited()}.
 *
 * <p>A link that is in no container refers to nothing but its element.
 *
 * @param <E> the type of the element
 */
public abstract class Link<E> {
    final E element;

    /** Null exactly while this is in no container. */
    @Nullable IntrusiveContainer<E> container;

    /** The link that a walk visits after this one, in every kind of container. */
    @Nullable Link<E> next;

    @SuppressWarnings("unchecked") // A container checks the link against its element before use.
    Link() {
        this.element = (E) this;
    }

    Link(E element) {
        this.element = Objects.requireNonNull(element, "element");
    }

    /** Returns whether this link is in a container. */
    public final boolean isLinked() {
        return container != null;
    }

    /**
     * Removes the element from whichever container this link is in, as that container's {@code
     * remove} would.
     *
     * @return whether it was in one
     */
    public final boolean unlink() {
        IntrusiveContainer<E> holder = container;
        if (holder == null) {
            return false;
        }
        holder.detach(this);
        return true;
    }

    /** Always throws, since a copy would claim the place of its original. */
    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException(
                "a link cannot be cloned: construct a new element instead");
    }
}
