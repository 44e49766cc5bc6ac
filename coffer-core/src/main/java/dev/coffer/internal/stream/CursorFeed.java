package dev.coffer.internal.stream;

import java.util.ConcurrentModificationException;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a stream from the public methods of any sequence, set or map. Only the size tells it of a
 * change, though a container's own cursors notice every other.
 */
public final class CursorFeed extends Feed {
    /** Passes on the element at a position. */
    public interface Reader {
        void pass(long position, Object sink);
    }

    private final IntSupplier size;
    private final LongSupplier first;
    private final Reader reader;

    /** Null where the positions are indexes. */
    private final @Nullable LongUnaryOperator next;

    /** Walks by index. */
    public CursorFeed(IntSupplier size, Reader reader) {
        this(size, () -> 0, null, reader);
    }

    /** Walks by cursor. */
    public CursorFeed(
            IntSupplier size, LongSupplier first, @Nullable LongUnaryOperator next, Reader reader) {
        this.size = size;
        this.first = first;
        this.next = next;
        this.reader = reader;
    }

    @Override
    protected int size() {
        return size.getAsInt();
    }

    @Override
    protected long version() {
        return size();
    }

    @Override
    protected void checkVersion(long seen) {
        if (size() != seen) {
            throw new ConcurrentModificationException(
                    "a collection changed its size during a stream: stream a copy of it instead");
        }
    }

    @Override
    protected long first() {
        return first.getAsLong();
    }

    @Override
    protected long skip(long position, int count) {
        if (next == null) {
            return position + count;
        }
        long cursor = position;
        for (int left = count; left > 0; left--) {
            cursor = next.applyAsLong(cursor);
        }
        return cursor;
    }

    @Override
    protected void pass(long position, int count, Object sink) {
        long seen = version();
        long at = position;
        for (int left = count; left > 0; left--) {
            reader.pass(at, sink);
            checkVersion(seen);
            // The step after the last element is what lets a stale cursor throw.
            at = skip(at, 1);
        }
    }
}
