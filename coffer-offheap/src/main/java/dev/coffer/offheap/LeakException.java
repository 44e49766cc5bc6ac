package dev.coffer.offheap;

import java.util.Locale;
import java.util.stream.Collectors;

/**
 * An allocator was closed with live blocks. It is closed all the same, and its memory is given
 * back.
 */
public final class LeakException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private static final int MOST_LISTED = 20;

    private final int blockCount;

    private LeakException(String message, int blockCount) {
        super(message);
        this.blockCount = blockCount;
    }

    /** Describes the blocks that are live now. */
    static LeakException of(RecordedAllocator allocator) {
        int count = allocator.blockCount();
        String blocks =
                allocator
                        .leakedSlots()
                        .limit(MOST_LISTED)
                        .mapToObj(allocator::describeLeak)
                        .collect(
                                Collectors.joining(
                                        "\n  ", "\n  ", count > MOST_LISTED ? "\n  and more" : ""));
        return new LeakException(
                String.format(
                        Locale.ROOT,
                        "%s was closed with %,d live blocks of %,d bytes. Free them, or reset() it"
                                + " first:%s",
                        allocator.name(),
                        count,
                        allocator.usedBytes(),
                        blocks),
                count);
    }

    /** Returns how many blocks were live. */
    public int blockCount() {
        return blockCount;
    }
}
