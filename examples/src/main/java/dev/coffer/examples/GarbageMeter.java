package dev.coffer.examples;

import dev.coffer.inspect.Garbage;
import java.util.OptionalLong;

/**
 * Adds up what this thread allocates between each {@link #start} and {@link #stop}. Where the JVM
 * cannot tell, the program still runs, and its garbage is unknown.
 */
public final class GarbageMeter {
    private final boolean counts = canCount();
    private long bytes;

    public void start() {
        bytes -= read();
    }

    public void stop() {
        bytes += read();
    }

    /** Returns the sum, or nothing if the JVM does not count finely enough. It must be stopped. */
    public OptionalLong bytes() {
        return counts ? OptionalLong.of(bytes) : OptionalLong.empty();
    }

    /** Returns whether the JVM counts finely enough. */
    public boolean counts() {
        return counts;
    }

    /** Returns all that this thread has allocated so far, or 0 if the JVM cannot tell. */
    public long read() {
        return counts ? Garbage.allocatedBytes() : 0;
    }

    private static boolean canCount() {
        try {
            return Garbage.allocatedBytes() >= 0;
        } catch (UnsupportedOperationException cannot) {
            return false;
        }
    }
}
