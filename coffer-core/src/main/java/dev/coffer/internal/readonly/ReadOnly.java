package dev.coffer.internal.readonly;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import java.util.NoSuchElementException;

/**
 * A wrapper that only reads its source.
 *
 * <p>The source must never reach a user's code. That is why a wrapper keeps the identity of {@code
 * Object.equals}: comparing two sources would pass one of them to the other's {@code equals}.
 *
 * @param <S> the read-only type of both
 */
public abstract class ReadOnly<S> implements Checksummed {
    protected final S source;

    protected ReadOnly(S source) {
        this.source = source;
    }

    /** Returns the source of a wrapper, and anything else itself. */
    @SuppressWarnings("unchecked") // A source has its wrapper's read-only type.
    public static <S> S sourceOf(S readable) {
        return readable instanceof ReadOnly<?> wrapper ? (S) wrapper.source : readable;
    }

    /** Returns the exception for passing a cursor to an empty instance. */
    protected static NoSuchElementException noCursor() {
        return new NoSuchElementException(
                "an empty instance has no cursor but Cursor.END: test for that first");
    }

    /** Lets a container that holds wrappers have a checksum. */
    @Override
    public final long checksum() {
        return source instanceof Checksummed own
                ? own.checksum()
                : Checksum.addObject(Checksum.START, source);
    }

    @Override
    public String toString() {
        return source.toString();
    }

    @JsonValue
    private Object jsonForm() {
        return source;
    }
}
