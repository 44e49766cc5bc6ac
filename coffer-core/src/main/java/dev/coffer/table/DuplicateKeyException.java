package dev.coffer.table;

/** A unique index has another row with this key. */
public final class DuplicateKeyException extends KeyRejectedException {
    private static final long serialVersionUID = 1;

    private final long existingRow;

    DuplicateKeyException(String message, long existingRow) {
        super(message, null);
        this.existingRow = existingRow;
    }

    /** Returns the row that has the key. */
    public long existingRow() {
        return existingRow;
    }
}
