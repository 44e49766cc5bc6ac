package dev.coffer.internal.ordered;

import dev.coffer.internal.Membership;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.view.EntrySetView;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entries of a {@link NavigableMapView}. */
final class EntryView<K, V extends @Nullable Object> extends EntrySetView<K, V> {
    private final Range range;

    EntryView(NavigableMapView<K, V> map, Range range) {
        super(map);
        this.range = range;
    }

    @Override
    public boolean containsAll(Collection<?> wanted) {
        return wanted.stream().allMatch(membership(this, wanted.size()));
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return (size() > unwanted.size() && !range.table.keepsEqualKeys())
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
        return range.removeIf(index -> test.test(elementAt(index)));
    }

    @Override
    public Spliterator<Map.Entry<K, V>> spliterator() {
        return spliterator(0, null);
    }

    /** Among equal keys, it looks at each one's value. */
    @Override
    protected int indexOf(@Nullable Object candidate) {
        if (!(candidate instanceof Map.Entry<?, ?> entry) || entry.getKey() == null) {
            return -1;
        }
        OrderedTable<?> table = range.table;
        int seen = Guards.stampOf(table);
        int index = range.indexOf(entry.getKey());
        while (index >= 0) {
            boolean matches = Objects.equals(map.valueAt(index), entry.getValue());
            Guards.checkStamp(table, seen);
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
    @Override
    protected Map.Entry<K, V> elementAt(int index) {
        return range.table.keepsEqualKeys()
                ? new SimpleImmutableEntry<>(map.keyAt(index), map.valueAt(index))
                : super.elementAt(index);
    }

    /** A view with equal keys is copied too, as its {@code contains} walks a key's values. */
    private static Predicate<@Nullable Object> membership(Collection<?> entries, int questions) {
        if (entries instanceof EntryView<?, ?> view
                && view.range.table.keepsEqualKeys()
                && Membership.areMany(questions)) {
            Comparator<Object> order = view.range.table::compareBoxed;
            return Membership.ofEntries(entries, new TreeMap<>(Comparator.nullsFirst(order)));
        }
        return Membership.of(entries, questions);
    }
}
