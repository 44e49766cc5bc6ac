package dev.coffer.internal.view;

import dev.coffer.internal.Membership;
import java.util.AbstractQueue;
import java.util.Collection;

/**
 * A queue whose {@code contains} scans by {@code equals}, with bulk operations in linear time.
 *
 * @param <E> the type of the elements
 */
public abstract class ScannedQueue<E> extends AbstractQueue<E> {
    protected ScannedQueue() {}

    @Override
    public final boolean containsAll(Collection<?> wanted) {
        return Membership.containsAll(this, wanted);
    }

    @Override
    public final boolean removeAll(Collection<?> unwanted) {
        return removeIf(Membership.of(unwanted, size()));
    }

    @Override
    public final boolean retainAll(Collection<?> wanted) {
        return removeIf(Membership.of(wanted, size()).negate());
    }
}
