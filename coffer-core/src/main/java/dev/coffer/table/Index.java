package dev.coffer.table;

import dev.coffer.Cursor;
import dev.coffer.internal.Cursors;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.StorageLayout;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What all indexes share. An index holds every row of its table, and is walked by {@linkplain
 * Cursor cursor}. {@link #rowAt} and {@link #cursorOf} carry a row from one index to any other.
 *
 * <p>Each index has its own change stamp. An insert, a removal or a change of capacity invalidates
 * the cursors of all; a new value invalidates only those of the indexes in which it moves the row.
 * A rejected edit invalidates none, unless it made the table grow. To remove as you go, walk on
 * from the result of {@link #removeAt}.
 */
public abstract class Index extends TablePart {
    int stamp = Cursors.firstStamp();

    /** Counts undone edits. They invalidate no cursor, but may move rows among nodes or buckets. */
    int undone;

    private @Nullable String name;

    Index(Table table, int ordinal) {
        super(table, ordinal);
    }

    /**
     * Returns the name that errors use; by default one such as {@code unique hash index on (id)}.
     */
    @Override
    public final String name() {
        return name == null ? describe() : name;
    }

    /** Sets the name that errors use. */
    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name");
    }

    /** Returns the row at a cursor. */
    public final long rowAt(long cursor) {
        return table.rowOfSlot(slotAt(cursor));
    }

    /** Returns a row's cursor in this index, in constant time. */
    public final long cursorOf(long row) {
        return cursorAt(table.slot(row));
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorAt(after(slotAt(cursor)));
    }

    /** Returns the cursor before this one, or {@link Cursor#END}. */
    public final long previous(long cursor) {
        return cursorAt(before(slotAt(cursor)));
    }

    /**
     * Removes the row at a cursor from the table, and returns the cursor after it. It invalidates
     * all others.
     */
    public final long removeAt(long cursor) {
        int slot = slotAt(cursor);
        int following = after(slot);
        table.removeSlot(slot);
        return cursorAt(following);
    }

    /**
     * Writes the rows of a walk from a cursor into {@code rows[from..to)}, as many as fit or
     * remain, and returns how many. {@link Cursor#END} gives none. In a large table this is faster
     * than stepping, since the cache misses overlap; and the rows can then be changed or removed
     * freely.
     */
    public final int copyRows(long cursor, long[] rows, int from, int to) {
        Objects.checkFromToIndex(from, to, rows.length);
        if (cursor == Cursor.END) {
            Guards.checkNotWithdrawn(table);
            return 0;
        }
        return fetchRows(slotAt(cursor), rows, from, to);
    }

    @Override
    public final String toString() {
        return name() + " of " + table.name();
    }

    /** Returns the name, and keeps it so that the next save makes no garbage. Readers may race. */
    final String savedName() {
        String known = name();
        name = known;
        return known;
    }

    abstract String describe();

    @Override
    abstract Store structure();

    /** Returns the slot that a walk visits after this one, or NONE. */
    abstract int after(int slot);

    abstract int before(int slot);

    int fetchRows(int first, long[] rows, int from, int to) {
        int filled = from;
        for (int slot = first; slot != NONE && filled < to; slot = after(slot)) {
            rows[filled++] = table.rowOfSlot(slot);
        }
        return filled - from;
    }

    /** Adds a row by its values, or throws before the first write. */
    abstract void link(int slot);

    /** Takes a row out, and returns its place for {@link #relink}. It cannot fail. */
    abstract long unlink(int slot);

    /** Takes a row out for good. */
    void drop(int slot) {
        unlink(slot);
    }

    /**
     * Undoes the latest {@link #unlink} that is not undone, with the row's values as they were
     * then.
     */
    abstract void relink(int slot, long place);

    // The next three methods serve ReadAhead. Their results mean nothing.

    /** Reads what {@link #unlink} will. */
    abstract long touchPlace(int slot, int position);

    /** Reads what {@link #link} will for some values, as far as that takes no search. */
    long touchKey(Values values) {
        return 0;
    }

    /** Does {@link #touchKey} for an insert, and may read for the next inserts too. */
    long touchNewKey(Values values) {
        return 0;
    }

    /** Returns whether new values for the row at a position change its key. */
    boolean isMovedBy(Values values, int position) {
        return false;
    }

    /** Returns whether the order here depends on that of a sequence. */
    boolean follows(SequenceIndex sequence) {
        return false;
    }

    final int slotAt(long cursor) {
        table.checkIndexesReadable();
        return Cursors.position(cursor, stamp);
    }

    final long cursorAt(int slot) {
        return Cursors.of(stamp, slot);
    }

    final void changed() {
        stamp += Cursors.STAMP_STEP;
    }

    /** Returns a number that moves on whenever a search in progress would lose its place. */
    final int version() {
        return stamp + undone;
    }

    final void checkUnchangedSince(int seen) {
        if (version() != seen) {
            throw new ConcurrentModificationException(
                    this
                            + " was changed from a comparator or a hashing strategy: have those"
                            + " only read their arguments");
        }
    }

    final void require(boolean invariant, String otherwise) {
        if (!invariant) {
            Guards.require(table, false, "in " + name() + ", " + otherwise);
        }
    }

    @Override
    final StorageLayout extend(StorageLayout layout) {
        return structure().extend(layout);
    }

    @Override
    final Object array(int number) {
        return structure().array(number);
    }

    @Override
    final void setArray(int number, Object array) {
        structure().setArray(number, array);
    }

    @Override
    final void forgetRows() {
        structure().forgetRows();
        changed();
    }

    @Override
    final void copyState(Store source) {
        structure().copyState(((Index) source).structure());
    }

    @Override
    final void swapState(Store other) {
        structure().swapState(((Index) other).structure());
        changed();
        ((Index) other).changed();
    }

    @Override
    final void arrange(int capacity) {
        structure().arrange(capacity);
        changed();
    }
}
