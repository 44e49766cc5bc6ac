package dev.coffer.internal.text;

/** Turns one code point into UTF-8 and back. */
public final class Utf8Coding {
    public static final char REPLACEMENT = '\uFFFD';

    /** The bytes of a code point that takes two chars. */
    public static final int PAIR_BYTES = 4;

    private static final int WIDTH_SHIFT = 24;

    private Utf8Coding() {}

    /** A lone surrogate is as wide as the replacement character that stands for it. */
    public static int widthOf(int codePoint) {
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : PAIR_BYTES;
    }

    /** Returns the width of the character that starts with this byte, in valid text. */
    public static int widthAfter(byte lead) {
        return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
    }

    /** Returns how many UTF-16 chars a character of this width has. */
    public static int charsIn(int width) {
        return width == PAIR_BYTES ? 2 : 1;
    }

    public static boolean isContinuation(byte unit) {
        return unit < (byte) 0xC0;
    }

    /** Writes a code point, or U+FFFD for a surrogate, and returns the offset after it. */
    public static int encode(int codePoint, byte[] bytes, int offset) {
        int width = widthOf(codePoint);
        int rest = isSurrogate(codePoint) ? REPLACEMENT : codePoint;
        for (int index = width - 1; index > 0; index--) {
            bytes[offset + index] = (byte) (0x80 | (rest & 0x3F));
            rest >>= 6;
        }
        bytes[offset] = (byte) (width == 1 ? rest : (0xFF00 >> width) | rest);
        return offset + width;
    }

    /**
     * Reads the character at an offset of bytes that may be invalid; {@link #codePointIn} and
     * {@link #widthIn} unpack the result. A bad sequence reads as U+FFFD and ends before the first
     * byte that cannot belong to it, as in the JDK.
     */
    public static int decode(byte[] bytes, int offset, int end) {
        byte lead = bytes[offset];
        if (lead >= 0) {
            return pack(lead, 1);
        }
        if (lead < (byte) 0xC2 || lead > (byte) 0xF4) {
            return pack(REPLACEMENT, 1);
        }
        int width = widthAfter(lead);
        int codePoint = lead & (0x7F >> width);
        for (int read = 1; read < width; read++) {
            if (read == end - offset || !isContinuation(bytes[offset + read])) {
                return pack(REPLACEMENT, read);
            }
            codePoint = codePoint << 6 | (bytes[offset + read] & 0x3F);

            // The second byte already shows an overlong form, or one past U+10FFFF.
            int least = codePoint << (6 * (width - 1 - read));
            if (widthOf(least) < width || least > Character.MAX_CODE_POINT) {
                return pack(REPLACEMENT, 1);
            }
        }
        return pack(isSurrogate(codePoint) ? REPLACEMENT : codePoint, width);
    }

    public static int codePointIn(int decoded) {
        return decoded & ((1 << WIDTH_SHIFT) - 1);
    }

    public static int widthIn(int decoded) {
        return decoded >>> WIDTH_SHIFT;
    }

    private static int pack(int codePoint, int width) {
        return width << WIDTH_SHIFT | codePoint;
    }

    public static boolean isSurrogate(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }
}
