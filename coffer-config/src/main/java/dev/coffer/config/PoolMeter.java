package dev.coffer.config;

import dev.coffer.text.StringPool;

/**
 * Tells a pool's bytes in constant time, for a caller that asks at every change. The pool itself
 * visits each block.
 */
final class PoolMeter {
    private Reading last = new Reading(0, 0, 0);

    /** Immutable, so that threads that only read may race to take one. JOL refuses a record. */
    private static final class Reading {
        final int strings;
        final int textBytes;
        final long bytes;

        Reading(int strings, int textBytes, long bytes) {
            this.strings = strings;
            this.textBytes = textBytes;
            this.bytes = bytes;
        }
    }

    long bytesOf(StringPool pool) {
        Reading reading = last;
        int strings = pool.capacity();
        int textBytes = pool.byteCapacity();
        if (strings != reading.strings || textBytes != reading.textBytes) {
            reading = new Reading(strings, textBytes, StringPool.bytesFor(strings, textBytes));
            last = reading;
        }
        return reading.bytes;
    }
}
