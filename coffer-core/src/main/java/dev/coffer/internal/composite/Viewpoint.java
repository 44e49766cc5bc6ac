package dev.coffer.internal.composite;

import dev.coffer.Checksummed;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * How a history shows the objects that it tracks to a checksum under way in this thread. That may
 * be of a past frame, whose containers hold the same objects as the live ones.
 */
public abstract class Viewpoint {
    private static final ThreadLocal<@Nullable Viewpoint> CURRENT = new ThreadLocal<>();

    /** Spares all other checksums the look-up. */
    private static final AtomicInteger OPEN = new AtomicInteger();

    protected Viewpoint() {}

    public static @Nullable Viewpoint current() {
        return OPEN.get() == 0 ? null : CURRENT.get();
    }

    /** Returns the checksum of a composite's part. */
    public abstract long checksumOf(Checksummed part);

    /** Returns what to read in place of an element, until {@link #leave}. */
    public abstract Object enter(Object element);

    public abstract void leave(Object element);

    /** Makes this current, and returns what to pass to {@link #close}. */
    protected final @Nullable Viewpoint open() {
        Viewpoint outer = CURRENT.get();
        CURRENT.set(this);
        OPEN.incrementAndGet();
        return outer;
    }

    protected final void close(@Nullable Viewpoint outer) {
        OPEN.decrementAndGet();
        CURRENT.set(outer);
    }
}
