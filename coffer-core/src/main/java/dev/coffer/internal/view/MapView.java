package dev.coffer.internal.view;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map of any types as a {@code java.util.Map}. */
public class MapView<K, V extends @Nullable Object> extends AbstractMap<K, V> {
    final BoxedEntries entries;

    public MapView(BoxedEntries entries) {
        this.entries = entries;
    }

    @Override
    public final int size() {
        return entries.size();
    }

    @Override
    public final boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public final void clear() {
        entries.clear();
    }

    @Override
    public final boolean containsKey(@Nullable Object key) {
        return entries.indexOf(key) >= 0;
    }

    @Override
    public final @Nullable V get(@Nullable Object key) {
        int index = entries.indexOf(key);
        return index < 0 ? null : valueAt(index);
    }

    @Override
    public @Nullable V put(K key, V value) {
        V old = get(key);
        entries.put(key, value);
        return old;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        entries.makeRoomFor(other.keySet());
        other.forEach(entries::put);
    }

    @Override
    public final @Nullable V remove(@Nullable Object key) {
        int index = entries.indexOf(key);
        if (index < 0) {
            return null;
        }
        V old = valueAt(index);
        entries.remove(index);
        return old;
    }

    @Override
    public Set<K> keySet() {
        return new KeyView<>(entries);
    }

    @Override
    public Collection<V> values() {
        return new ValueView<>(this);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new EntrySetView<>(this);
    }

    @SuppressWarnings("unchecked") // Each container makes views of its own boxed types.
    public final K keyAt(int index) {
        return (K) entries.keyAt(index);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Likewise.
    public final V valueAt(int index) {
        return (V) entries.valueAt(index);
    }
}
