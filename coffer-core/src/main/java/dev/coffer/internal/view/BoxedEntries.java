package dev.coffer.internal.view;

import dev.coffer.internal.storage.AbstractContainer;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * What the views need of a set or a map: its entries as objects, by index. An index is whatever the
 * container's cursors hold, and -1 stands for none.
 */
public abstract class BoxedEntries {
    final AbstractContainer<?> container;

    protected BoxedEntries(AbstractContainer<?> container) {
        this.container = container;
    }

    public int size() {
        return container.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public void clear() {
        container.clear();
    }

    public abstract boolean isMap();

    /** Returns the index at which a walk starts. */
    public abstract int first();

    /** Returns the index that follows another in a walk. */
    public abstract int after(int index);

    /** Returns the index that comes so many after another in a walk. There is one. */
    public int after(int index, int count) {
        int found = index;
        for (int left = count; left > 0; left--) {
            found = after(found);
        }
        return found;
    }

    public abstract int indexOf(@Nullable Object key);

    public abstract Object keyAt(int index);

    public abstract @Nullable Object valueAt(int index);

    /** Adds a key with a value, or replaces its value. A set ignores the value. */
    public abstract void put(@Nullable Object key, @Nullable Object value);

    public abstract void remove(int index);

    /** Removes the entry before {@code next} in a walk, and returns where that goes on. */
    public int removeInWalk(int index, int next) {
        remove(index);
        return next;
    }

    /** Grows once for those of the keys that are new, so that a refusal precedes any write. */
    public abstract void makeRoomFor(Collection<?> keys);
}
