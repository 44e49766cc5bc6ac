package dev.coffer.hash;

import dev.coffer.internal.Membership;
import java.util.AbstractSet;
import java.util.Collection;

/** A view of keys or entries, whose bulk operations never search a list once for each element. */
abstract class ViewSet<T> extends AbstractSet<T> {
    /** Always goes by this table's equality; the inherited method picks a side by size. */
    @Override
    public final boolean removeAll(Collection<?> unwanted) {
        int before = size();
        for (Object element : unwanted.toArray()) {
            if (element != null) {
                remove(element);
            }
        }
        return size() < before;
    }

    @Override
    public final boolean retainAll(Collection<?> wanted) {
        return removeIf(Membership.of(wanted, size()).negate());
    }
}
