package dev.coffer.internal.hash;

import dev.coffer.internal.view.BoxedEntries;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A {@link LinkedTable} as the {@code java.util} views see it. */
final class LinkedEntries extends BoxedEntries {
    private final LinkedTable<?> table;

    LinkedEntries(LinkedTable<?> table) {
        super(table);
        this.table = table;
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
        return Math.max(table.indexOfBoxed(key), -1);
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
    public int removeInWalk(int index, int next) {
        return table.removeAndFollow(index, next);
    }

    @Override
    public void makeRoomFor(Collection<?> keys) {
        table.makeRoomForBoxed(keys);
    }
}
