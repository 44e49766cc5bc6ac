package dev.coffer.internal.strings;

import dev.coffer.internal.text.PackedBytes;
import dev.coffer.text.StringPool;
import java.util.Locale;

/**
 * The rules of UTF-8 as a {@link StringPool} needs them.
 *
 * <p>A lone surrogate is encoded here like any other three-byte character. Well-formed UTF-8 never
 * holds those bytes, so a search for such text fails without a check of its own.
 */
public final class StringCoding {
    private static final long NON_ASCII_BITS = 0x8080808080808080L;

    private StringCoding() {}

    /** Returns the code point at an index, pairing surrogates only below {@code to}. */
    static int codePointAt(CharSequence text, int index, int to) {
        char unit = text.charAt(index);
        if (Character.isHighSurrogate(unit) && index + 1 < to) {
            char next = text.charAt(index + 1);
            return Character.isLowSurrogate(next) ? Character.toCodePoint(unit, next) : unit;
        }
        return unit;
    }

    static boolean isSurrogate(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }

    public static int width(int codePoint) {
        if (codePoint < 0x800) {
            return codePoint < 0x80 ? 1 : 2;
        }
        return codePoint < 0x10000 ? 3 : 4;
    }

    /** Returns the length of the well-formed sequence that starts with this byte. */
    public static int widthFromLead(int lead) {
        return lead < 0x80 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
    }

    /** Returns a code point's bytes, the first one lowest. Only the first can be zero. */
    static int encode(int codePoint) {
        if (codePoint < 0x80) {
            return codePoint;
        }
        int width = width(codePoint);
        int bytes = 0;
        int rest = codePoint;
        for (int i = 1; i < width; i++) {
            bytes = (bytes | 0x80 | (rest & 0x3f)) << Byte.SIZE;
            rest >>>= 6;
        }
        return bytes | (0xff00 >>> width & 0xff) | rest;
    }

    /**
     * Returns how many bytes a range of text takes.
     *
     * @throws IllegalArgumentException if it holds a lone surrogate
     */
    public static long measure(CharSequence text, int from, int to) {
        long length = 0;
        for (int index = from; index < to; ) {
            int codePoint = codePointAt(text, index, to);
            if (isSurrogate(codePoint)) {
                throw new IllegalArgumentException(
                        String.format(
                                Locale.ROOT,
                                "UTF-8 cannot hold the lone surrogate U+%X at index %d"
                                        + ": pass whole pairs",
                                codePoint,
                                index));
            }
            length += width(codePoint);
            index += Character.charCount(codePoint);
        }
        return length;
    }

    /** Throws {@link IllegalArgumentException} unless a range is well-formed UTF-8. */
    public static void checkWellFormed(byte[] bytes, int from, int to) {
        int index = skipAscii(bytes, from, to);
        while (index < to) {
            index = skipAscii(bytes, index + checkedWidth(bytes, index, to), to);
        }
    }

    /** Returns the code point of a sequence of two to four bytes, given with the first lowest. */
    static int decode(int bytes, int width) {
        int codePoint = bytes & (0x7f >>> width);
        for (int i = 1; i < width; i++) {
            codePoint = codePoint << 6 | (bytes >>> (i * Byte.SIZE) & 0x3f);
        }
        return codePoint;
    }

    /** Returns the index of the first byte that is not ASCII, or one at or after {@code to}. */
    private static int skipAscii(byte[] bytes, int from, int to) {
        for (int left = to - from; left > 0; left -= Long.BYTES) {
            long marks = PackedBytes.paddedWord(bytes, to - left, 0) & NON_ASCII_BITS;
            if (marks != 0) {
                return to - left + (Long.numberOfTrailingZeros(marks) >>> 3);
            }
        }
        return to;
    }

    /** A sequence is well formed if it is exactly what its own code point encodes to. */
    private static int checkedWidth(byte[] bytes, int index, int to) {
        int width = widthFromLead(bytes[index] & 0xff);
        if (width >= 2 && width <= Math.min(4, to - index)) {
            int sequence =
                    (int) (PackedBytes.paddedWord(bytes, index, 0) & PackedBytes.lowMask(width));
            int codePoint = decode(sequence, width);
            if (codePoint <= Character.MAX_CODE_POINT
                    && !isSurrogate(codePoint)
                    && width(codePoint) == width
                    && encode(codePoint) == sequence) {
                return width;
            }
        }
        throw new IllegalArgumentException(
                String.format(
                        Locale.ROOT,
                        "malformed UTF-8 at index %d, from the byte 0x%02X"
                                + ": to accept damaged text, decode it with new String first",
                        index,
                        bytes[index]));
    }
}
