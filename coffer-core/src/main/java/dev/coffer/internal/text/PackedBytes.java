package dev.coffer.internal.text;

import dev.coffer.internal.platform.Platform;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** Reads and writes several bytes of an array at once, the first byte lowest on every processor. */
public final class PackedBytes {
    /** The bytes in two words. Most names are shorter, and so are handled without a loop. */
    public static final int PAIR = 2 * Long.BYTES;

    // All are null on Android.
    private static final @Nullable MethodHandle GET_LONG =
            Platform.accessInBytes(long[].class, false);
    private static final @Nullable MethodHandle SET_LONG =
            Platform.accessInBytes(long[].class, true);
    private static final @Nullable MethodHandle GET_INT =
            Platform.accessInBytes(int[].class, false);
    private static final @Nullable MethodHandle SET_INT = Platform.accessInBytes(int[].class, true);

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
        try {
            return GET_LONG == null
                    ? gather(bytes, at, Long.BYTES)
                    : (long) GET_LONG.invokeExact(bytes, at);
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    public static void setWord(byte[] bytes, int at, long word) {
        try {
            if (SET_LONG == null) {
                scatter(bytes, at, Long.BYTES, word);
            } else {
                SET_LONG.invokeExact(bytes, at, word);
            }
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    public static int halfWord(byte[] bytes, int at) {
        try {
            return GET_INT == null
                    ? (int) gather(bytes, at, Integer.BYTES)
                    : (int) GET_INT.invokeExact(bytes, at);
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    public static void setHalfWord(byte[] bytes, int at, int halfWord) {
        try {
            if (SET_INT == null) {
                scatter(bytes, at, Integer.BYTES, halfWord);
            } else {
                SET_INT.invokeExact(bytes, at, halfWord);
            }
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    /** Returns the word so many bytes after a place, with zeros for what lies past the array. */
    public static long paddedWord(byte[] bytes, int at, int skip) {
        int left = bytes.length - at - skip;
        return left >= Long.BYTES ? word(bytes, at + skip) : gather(bytes, at + skip, left);
    }

    /** Returns the bits of a pair's first word that {@code length % PAIR} bytes fill. */
    public static long lowMask(int length) {
        return LOW_MASKS[length & (PAIR - 1)];
    }

    /** Returns the bits of a pair's second word that {@code length % PAIR} bytes fill. */
    public static long highMask(int length) {
        return HIGH_MASKS[length & (PAIR - 1)];
    }

    private static long gather(byte[] bytes, int at, int count) {
        long word = 0;
        for (int index = count - 1; index >= 0; index--) {
            word = word << Byte.SIZE | (bytes[at + index] & 0xff);
        }
        return word;
    }

    private static void scatter(byte[] bytes, int at, int count, long word) {
        for (int index = count - 1; index >= 0; index--) {
            bytes[at + index] = (byte) (word >>> (Byte.SIZE * index));
        }
    }
}
