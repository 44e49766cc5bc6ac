package dev.coffer.table;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.DenseLogging;
import org.jspecify.annotations.Nullable;

/** The logging of a table, which asks the {@link Store} that has each array. */
final class TableLogging extends DenseLogging {
    static final TableLogging BY_STORE = new TableLogging();

    private TableLogging() {}

    @Override
    public int span(AbstractContainer<?> container) {
        Table table = (Table) container;
        return Math.max(table.slotsUsed(), TableStorage.capacityToCopyStraight(table));
    }

    @Override
    public int lanes(AbstractContainer<?> container) {
        return ((Table) container).schema.layout.partCount();
    }

    @Override
    public int positions(AbstractContainer<?> container, int lane) {
        Store store = storeWith(container, lane);
        return store == null
                ? super.positions(container, lane)
                : store.positions(lane - store.firstArray);
    }

    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        Store store = storeWith(container, part);
        if (store == null) {
            return part < lanes(container) ? super.laneOf(container, part) : NOWHERE;
        }
        int own = store.laneOf(part - store.firstArray);
        return own == NOWHERE ? NOWHERE : store.firstArray + own;
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        Store store = storeWith(container, part);
        return store == null
                ? super.positionOf(container, part, index)
                : store.positionOf(part - store.firstArray, index);
    }

    @Override
    public int dependentOf(AbstractContainer<?> container, int lane, int position) {
        Store store = storeWith(container, lane);
        return store == null ? NOWHERE : store.dependentOf(position);
    }

    @Override
    public void endWalks(AbstractContainer<?> container) {
        Table table = (Table) container;
        table.dropEdits();
        for (Index index : table.schema.indexes) {
            index.changed();
        }
    }

    @Override
    public boolean layOutLike(AbstractContainer<?> copy, AbstractContainer<?> container) {
        Table mine = (Table) copy;
        if (mine.schema.parts.length == 0) {
            mine.parts.declareLike((Table) container);
        }
        mine.parts.dropWaiting();
        return mine.schema.isLike(((Table) container).schema);
    }

    @Override
    public void reserveAhead(AbstractContainer<?> copy, AbstractContainer<?> container) {
        ((Table) copy).parts.reserveToFollow((Table) container);
    }

    /** Returns null for an array of the table's own, or of a part that waits for a copy. */
    static @Nullable Store storeWith(AbstractContainer<?> container, int array) {
        return ((Table) container).schema.storeWith(array);
    }
}
