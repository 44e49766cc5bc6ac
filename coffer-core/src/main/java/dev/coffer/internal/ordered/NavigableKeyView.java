package dev.coffer.internal.ordered;

import dev.coffer.internal.view.KeyView;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A range of a sorted set, or of a sorted map's keys, as a {@code java.util.NavigableSet}. */
final class NavigableKeyView<K> extends KeyView<K> implements NavigableSet<K> {
    private final Range range;

    NavigableKeyView(Range range) {
        super(range);
        this.range = range;
    }

    @Override
    public boolean addAll(Collection<? extends K> keys) {
        List<K> copy = new ArrayList<>(keys);
        OrderedTable<?> table = range.table;
        if (table.isMap()) {
            return super.addAll(copy);
        }
        int before = table.size();
        List<Map.Entry<Object, @Nullable Object>> admitted = new ArrayList<>(copy.size());
        copy.forEach(
                key ->
                        admitted.add(
                                new SimpleImmutableEntry<Object, @Nullable Object>(
                                        range.admitted(key), null)));
        table.putAllBoxed(admitted);
        return table.size() > before;
    }

    /** Always goes by this container's order; the inherited method picks a side by size. */
    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return range.removeFound(unwanted.toArray(), key -> key == null ? -1 : range.indexOf(key));
    }

    @Override
    public boolean removeIf(Predicate<? super K> test) {
        Objects.requireNonNull(test);
        return range.removeIf(index -> test.test(elementAt(index)));
    }

    @Override
    public Spliterator<K> spliterator() {
        return range.table.keepsEqualKeys()
                ? spliterator(0, null)
                : spliterator(Spliterator.DISTINCT | Spliterator.SORTED, comparator());
    }

    @Override
    public Iterator<K> descendingIterator() {
        return descendingSet().iterator();
    }

    @Override
    @SuppressWarnings("unchecked") // Each container makes views of its own boxed types.
    public @Nullable Comparator<? super K> comparator() {
        Comparator<? super K> order = (Comparator<? super K>) range.table.order();
        return range.descending ? Collections.reverseOrder(order) : order;
    }

    @Override
    public @Nullable K lower(K key) {
        return keyOrNull(range.before(key, false));
    }

    @Override
    public @Nullable K floor(K key) {
        return keyOrNull(range.before(key, true));
    }

    @Override
    public @Nullable K ceiling(K key) {
        return keyOrNull(range.after(key, true));
    }

    @Override
    public @Nullable K higher(K key) {
        return keyOrNull(range.after(key, false));
    }

    @Override
    public K first() {
        return elementAt(range.present(range.first()));
    }

    @Override
    public @Nullable K pollFirst() {
        return poll(range.first());
    }

    @Override
    public K last() {
        return elementAt(range.present(range.last()));
    }

    @Override
    public @Nullable K pollLast() {
        return poll(range.last());
    }

    @Override
    public NavigableSet<K> descendingSet() {
        return new NavigableKeyView<>(range.reversed());
    }

    @Override
    public NavigableSet<K> subSet(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return new NavigableKeyView<>(range.between(from, fromInclusive, to, toInclusive));
    }

    @Override
    public NavigableSet<K> headSet(K to, boolean inclusive) {
        return new NavigableKeyView<>(range.head(to, inclusive));
    }

    @Override
    public NavigableSet<K> tailSet(K from, boolean inclusive) {
        return new NavigableKeyView<>(range.tail(from, inclusive));
    }

    @Override
    public NavigableSet<K> subSet(K from, K to) {
        return subSet(from, true, to, false);
    }

    @Override
    public NavigableSet<K> headSet(K to) {
        return headSet(to, false);
    }

    @Override
    public NavigableSet<K> tailSet(K from) {
        return tailSet(from, true);
    }

    private @Nullable K keyOrNull(int index) {
        return index < 0 ? null : elementAt(index);
    }

    private @Nullable K poll(int index) {
        K key = keyOrNull(index);
        if (index >= 0) {
            range.table.removeIndex(index);
        }
        return key;
    }
}
