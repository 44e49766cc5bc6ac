package dev.coffer.internal.view;

import dev.coffer.internal.LiveEntry;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries of a {@link MapView}. */
public class EntrySetView<K, V extends @Nullable Object> extends ViewSet<Map.Entry<K, V>> {
    protected final MapView<K, V> map;

    public EntrySetView(MapView<K, V> map) {
        super(map.entries);
        this.map = map;
    }

    @Override
    protected int indexOf(@Nullable Object candidate) {
        if (!(candidate instanceof Map.Entry<?, ?> entry) || entry.getKey() == null) {
            return -1;
        }
        int index = entries.indexOf(entry.getKey());
        return index >= 0 && Objects.equals(map.valueAt(index), entry.getValue()) ? index : -1;
    }

    @Override
    protected Map.Entry<K, V> elementAt(int index) {
        return new LiveEntry<>(map, map.keyAt(index), map.valueAt(index));
    }
}
