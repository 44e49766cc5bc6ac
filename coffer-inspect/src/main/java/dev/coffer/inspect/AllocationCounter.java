package dev.coffer.inspect;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A JVM's count of the current thread's allocations, which is trusted once it has proved fine. */
final class AllocationCounter {
    /** A count that moves a buffer at a time may cross a boundary at one object, but not at all. */
    private static final int PROBES = 8;

    /** Keeps the compiler from removing a probe. */
    @SuppressWarnings("UnusedVariable")
    private volatile @Nullable Object probe;

    private final LongSupplier count;

    /** Threads that race to set it only repeat the proof. */
    private boolean isProved;

    AllocationCounter(LongSupplier count) {
        this.count = count;
    }

    long bytes() {
        if (!isProved) {
            prove();
        }
        return read();
    }

    private void prove() {
        for (int round = 0; round < PROBES; round++) {
            long before = read();
            probe = new Object();
            if (read() <= before) {
                throw new UnsupportedOperationException(
                        "this JVM counts allocations too coarsely to see one small object, so"
                                + " garbage would pass unseen: measure on a HotSpot JVM");
            }
        }
        isProved = true;
    }

    private long read() {
        long bytes = count.getAsLong();
        if (bytes < 0) {
            throw new UnsupportedOperationException(
                    "the JVM does not count this thread's allocations: use a platform thread, and"
                            + " leave ThreadMXBean.setThreadAllocatedMemoryEnabled on");
        }
        return bytes;
    }
}
