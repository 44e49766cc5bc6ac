package dev.coffer.internal.view;

import dev.coffer.internal.Membership;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * A view of keys or of entries, which differ only in how they map to and from indexes. Its bulk
 * operations never search a list once for each element.
 */
public abstract class ViewSet<T> extends AbstractSet<T> {
    protected final BoxedEntries entries;

    protected ViewSet(BoxedEntries entries) {
        this.entries = entries;
    }

    protected abstract int indexOf(@Nullable Object element);

    protected abstract T elementAt(int index);

    @Override
    public final int size() {
        return entries.size();
    }

    @Override
    public final boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public final void clear() {
        entries.clear();
    }

    @Override
    public final boolean contains(@Nullable Object element) {
        return indexOf(element) >= 0;
    }

    @Override
    public final boolean remove(@Nullable Object element) {
        int index = indexOf(element);
        if (index >= 0) {
            entries.remove(index);
        }
        return index >= 0;
    }

    @Override
    public Iterator<T> iterator() {
        return new EntryIterator<>(entries, this::elementAt);
    }

    @Override
    public Spliterator<T> spliterator() {
        return spliterator(Spliterator.DISTINCT, null);
    }

    /** Returns a spliterator that is ordered and exactly sized, and has these traits too. */
    protected final Spliterator<T> spliterator(int traits, @Nullable Comparator<?> order) {
        return new ViewFeed<>(entries, this::elementAt, traits, order).spliterator();
    }

    /** Always goes by the container's equality; the inherited method picks a side by size. */
    @Override
    public boolean removeAll(Collection<?> unwanted) {
        int before = size();
        for (Object element : unwanted.toArray()) {
            if (element != null) {
                remove(element);
            }
        }
        return size() < before;
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(Membership.of(wanted, size()).negate());
    }
}
