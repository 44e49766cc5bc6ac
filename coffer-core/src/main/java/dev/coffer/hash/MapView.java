package dev.coffer.hash;

import dev.coffer.internal.LiveEntry;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A hash map of any types as a {@code java.util.Map}. */
final class MapView<K, V extends @Nullable Object> extends AbstractMap<K, V> {
    private final HashTable<?> table;

    MapView(HashTable<?> table) {
        this.table = table;
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return table.indexOfBoxed(key) >= 0;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        int index = table.indexOfBoxed(key);
        return index < 0 ? null : valueIn(index);
    }

    @Override
    public @Nullable V put(K key, V value) {
        V old = get(key);
        table.putBoxed(key, value);
        return old;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        table.makeRoomForBoxed(other.keySet());
        other.forEach(table::putBoxed);
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        int index = table.indexOfBoxed(key);
        if (index < 0) {
            return null;
        }
        V old = valueIn(index);
        table.removeIndex(index);
        return old;
    }

    @Override
    public void clear() {
        table.clear();
    }

    @Override
    public Set<K> keySet() {
        return new KeyView<>(table);
    }

    @Override
    public Collection<V> values() {
        return new ValueView<>(table, () -> new TableIterator<>(table, this::valueIn));
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Each table makes views of its own boxed types.
    private V valueIn(int index) {
        return (V) table.boxedValue(index);
    }

    private final class Entries extends ViewSet<Map.Entry<K, V>> {
        @Override
        public int size() {
            return table.size();
        }

        @Override
        public void clear() {
            table.clear();
        }

        @Override
        public boolean contains(@Nullable Object entry) {
            return indexOf(entry) >= 0;
        }

        @Override
        public boolean remove(@Nullable Object entry) {
            int index = indexOf(entry);
            if (index >= 0) {
                table.removeIndex(index);
            }
            return index >= 0;
        }

        @Override
        @SuppressWarnings("unchecked") // Each table makes views of its own boxed types.
        public Iterator<Map.Entry<K, V>> iterator() {
            return new TableIterator<>(
                    table,
                    index ->
                            new LiveEntry<>(
                                    MapView.this, (K) table.boxedKey(index), valueIn(index)));
        }

        private int indexOf(@Nullable Object candidate) {
            if (!(candidate instanceof Map.Entry<?, ?> entry) || entry.getKey() == null) {
                return -1;
            }
            int index = table.indexOfBoxed(entry.getKey());
            return index >= 0 && Objects.equals(valueIn(index), entry.getValue()) ? index : -1;
        }
    }
}
