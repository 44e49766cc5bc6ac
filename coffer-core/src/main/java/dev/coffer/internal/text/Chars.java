package dev.coffer.internal.text;

import dev.coffer.internal.storage.Guards;
import dev.coffer.text.MutableText;

/** Scans of any {@code CharSequence}. The caller has checked the indexes. */
public final class Chars {
    /** The bit that an ASCII letter has in lower case and lacks in upper case. */
    public static final int CASE_BIT = 0x20;

    public static final int LONGEST_QUOTE = 100;

    private Chars() {}

    public static boolean matchesAt(CharSequence text, int at, CharSequence part) {
        int length = part.length();
        return matchingAt(text, at, part, length) == length;
    }

    /** Returns how many of a part's first so many chars the text repeats from an index on. */
    static int matchingAt(CharSequence text, int at, CharSequence part, int length) {
        for (int index = 0; index < length; index++) {
            if (text.charAt(at + index) != part.charAt(index)) {
                return index;
            }
        }
        return length;
    }

    /** Quotes a range for an exception, but only the start of a long one. */
    public static String quote(CharSequence text, int from, int to) {
        return to - from <= LONGEST_QUOTE
                ? "\"" + text.subSequence(from, to) + "\""
                : "\"" + text.subSequence(from, from + LONGEST_QUOTE) + "...\"";
    }

    /** Returns where a range starts once trimmed. Blanks are those of {@link String#trim}. */
    public static int skipBlanks(CharSequence text, int from, int to) {
        int index = from;
        while (index < to && text.charAt(index) <= ' ') {
            index++;
        }
        return index;
    }

    /** Returns where a range ends once trimmed. */
    public static int skipBlanksBack(CharSequence text, int from, int to) {
        int index = to;
        while (index > from && text.charAt(index - 1) <= ' ') {
            index--;
        }
        return index;
    }

    /** Equals {@link String#hashCode}. */
    public static int hash(CharSequence text) {
        int hash = 0;
        for (int index = 0, length = text.length(); index < length; index++) {
            hash = 31 * hash + text.charAt(index);
        }
        return hash;
    }

    /**
     * Returns a number that moves on when a text changes. Only Coffer's texts count their changes;
     * of any other, the length is all that can be seen.
     */
    public static int versionOf(CharSequence text) {
        return text instanceof MutableText<?> own ? Guards.stampOf(own) : text.length();
    }
}
