package dev.coffer.config;

import dev.coffer.text.StringPool;

/**
 * Tells a pool's bytes in constant time, for a caller that asks at every change. The pool itself
 * visits each block.
 */
final class PoolMeter {
    private int strings;
    private int textBytes;
    private long bytes;

    long bytesOf(StringPool pool) {
        if (pool.capacity() != strings || pool.byteCapacity() != textBytes) {
            strings = pool.capacity();
            textBytes = pool.byteCapacity();
            bytes = StringPool.bytesFor(strings, textBytes);
        }
        return bytes;
    }
}
