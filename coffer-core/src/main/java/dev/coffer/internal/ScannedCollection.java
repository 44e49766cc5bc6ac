package dev.coffer.internal;

import java.util.AbstractCollection;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A view whose {@code contains} scans by {@code equals}, with bulk operations in linear time.
 *
 * @param <E> the type of the elements
 */
public abstract class ScannedCollection<E extends @Nullable Object> extends AbstractCollection<E> {
    protected ScannedCollection() {}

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
