package dev.coffer.config;

/**
 * Whole numbers that are their own reference, and so need no string and no parsing. They take the
 * highest references, which no string id or offset reaches. Only the shortest spelling of a number
 * is one, so its text can be made again.
 */
final class SmallNumbers {
    static final int COUNT = 1 << 20;
    static final int NONE = -1;

    /** The reference of the least. Its high bits are those that a narrow stream leaves out. */
    static final int FIRST = Integer.MAX_VALUE - COUNT + 1;

    private static final int LEAST = -(1 << 16);
    private static final int LONGEST = 6;

    private SmallNumbers() {}

    static boolean isOne(int reference) {
        return reference >= FIRST;
    }

    static int valueOf(int reference) {
        return reference - FIRST + LEAST;
    }

    /** Returns the reference of the number that a code spells, or {@link #NONE}. */
    static int referenceFor(byte[] code, int from, int to) {
        if (from == to || to - from > LONGEST) {
            return NONE;
        }
        int start = code[from] == '-' ? from + 1 : from;
        if (start == to || (code[start] == '0' && to - from > 1)) {
            return NONE;
        }
        int magnitude = 0;
        for (int at = start; at < to; at++) {
            if (code[at] < '0' || code[at] > '9') {
                return NONE;
            }
            magnitude = 10 * magnitude + (code[at] - '0');
        }
        int place = (start == from ? magnitude : -magnitude) - LEAST;
        return place >= 0 && place < COUNT ? FIRST + place : NONE;
    }

    static int codeLength(int reference) {
        int number = valueOf(reference);
        int length = number < 0 ? 2 : 1;
        for (int rest = number / 10; rest != 0; rest /= 10) {
            length++;
        }
        return length;
    }

    static void copyCode(int reference, byte[] into, int length) {
        int number = valueOf(reference);
        int rest = Math.abs(number);
        for (int at = length - 1; at >= 0; at--, rest /= 10) {
            into[at] = (byte) ('0' + rest % 10);
        }
        if (number < 0) {
            into[0] = '-';
        }
    }
}
