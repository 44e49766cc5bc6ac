package dev.coffer.internal.ordered;

import dev.coffer.internal.view.MapView;
import dev.coffer.internal.view.ValueView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A range of a sorted map as a {@code java.util.NavigableMap}. */
final class NavigableMapView<K, V extends @Nullable Object> extends MapView<K, V>
        implements NavigableMap<K, V> {
    private final Range range;
    private final NavigableKeyView<K> keys;

    NavigableMapView(Range range) {
        super(range);
        this.range = range;
        this.keys = new NavigableKeyView<>(range);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        List<Map.Entry<Object, @Nullable Object>> entries = new ArrayList<>(other.size());
        other.forEach(
                (key, value) ->
                        entries.add(
                                new SimpleImmutableEntry<Object, @Nullable Object>(
                                        range.admitted(key), value)));
        range.table.putAllBoxed(entries);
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
        return new EntryView<>(this, range);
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

    private Map.@Nullable Entry<K, V> snapshot(int index) {
        return index < 0 ? null : new SimpleImmutableEntry<>(keyAt(index), valueAt(index));
    }

    private Map.@Nullable Entry<K, V> poll(int index) {
        Map.Entry<K, V> entry = snapshot(index);
        if (index >= 0) {
            range.table.removeIndex(index);
        }
        return entry;
    }

    private final class Values extends ValueView<V> {
        Values() {
            super(NavigableMapView.this);
        }

        @Override
        public boolean removeIf(Predicate<? super V> test) {
            Objects.requireNonNull(test);
            return range.removeIf(index -> test.test(valueAt(index)));
        }
    }
}
