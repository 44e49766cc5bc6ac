package dev.coffer.internal.view;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A set, or the keys of a map, as a {@code java.util.Set}. */
public class KeyView<K> extends ViewSet<K> {
    public KeyView(BoxedEntries entries) {
        super(entries);
    }

    @Override
    public boolean add(K key) {
        if (entries.isMap()) {
            throw new UnsupportedOperationException("a key needs a value: put it into the map");
        }
        int before = entries.container.size();
        entries.put(key, null);
        return entries.container.size() > before;
    }

    @Override
    public boolean addAll(Collection<? extends K> keys) {
        if (!entries.isMap()) {
            entries.makeRoomFor(keys);
        }
        return super.addAll(keys);
    }

    @Override
    protected final int indexOf(@Nullable Object key) {
        return entries.indexOf(key);
    }

    @Override
    @SuppressWarnings("unchecked") // Each container makes views of its own boxed types.
    protected final K elementAt(int index) {
        return (K) entries.keyAt(index);
    }
}
