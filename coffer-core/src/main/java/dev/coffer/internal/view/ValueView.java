package dev.coffer.internal.view;

import dev.coffer.internal.ScannedCollection;
import java.util.Iterator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** The values of a {@link MapView}, with bulk operations in linear time. */
public class ValueView<V extends @Nullable Object> extends ScannedCollection<V> {
    private final MapView<?, V> map;

    public ValueView(MapView<?, V> map) {
        this.map = map;
    }

    @Override
    public final int size() {
        return map.size();
    }

    @Override
    public final boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public final void clear() {
        map.clear();
    }

    @Override
    public Iterator<V> iterator() {
        return new EntryIterator<>(map.entries, map::valueAt);
    }

    @Override
    public final Spliterator<V> spliterator() {
        return new ViewFeed<V>(map.entries, map::valueAt, 0, null).spliterator();
    }
}
