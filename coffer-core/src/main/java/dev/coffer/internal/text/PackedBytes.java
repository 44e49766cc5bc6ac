package dev.coffer.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes several bytes of an array at once, the first byte lowest on every processor. */
public final class PackedBytes {
    /** The bytes in two words. Most names are shorter, and so are handled without a loop. */
    public static final int PAIR = 2 * Long.BYTES;

    private static final VarHandle LONGS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long[] LOW_MASKS = new long[PAIR];
    private static final long[] HIGH_MASKS = new long[PAIR];

    static {
        for (int count = 0; count < Long.BYTES; count++) {
            long mask = (1L << (count * Byte.SIZE)) - 1;
            LOW_MASKS[count] = mask;
            LOW_MASKS[Long.BYTES + count] = -1L;
            HIGH_MASKS[Long.BYTES + count] = mask;
        }
    }

    private PackedBytes() {}

    public static long word(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void setWord(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    public static int halfWord(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static void setHalfWord(byte[] bytes, int at, int halfWord) {
        INTS.set(bytes, at, halfWord);
    }

    /** Returns the word so many bytes after a place, with zeros for what lies past the array. */
    public static long paddedWord(byte[] bytes, int at, int skip) {
        int left = bytes.length - at - skip;
        if (left >= Long.BYTES) {
            return word(bytes, at + skip);
        }
        long word = 0;
        while (left > 0) {
            word = word << Byte.SIZE | (bytes[at + skip + --left] & 0xff);
        }
        return word;
    }

    /** Returns the bits of a pair's first word that {@code length % PAIR} bytes fill. */
    public static long lowMask(int length) {
        return LOW_MASKS[length & (PAIR - 1)];
    }

    /** Returns the bits of a pair's second word that {@code length % PAIR} bytes fill. */
    public static long highMask(int length) {
        return HIGH_MASKS[length & (PAIR - 1)];
    }
}
