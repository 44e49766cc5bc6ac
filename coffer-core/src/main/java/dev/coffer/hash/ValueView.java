package dev.coffer.hash;

import dev.coffer.memory.Container;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of a map as a {@code java.util.Collection}, with bulk operations in linear time. */
final class ValueView<V extends @Nullable Object> extends AbstractCollection<V> {
    /** Searching so few elements one by one is no slower than hashing. */
    private static final int FEW = 8;

    private final Container<?> map;
    private final Supplier<Iterator<V>> iterators;

    ValueView(Container<?> map, Supplier<Iterator<V>> iterators) {
        this.map = map;
        this.iterators = iterators;
    }

    /** Returns the same elements with a fast {@code contains}. A set keeps its own equality. */
    static Collection<?> searchable(Collection<?> elements) {
        return elements instanceof Set || elements.size() <= FEW
                ? elements
                : new HashSet<>(elements);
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
        return wanted.size() <= FEW
                ? super.containsAll(wanted)
                : new HashSet<>(this).containsAll(wanted);
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return super.removeAll(searchable(unwanted));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return super.retainAll(searchable(wanted));
    }
}
