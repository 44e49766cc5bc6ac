package dev.coffer.offheap;

/**
 * An allocator was closed with live blocks. It is closed all the same, and its memory is given
 * back.
 */
public final class LeakException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final int blockCount;

    LeakException(String message, int blockCount) {
        super(message);
        this.blockCount = blockCount;
    }

    /** Returns how many blocks were live. */
    public int blockCount() {
        return blockCount;
    }
}
