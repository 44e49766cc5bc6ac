package dev.coffer.internal;

import java.util.AbstractMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map's entry that writes through by key, so that it stays valid when entries move. */
@SuppressWarnings("serial")
public final class LiveEntry<K, V extends @Nullable Object> extends AbstractMap.SimpleEntry<K, V> {
    private final Map<K, V> map;

    public LiveEntry(Map<K, V> map, K key, V value) {
        super(key, value);
        this.map = map;
    }

    @Override
    @SuppressWarnings("NullAway") // The key is present, so put returns a V.
    public V setValue(V value) {
        if (!map.containsKey(getKey())) {
            throw new IllegalStateException(
                    "the entry for "
                            + Failures.describe(getKey())
                            + " was removed: read its value before you remove it");
        }
        V old = map.put(getKey(), value);
        super.setValue(value);
        return old;
    }
}
