package dev.coffer.config.wml;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * What the preprocessor puts in its output wherever the source of the text changes: 0xFE, 0, a
 * textdomain's number in two bytes, and a serial number in four.
 *
 * <p>It acts as the game's textual markers do, but costs one store. No table of places is kept: the
 * place of a serial number is found, when an error needs it, by preprocessing again up to it. The
 * payload may be any bytes, so whoever scans the output must step over a marker whole.
 */
final class Marker {
    static final byte LEAD = (byte) 0xFE;
    static final int LENGTH = Long.BYTES;
    static final String STRAY = "byte 0xFE is reserved, and is no UTF-8; save the file as UTF-8";

    private static final VarHandle LONGS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Marker() {}

    static void write(byte[] text, int at, int domain, int serial) {
        LONGS.set(text, at, (long) serial << 32 | (long) domain << 16 | (LEAD & 0xFF));
    }

    static boolean isAt(byte[] text, int at, int end) {
        return end - at >= LENGTH && text[at] == LEAD && text[at + 1] == 0;
    }

    /** Returns whether one of the game's own markers starts here. */
    static boolean isTextualAt(byte[] text, int at, int end) {
        return Bytes.startsWith(text, at + 1, end, "line ")
                || Bytes.startsWith(text, at + 1, end, "textdomain ");
    }

    static int domain(byte[] text, int at) {
        return (char) ((long) LONGS.get(text, at) >>> 16);
    }

    static int serial(byte[] text, int at) {
        return (int) ((long) LONGS.get(text, at) >>> 32);
    }

    /** Returns the index of a byte outside markers, or the text's length. */
    static int find(byte[] text, int wanted) {
        int at = 0;
        while (at < text.length && text[at] != wanted) {
            at += isAt(text, at, text.length) ? LENGTH : 1;
        }
        return at;
    }

    /** Returns the text before an index, without its markers. */
    static byte[] strip(byte[] text, int end) {
        byte[] plain = new byte[end];
        int size = 0;
        int at = 0;
        while (at < end) {
            if (isAt(text, at, end)) {
                at += LENGTH;
            } else {
                plain[size++] = text[at++];
            }
        }
        return Arrays.copyOf(plain, size);
    }
}
