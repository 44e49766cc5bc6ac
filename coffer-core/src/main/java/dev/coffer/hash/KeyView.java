package dev.coffer.hash;

import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A set, or the keys of a map, as a {@code java.util.Set}. */
final class KeyView<K> extends ViewSet<K> {
    private final HashTable<?> table;

    KeyView(HashTable<?> table) {
        this.table = table;
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public boolean contains(@Nullable Object key) {
        return table.indexOfBoxed(key) >= 0;
    }

    @Override
    public boolean add(K key) {
        if (table.isMap()) {
            throw new UnsupportedOperationException("a key needs a value: put it into the map");
        }
        int before = table.size();
        table.putBoxed(key, null);
        return table.size() > before;
    }

    @Override
    public boolean addAll(Collection<? extends K> keys) {
        if (!table.isMap()) {
            table.makeRoomForBoxed(keys);
        }
        return super.addAll(keys);
    }

    @Override
    public boolean remove(@Nullable Object key) {
        int index = table.indexOfBoxed(key);
        if (index >= 0) {
            table.removeIndex(index);
        }
        return index >= 0;
    }

    @Override
    public void clear() {
        table.clear();
    }

    @Override
    @SuppressWarnings("unchecked") // Each table makes views of its own boxed types.
    public Iterator<K> iterator() {
        return new TableIterator<>(table, index -> (K) table.boxedKey(index));
    }
}
