package dev.coffer.table;

import dev.coffer.Handle;

/**
 * New values for several columns of one row, from {@link Table#update}. The indexes see them all at
 * once. A table has one update open at a time and reuses these objects, so apply an update before
 * starting the next, and do not keep this.
 */
public final class Update extends RowValues<Update> {
    private long row = Handle.NONE;

    Update(Table table) {
        super(table);
    }

    /**
     * Writes the values, and moves the row in every index whose key they change. If it throws,
     * nothing has changed. Either way the update is over.
     *
     * @throws KeyRejectedException if an index refuses the new key
     */
    public void apply() {
        checkOpen();
        long target = row;
        row = Handle.NONE;
        try {
            table.edits.update(table.slot(target), this);
        } finally {
            forget();
        }
    }

    /** Starts an update of a row, or with {@link Handle#NONE} drops one that was never applied. */
    Update open(long target) {
        forget();
        row = target;
        return this;
    }

    boolean isOpen() {
        return row != Handle.NONE;
    }

    @Override
    void checkAccepts(Column column) {
        checkOpen();
    }

    private void checkOpen() {
        if (!isOpen()) {
            throw new IllegalStateException(
                    table.name()
                            + " has no open update: call update() for each, and apply one before"
                            + " the next");
        }
    }
}
