package dev.coffer.algorithm;

import java.util.Arrays;

/** A byte is a single digit, so it is enough to count each value and write the counts out. */
final class ByteRadixSort {
    /** Each counter is an {@code int} spread over the scratch array, low byte first. */
    private static final int COUNTER_BYTES = 256 * Integer.BYTES;

    private ByteRadixSort() {}

    static void sort(byte[] values, int from, int to, byte[] scratch) {
        if (to - from < COUNTER_BYTES) {
            ByteQuicksort.sort(values, from, to);
            return;
        }
        Arrays.fill(scratch, 0, COUNTER_BYTES, (byte) 0);
        for (int index = from; index < to; index++) {
            int slot = counterOf(values[index]);
            while (++scratch[slot] == 0) {
                slot++;
            }
        }
        int next = from;
        for (int value = Byte.MIN_VALUE; value <= Byte.MAX_VALUE; value++) {
            int count = 0;
            for (int part = Integer.BYTES - 1; part >= 0; part--) {
                count = (count << Byte.SIZE) | Byte.toUnsignedInt(scratch[counterOf(value) + part]);
            }
            Arrays.fill(values, next, next + count, (byte) value);
            next += count;
        }
    }

    private static int counterOf(int value) {
        return (value - Byte.MIN_VALUE) * Integer.BYTES;
    }
}
