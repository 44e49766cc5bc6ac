package dev.coffer.table;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;

/** A column or an index. It belongs to one table for life. */
@StaysBehind("Send the bytes of Saves.toBytes for its table instead")
public abstract class TablePart extends Store {
    final Table table;

    /** The place among all the table's parts, in the order they were made. */
    final int ordinal;

    TablePart(Table table, int ordinal) {
        this.table = table;
        this.ordinal = ordinal;
    }

    /** Returns the table that this belongs to. */
    public final Table table() {
        return table;
    }

    /** Returns the name that errors use. */
    public abstract String name();

    /** Returns whether a part of another table is declared as this one is. */
    abstract boolean isLike(TablePart other);

    /** Declares this part for another table, whose parts so far are like those before this one. */
    abstract TablePart twinFor(Table other, Schema soFar);

    /** Returns what has this part's arrays. */
    Store structure() {
        return this;
    }

    abstract void validate();

    @SuppressWarnings("ReferenceEquality")
    final void checkBelongsTo(Table expected) {
        if (table != expected) {
            throw new IllegalArgumentException(
                    name()
                            + " belongs to another table than "
                            + expected.name()
                            + "; for a copy's own part, call counterpart()");
        }
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
