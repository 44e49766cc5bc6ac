package dev.coffer.examples.life;

import java.util.Locale;

/** Quotes a file's text in a message: briefly, and with nothing that a terminal would act on. */
final class Excerpt {
    private static final int MAX_LENGTH = 40;

    private Excerpt() {}

    static String of(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.chars().limit(MAX_LENGTH).forEach(c -> quoted.append(isPlain(c) ? (char) c : '?'));
        return quoted.append(text.length() > MAX_LENGTH ? "...'" : "'").toString();
    }

    static String ofCharacter(int codePoint) {
        return isPlain(codePoint)
                ? "'" + (char) codePoint + "'"
                : String.format(Locale.ROOT, "U+%04X", codePoint);
    }

    private static boolean isPlain(int codePoint) {
        return codePoint >= ' ' && codePoint <= '~';
    }
}
