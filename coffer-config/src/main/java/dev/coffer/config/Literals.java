package dev.coffer.config;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Tells which codes spell one of JSON's numbers or booleans. */
final class Literals {
    private static final byte[] TRUE = "true".getBytes(StandardCharsets.UTF_8);
    private static final byte[] FALSE = "false".getBytes(StandardCharsets.UTF_8);

    private Literals() {}

    /** Returns what a code stands for in a node of JSON. */
    static ValueKind kindOf(byte[] code, int from, int to) {
        if (from == to) {
            return ValueKind.STRING;
        }
        if (code[from] == 't' || code[from] == 'f') {
            byte[] word = code[from] == 't' ? TRUE : FALSE;
            return Arrays.equals(code, from, to, word, 0, word.length)
                    ? ValueKind.BOOLEAN
                    : ValueKind.STRING;
        }
        if (Codes.isNull(code, from, to)) {
            return ValueKind.NULL;
        }
        return isNumber(code, from, to) ? ValueKind.NUMBER : ValueKind.STRING;
    }

    private static boolean isNumber(byte[] code, int from, int to) {
        int start = code[from] == '-' ? from + 1 : from;
        int at = afterDigits(code, start, to);
        if (at > to || (code[start] == '0' && at > start + 1)) {
            return false;
        }
        if (at < to && code[at] == '.') {
            at = afterDigits(code, at + 1, to);
        }
        return at == to || (at < to && isExponent(code, at, to));
    }

    private static boolean isExponent(byte[] code, int from, int to) {
        boolean signed = from + 1 < to && (code[from + 1] == '+' || code[from + 1] == '-');
        return (code[from] == 'e' || code[from] == 'E')
                && afterDigits(code, signed ? from + 2 : from + 1, to) == to;
    }

    /** Returns a place past the end if there is no digit. */
    private static int afterDigits(byte[] code, int from, int to) {
        int at = from;
        while (at < to && code[at] >= '0' && code[at] <= '9') {
            at++;
        }
        return at == from ? to + 1 : at;
    }
}
