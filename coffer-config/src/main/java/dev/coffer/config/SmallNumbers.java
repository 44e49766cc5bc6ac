package dev.coffer.config;

/**
 * Numbers of a few digits that are their own reference, and so need no string and no parsing. They
 * take the highest references, which no string id or offset reaches. One is its digits as a whole
 * number, and how many of them follow the point. That gives back its spelling exactly.
 */
final class SmallNumbers {
    static final int NONE = -1;

    private static final int DIGIT_BITS = 19;
    private static final int MOST_DECIMALS = 7;

    /** The lowest reference. Its high bits are those that a narrow stream leaves out. */
    static final int FIRST = Integer.MAX_VALUE - ((MOST_DECIMALS + 1) << DIGIT_BITS) + 1;

    private static final int LEAST = -(1 << 16);

    /** No longer text can overflow an int. */
    private static final int LONGEST = 9;

    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};

    private SmallNumbers() {}

    static boolean isOne(int reference) {
        return reference >= FIRST;
    }

    /** Returns whether a reference is one of these, and has no point. */
    static boolean isWhole(int reference) {
        return (reference >> DIGIT_BITS) == (FIRST >> DIGIT_BITS);
    }

    static int digitsOf(int reference) {
        return (reference & ((1 << DIGIT_BITS) - 1)) + LEAST;
    }

    /** Both operands are exact, so the division rounds as parsing would. */
    static double doubleOf(int reference) {
        return digitsOf(reference) / POWERS_OF_TEN[decimalsOf(reference)];
    }

    /** Returns the reference of the number that a code spells, or {@link #NONE}. */
    static int referenceFor(byte[] code, int from, int to) {
        if (from == to || to - from > LONGEST) {
            return NONE;
        }
        int start = code[from] == '-' ? from + 1 : from;
        int magnitude = 0;
        int point = to;
        for (int at = start; at < to; at++) {
            if (code[at] >= '0' && code[at] <= '9') {
                magnitude = 10 * magnitude + (code[at] - '0');
            } else if (code[at] == '.' && point == to) {
                point = at;
            } else {
                return NONE;
            }
        }
        if (!isPlainSpelling(code, start, point, to) || (start > from && magnitude == 0)) {
            return NONE;
        }
        return referenceFor(start == from ? magnitude : -magnitude, Math.max(to - point - 1, 0));
    }

    static int codeLength(int reference) {
        int decimals = decimalsOf(reference);
        int digits = 1;
        for (int rest = digitsOf(reference) / 10; rest != 0; rest /= 10) {
            digits++;
        }
        int sign = digitsOf(reference) < 0 ? 1 : 0;
        return sign + (decimals == 0 ? digits : Math.max(digits, decimals + 1) + 1);
    }

    static void copyCode(int reference, byte[] into, int length) {
        int point = isWhole(reference) ? -1 : length - 1 - decimalsOf(reference);
        int rest = Math.abs(digitsOf(reference));
        for (int at = length - 1; at >= 0; at--) {
            into[at] = (byte) (at == point ? '.' : '0' + rest % 10);
            rest /= at == point ? 1 : 10;
        }
        if (digitsOf(reference) < 0) {
            into[0] = '-';
        }
    }

    private static int decimalsOf(int reference) {
        return (reference >> DIGIT_BITS) & MOST_DECIMALS;
    }

    /** There must be a digit on each side of any point, and no needless zero in front. */
    private static boolean isPlainSpelling(byte[] code, int start, int point, int to) {
        return point > start && point != to - 1 && (code[start] != '0' || point == start + 1);
    }

    private static int referenceFor(int digits, int decimals) {
        int place = digits - LEAST;
        return (place >>> DIGIT_BITS) == 0 ? FIRST + (decimals << DIGIT_BITS) + place : NONE;
    }
}
