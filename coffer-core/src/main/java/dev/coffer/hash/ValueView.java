package dev.coffer.hash;

import dev.coffer.internal.ScannedCollection;
import dev.coffer.memory.Container;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of a map as a {@code java.util.Collection}, with bulk operations in linear time. */
final class ValueView<V extends @Nullable Object> extends ScannedCollection<V> {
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
}
