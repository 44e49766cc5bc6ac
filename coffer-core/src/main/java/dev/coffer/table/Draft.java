package dev.coffer.table;

import dev.coffer.internal.Turns;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values of a table's open {@link Update} or {@link Insertion}. Those objects hold nothing but
 * this, and take turns, so that one that is over cannot write into a later one.
 *
 * @param <E> the class of those objects
 */
class Draft<E> extends Values {
    private final Turns<E> turns;

    /** What an object that is used out of turn says after the table's name. */
    private final String complaint;

    @SuppressWarnings("this-escape") // The objects only keep it.
    Draft(Table table, Function<Draft<E>, E> factory, String complaint) {
        super(table);
        this.turns = new Turns<>(() -> factory.apply(this));
        this.complaint = complaint;
    }

    /** Starts an edit, and drops any that is open. */
    final E begin() {
        drop();
        return turns.begin();
    }

    /** Ends any open edit behind its holder's back. That holder may come back at any time. */
    final void drop() {
        if (turns.isOpen()) {
            turns.retire();
            reset();
        }
    }

    /** Ends an edit at its holder's wish. The caller calls {@link #reset} when it is done. */
    final void end(E edit) {
        checkOpen(edit);
        turns.end();
    }

    final E set(E edit, Column column, long value, @Nullable Object object) {
        column.checkBelongsTo(table);
        checkOpen(edit);
        put(column, value, object);
        return edit;
    }

    final void checkOpen(E edit) {
        if (!turns.isTurnOf(edit)) {
            throw new IllegalStateException(table.name() + complaint);
        }
    }

    void reset() {
        forget();
    }
}
