package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** Searches and conversions on ranges of text. */
final class Bytes {
    private static final int SHOWN = 200;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Bytes() {}

    /** Returns the index of a byte, or {@code to} if it is absent. */
    static int find(byte[] text, int from, int to, int wanted) {
        for (int at = from; at < to; at++) {
            if (text[at] == wanted) {
                return at;
            }
        }
        return to;
    }

    /** Returns the index of the {@code >>} that ends a raw string, or {@code to}. */
    static int findRawEnd(byte[] text, int from, int to) {
        int at = find(text, from, to, '>');
        while (at + 1 < to && text[at + 1] != '>') {
            at = find(text, at + 1, to, '>');
        }
        return at + 1 < to ? at : to;
    }

    static int countLines(byte[] text, int from, int to) {
        int lines = 0;
        for (int at = from; at < to; at++) {
            lines += text[at] == '\n' ? 1 : 0;
        }
        return lines;
    }

    /** The prefix is taken as one byte for each character. */
    static boolean startsWith(byte[] text, int from, int to, String prefix) {
        if (to - from < prefix.length()) {
            return false;
        }
        for (int i = 0; i < prefix.length(); i++) {
            if (text[from + i] != (byte) prefix.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Closes up the range over its carriage returns, and returns its new end. */
    static int dropCarriageReturns(byte[] text, int from, int to) {
        int kept = find(text, from, to, '\r');
        for (int at = kept; at < to; at++) {
            if (text[at] != '\r') {
                text[kept++] = text[at];
            }
        }
        return kept;
    }

    static boolean isBlank(int b) {
        return b == ' ' || b == '\t';
    }

    static boolean isSpace(int b) {
        return isBlank(b) || b == '\n';
    }

    static boolean isDigit(int b) {
        return b >= '0' && b <= '9';
    }

    static boolean isNameByte(int b) {
        return isDigit(b) || b == '_' || (b >= 'a' && b <= 'z') || (b >= 'A' && b <= 'Z');
    }

    static String decode(byte[] text, int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    /** Returns text for a message: short, on one line, and harmless to a terminal. */
    static String show(byte[] text, int from, int to) {
        return show(decode(text, from, Math.min(to, from + 4 * SHOWN)));
    }

    static String show(String text) {
        String brief = text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text;
        return CONTROL.matcher(brief).replaceAll("?");
    }
}
