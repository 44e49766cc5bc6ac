package dev.coffer.internal.hash;

import dev.coffer.internal.view.BoxedEntries;
import dev.coffer.internal.view.EntrySetView;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.internal.view.ValueView;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** A {@link LinkedTable} as the {@code java.util} views see it. Their streams keep its order. */
final class LinkedEntries extends BoxedEntries {
    private static final int ORDERED_SET = Spliterator.ORDERED | Spliterator.DISTINCT;

    private final LinkedTable<?> table;

    LinkedEntries(LinkedTable<?> table) {
        super(table);
        this.table = table;
    }

    <K> Set<K> keys() {
        return new KeyView<K>(this) {
            @Override
            public Spliterator<K> spliterator() {
                return Spliterators.spliterator(this, ORDERED_SET);
            }
        };
    }

    <K, V extends @Nullable Object> Map<K, V> map() {
        return new MapView<K, V>(this) {
            @Override
            public Set<K> keySet() {
                return keys();
            }

            @Override
            public Collection<V> values() {
                return new ValueView<V>(this) {
                    @Override
                    public Spliterator<V> spliterator() {
                        return Spliterators.spliterator(this, Spliterator.ORDERED);
                    }
                };
            }

            @Override
            public Set<Map.Entry<K, V>> entrySet() {
                return new EntrySetView<K, V>(this) {
                    @Override
                    public Spliterator<Map.Entry<K, V>> spliterator() {
                        return Spliterators.spliterator(this, ORDERED_SET);
                    }
                };
            }
        };
    }

    @Override
    public boolean isMap() {
        return table.isMap();
    }

    @Override
    public int first() {
        return table.firstIndex();
    }

    @Override
    public int after(int index) {
        return Math.max(table.indexAfter(index), -1);
    }

    @Override
    public Object keyAt(int index) {
        return table.boxedKey(index);
    }

    @Override
    public @Nullable Object valueAt(int index) {
        return table.boxedValue(index);
    }

    @Override
    public int indexOf(@Nullable Object key) {
        return table.indexOfBoxed(key);
    }

    @Override
    public void put(@Nullable Object key, @Nullable Object value) {
        table.putBoxed(key, value);
    }

    @Override
    public void remove(int index) {
        table.removeIndex(index);
    }

    @Override
    public void makeRoomFor(Collection<?> keys) {
        table.makeRoomForBoxed(keys);
    }
}
