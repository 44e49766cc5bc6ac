package dev.coffer.hash;

import dev.coffer.internal.CursorIterator;
import dev.coffer.internal.LiveEntry;
import dev.coffer.internal.storage.Guards;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A segmented map of any types as a {@code java.util.Map}. */
@SuppressWarnings({"unchecked", "NullAway"}) // Each map makes views of its own boxed types.
final class SegmentedMapView<K, V extends @Nullable Object> extends AbstractMap<K, V> {
    private final SegmentedMap<?> map;

    SegmentedMapView(SegmentedMap<?> map) {
        this.map = map;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return map.indexOfBoxed(key) >= 0;
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        return valueOrNull(map.indexOfBoxed(key));
    }

    @Override
    public @Nullable V put(K key, V value) {
        V old = get(key);
        map.putBoxed(key, value);
        return old;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        if (other.size() > map.capacity() - map.size()) {
            long absent =
                    other.keySet().stream().filter(key -> !containsKey(key)).distinct().count();
            map.makeRoomForNew((int) absent);
        }
        other.forEach(map::putBoxed);
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        int index = map.indexOfBoxed(key);
        V old = valueOrNull(index);
        removeIfFound(index);
        return old;
    }

    @Override
    public Set<K> keySet() {
        return new Elements<>(map::indexOfBoxed, index -> (K) map.boxedKey(index));
    }

    @Override
    public Collection<V> values() {
        return new ValueView<>(map, () -> iteratorOf(index -> (V) map.boxedValue(index)));
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new Elements<>(
                this::indexOfEntry,
                index -> new LiveEntry<>(this, (K) map.boxedKey(index), (V) map.boxedValue(index)));
    }

    private <T extends @Nullable Object> Iterator<T> iteratorOf(IntFunction<T> elementIn) {
        return new CursorIterator<>(
                () -> Guards.stampOf(map),
                map.first(),
                map::next,
                cursor -> elementIn.apply(Guards.indexAt(map, cursor)),
                map::removeAt);
    }

    private @Nullable V valueOrNull(int index) {
        return index < 0 ? null : (V) map.boxedValue(index);
    }

    private boolean removeIfFound(int index) {
        if (index >= 0) {
            map.removeAt(Guards.cursorAt(map, index));
        }
        return index >= 0;
    }

    private int indexOfEntry(@Nullable Object candidate) {
        if (candidate instanceof Map.Entry<?, ?> entry) {
            int index = map.indexOfBoxed(entry.getKey());
            return Objects.equals(valueOrNull(index), entry.getValue()) ? index : -1;
        }
        return -1;
    }

    /** The keys or the entries, which differ only in how they map to and from indexes. */
    private final class Elements<T> extends ViewSet<T> {
        private final ToIntFunction<@Nullable Object> indexOf;
        private final IntFunction<T> elementIn;

        Elements(ToIntFunction<@Nullable Object> indexOf, IntFunction<T> elementIn) {
            this.indexOf = indexOf;
            this.elementIn = elementIn;
        }

        @Override
        public Iterator<T> iterator() {
            return iteratorOf(elementIn);
        }

        @Override
        public boolean contains(@Nullable Object element) {
            return indexOf.applyAsInt(element) >= 0;
        }

        @Override
        public boolean remove(@Nullable Object element) {
            return removeIfFound(indexOf.applyAsInt(element));
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public void clear() {
            map.clear();
        }
    }
}
