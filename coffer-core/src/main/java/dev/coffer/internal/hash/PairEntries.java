package dev.coffer.internal.hash;

import dev.coffer.internal.view.BoxedEntries;
import java.util.Collection;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A {@link PairTable} as the {@code java.util} views see it, with UUIDs for keys. */
public final class PairEntries extends BoxedEntries {
    private final PairTable<?> table;

    public PairEntries(PairTable<?> table) {
        super(table);
        this.table = table;
    }

    @Override
    public boolean isMap() {
        return table.isMap();
    }

    @Override
    public int first() {
        return after(-1);
    }

    @Override
    public int after(int index) {
        return index + 1 < table.size() ? index + 1 : -1;
    }

    @Override
    public Object keyAt(int index) {
        return table.uuid(table.slotAt(index));
    }

    @Override
    public @Nullable Object valueAt(int index) {
        return table.boxedValue(table.slotAt(index));
    }

    @Override
    public int indexOf(@Nullable Object key) {
        int slot =
                key instanceof UUID id
                        ? table.slotOf(id.getMostSignificantBits(), id.getLeastSignificantBits())
                        : table.none();
        return slot < 0 ? -1 : table.indexIn(slot);
    }

    @Override
    public void put(@Nullable Object key, @Nullable Object value) {
        table.putBoxed((UUID) Objects.requireNonNull(key, "null keys are refused"), value);
    }

    @Override
    public void remove(int index) {
        table.removeSlot(table.slotAt(index));
    }

    /** The last entry has moved into the gap. */
    @Override
    public int removeInWalk(int index, int next) {
        remove(index);
        return after(index - 1);
    }

    @Override
    public void makeRoomFor(Collection<?> keys) {
        if (keys.size() > table.capacity() - table.size()) {
            table.makeRoomForNew(
                    (int) keys.stream().filter(key -> indexOf(key) < 0).distinct().count());
        }
    }
}
