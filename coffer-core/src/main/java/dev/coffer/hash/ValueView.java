package dev.coffer.hash;

import dev.coffer.internal.Membership;
import dev.coffer.memory.Container;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of a map as a {@code java.util.Collection}, with bulk operations in linear time. */
final class ValueView<V extends @Nullable Object> extends AbstractCollection<V>
        implements Membership.Scanned {
    private final Container<?> map;
    private final Supplier<Iterator<V>> iterators;

    ValueView(Container<?> map, Supplier<Iterator<V>> iterators) {
        this.map = map;
        this.iterators = iterators;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Iterator<V> iterator() {
        return iterators.get();
    }

    @Override
    public boolean containsAll(Collection<?> wanted) {
        return Membership.containsAll(this, wanted);
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(Membership.of(unwanted, size()));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(Membership.of(wanted, size()).negate());
    }
}
