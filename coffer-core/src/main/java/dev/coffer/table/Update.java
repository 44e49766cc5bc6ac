package dev.coffer.table;

import org.jspecify.annotations.Nullable;

/**
 * New values for several columns of one row, from {@link Table#update}. The indexes see them all at
 * once. A table has one update open at a time, so apply or {@link #cancel} one before starting the
 * next. Using this afterwards throws.
 */
public final class Update extends RowValues<Update> {
    private final Draft<Update> draft;

    Update(Draft<Update> draft) {
        this.draft = draft;
    }

    /**
     * Writes the values, and moves the row in every index whose key they change. If it throws,
     * nothing has changed. Either way the update is over.
     *
     * @throws KeyRejectedException if an index refuses the new key
     */
    public void apply() {
        draft.end(this);
        try {
            draft.table.applyUpdate();
        } finally {
            draft.reset();
        }
    }

    /** Gives the update up. Unlike starting another over it, that makes no garbage. */
    public void cancel() {
        draft.end(this);
        draft.reset();
    }

    @Override
    Update with(Column column, long bits, @Nullable Object object) {
        return draft.set(this, column, bits, object);
    }
}
