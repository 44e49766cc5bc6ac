package dev.coffer.ordered;

import dev.coffer.internal.LiveEntry;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** A range of a sorted map as a {@code java.util.NavigableMap}. */
final class NavigableMapView<K, V extends @Nullable Object> extends AbstractMap<K, V>
        implements NavigableMap<K, V> {
    private final Range range;
    private final NavigableKeyView<K> keys;

    NavigableMapView(Range range) {
        this.range = range;
        this.keys = new NavigableKeyView<>(range);
    }

    @Override
    public int size() {
        return range.size();
    }

    @Override
    public boolean isEmpty() {
        return range.first() < 0;
    }

    @Override
    public void clear() {
        range.clear();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return keys.contains(key);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        int index = range.indexOf(key);
        return index < 0 ? null : valueIn(index);
    }

    @Override
    public @Nullable V put(K key, V value) {
        V old = get(range.admitted(key));
        range.table().putBoxed(key, value);
        return old;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        other.keySet().forEach(range::admitted);
        range.table().makeRoomForBoxed(other.keySet(), false);
        other.forEach(range.table()::putBoxed);
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        Map.Entry<K, V> removed = poll(range.indexOf(key));
        return removed == null ? null : removed.getValue();
    }

    @Override
    public @Nullable Comparator<? super K> comparator() {
        return keys.comparator();
    }

    @Override
    public Map.@Nullable Entry<K, V> lowerEntry(K key) {
        return snapshot(range.before(key, false));
    }

    @Override
    public @Nullable K lowerKey(K key) {
        return keys.lower(key);
    }

    @Override
    public Map.@Nullable Entry<K, V> floorEntry(K key) {
        return snapshot(range.before(key, true));
    }

    @Override
    public @Nullable K floorKey(K key) {
        return keys.floor(key);
    }

    @Override
    public Map.@Nullable Entry<K, V> ceilingEntry(K key) {
        return snapshot(range.after(key, true));
    }

    @Override
    public @Nullable K ceilingKey(K key) {
        return keys.ceiling(key);
    }

    @Override
    public Map.@Nullable Entry<K, V> higherEntry(K key) {
        return snapshot(range.after(key, false));
    }

    @Override
    public @Nullable K higherKey(K key) {
        return keys.higher(key);
    }

    @Override
    public K firstKey() {
        return keys.first();
    }

    @Override
    public Map.@Nullable Entry<K, V> firstEntry() {
        return snapshot(range.first());
    }

    @Override
    public Map.@Nullable Entry<K, V> pollFirstEntry() {
        return poll(range.first());
    }

    @Override
    public K lastKey() {
        return keys.last();
    }

    @Override
    public Map.@Nullable Entry<K, V> lastEntry() {
        return snapshot(range.last());
    }

    @Override
    public Map.@Nullable Entry<K, V> pollLastEntry() {
        return poll(range.last());
    }

    @Override
    public NavigableSet<K> keySet() {
        return keys;
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return keys;
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return keys.descendingSet();
    }

    @Override
    public Collection<V> values() {
        return new Values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new Entries();
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new NavigableMapView<>(range.reversed());
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return new NavigableMapView<>(range.between(from, fromInclusive, to, toInclusive));
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return new NavigableMapView<>(range.head(to, inclusive));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return new NavigableMapView<>(range.tail(from, inclusive));
    }

    @Override
    public NavigableMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public NavigableMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public NavigableMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    @SuppressWarnings({
        "unchecked",
        "NullAway"
    }) // Each container makes views of its own boxed types.
    private V valueIn(int index) {
        return (V) range.table().boxedValue(index);
    }

    private Map.@Nullable Entry<K, V> snapshot(int index) {
        return index < 0 ? null : new SimpleImmutableEntry<>(keys.keyIn(index), valueIn(index));
    }

    private Map.@Nullable Entry<K, V> poll(int index) {
        Map.Entry<K, V> entry = snapshot(index);
        if (index >= 0) {
            range.table().removeIndex(index);
        }
        return entry;
    }

    private final class Values extends AbstractCollection<V> {
        @Override
        public int size() {
            return range.size();
        }

        @Override
        public void clear() {
            range.clear();
        }

        @Override
        public Iterator<V> iterator() {
            return range.iterator(NavigableMapView.this::valueIn);
        }

        @Override
        public Spliterator<V> spliterator() {
            return Spliterators.spliterator(this, Spliterator.ORDERED);
        }
    }

    private final class Entries extends AbstractSet<Map.Entry<K, V>> {
        @Override
        public int size() {
            return range.size();
        }

        @Override
        public void clear() {
            range.clear();
        }

        @Override
        public boolean contains(@Nullable Object entry) {
            return indexOf(entry) >= 0;
        }

        @Override
        public boolean remove(@Nullable Object entry) {
            return poll(indexOf(entry)) != null;
        }

        @Override
        public Iterator<Map.Entry<K, V>> iterator() {
            return range.iterator(this::entryAt);
        }

        @Override
        public Spliterator<Map.Entry<K, V>> spliterator() {
            return Spliterators.spliterator(this, Spliterator.ORDERED);
        }

        private int indexOf(@Nullable Object candidate) {
            if (!(candidate instanceof Map.Entry<?, ?> entry) || entry.getKey() == null) {
                return -1;
            }
            int index = range.indexOf(entry.getKey());
            OrderedTable<?> table = range.table();
            while (index >= 0 && !Objects.equals(valueIn(index), entry.getValue())) {
                index = table.indexAfter(index);
                if (index >= 0 && !table.sameKey(table.boxedKey(index), entry.getKey())) {
                    return -1;
                }
            }
            return index;
        }

        /** A live entry writes by key, which among equal keys would hit the wrong one. */
        private Map.Entry<K, V> entryAt(int index) {
            return range.table().keepsEqualKeys()
                    ? new SimpleImmutableEntry<>(keys.keyIn(index), valueIn(index))
                    : new LiveEntry<>(NavigableMapView.this, keys.keyIn(index), valueIn(index));
        }
    }
}
