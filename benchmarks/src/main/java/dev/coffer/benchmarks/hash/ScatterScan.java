package dev.coffer.benchmarks.hash;

import java.util.function.IntConsumer;

/**
 * Visits the full slots of an androidx map. Kotlin callers get such a loop inlined; its {@code
 * forEach} called from Java would box every key and value, which would not be its best.
 */
final class ScatterScan {
    private static final long HIGH_BITS = 0x8080808080808080L;

    private ScatterScan() {}

    /** A slot is full when its byte's high bit is clear. The last word only mirrors the first. */
    static void forEachSlot(long[] metadata, IntConsumer action) {
        int words = metadata.length - 1;
        for (int word = 0; word < words; word++) {
            for (long full = ~metadata[word] & HIGH_BITS; full != 0; full &= full - 1) {
                action.accept(word * Long.BYTES + Long.numberOfTrailingZeros(full) / Byte.SIZE);
            }
        }
    }
}
