package dev.coffer.ordered;

import dev.coffer.internal.LiveEntry;
import dev.coffer.internal.Membership;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entries of a {@link NavigableMapView}. */
final class EntryView<K, V extends @Nullable Object> extends AbstractSet<Map.Entry<K, V>> {
    private final NavigableMapView<K, V> map;
    private final Range range;

    EntryView(NavigableMapView<K, V> map, Range range) {
        this.map = map;
        this.range = range;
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
    public boolean contains(@Nullable Object entry) {
        return indexOf(entry) >= 0;
    }

    @Override
    public boolean containsAll(Collection<?> entries) {
        return entries.stream().allMatch(membership(this, entries.size()));
    }

    @Override
    public boolean remove(@Nullable Object entry) {
        int index = indexOf(entry);
        if (index >= 0) {
            range.table().removeIndex(index);
        }
        return index >= 0;
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return (size() > unwanted.size() && !range.table().keepsEqualKeys())
                ? range.removeFound(unwanted.toArray(), this::indexOf)
                : removeIf(membership(unwanted, size()));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(membership(wanted, size()).negate());
    }

    @Override
    public boolean removeIf(Predicate<? super Map.Entry<K, V>> test) {
        Objects.requireNonNull(test);
        return range.removeIf(index -> test.test(entryAt(index)));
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
        OrderedTable<?> table = range.table();
        int seen = table.currentStamp();
        int index = range.indexOf(entry.getKey());
        while (index >= 0) {
            boolean matches = Objects.equals(map.valueIn(index), entry.getValue());
            table.checkUnchangedSince(seen);
            if (matches) {
                return index;
            }
            index = table.indexAfter(index);
            if (index >= 0 && !table.sameKey(table.boxedKey(index), entry.getKey())) {
                return -1;
            }
        }
        return -1;
    }

    /** A live entry writes by key, which among equal keys would hit the wrong one. */
    private Map.Entry<K, V> entryAt(int index) {
        return range.table().keepsEqualKeys()
                ? new SimpleImmutableEntry<>(map.keyIn(index), map.valueIn(index))
                : new LiveEntry<>(map, map.keyIn(index), map.valueIn(index));
    }

    /** A view with equal keys is copied too, as its {@code contains} walks a key's values. */
    private static Predicate<@Nullable Object> membership(Collection<?> entries, int questions) {
        if (entries instanceof EntryView<?, ?> view
                && view.range.table().keepsEqualKeys()
                && Membership.areMany(questions)) {
            Comparator<Object> order = view.range.table()::compareBoxed;
            return Membership.ofEntries(entries, new TreeMap<>(Comparator.nullsFirst(order)));
        }
        return Membership.of(entries, questions);
    }
}
