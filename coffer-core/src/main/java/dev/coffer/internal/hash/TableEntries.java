package dev.coffer.internal.hash;

import dev.coffer.internal.view.BoxedEntries;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A {@link HashTable} as the {@code java.util} views see it. */
final class TableEntries extends BoxedEntries {
    private final HashTable<?> table;

    TableEntries(HashTable<?> table) {
        super(table);
        this.table = table;
    }

    @Override
    public boolean isMap() {
        return table.isMap();
    }

    @Override
    public int first() {
        return table.indexFrom(0);
    }

    @Override
    public int after(int index) {
        return table.indexFrom(index + 1);
    }

    @Override
    public int after(int index, int count) {
        return TableFeed.indexAfter(table, index, count);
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
