package dev.coffer.internal;

/** Hashes and compares a slice of text as the {@code String} with the same characters would be. */
public final class TextKeys {
    private TextKeys() {}

    /** Equals {@link String#hashCode} unless it is case-blind. */
    public static int hash(CharSequence text, int from, int to, boolean caseBlind) {
        int hash = 0;
        for (int index = from; index < to; index++) {
            hash = 31 * hash + unitAt(text, index, from, to, caseBlind);
        }
        return hash;
    }

    /** Mixes the seed into every step, so that no two strings collide under every seed. */
    public static int seededHash(
            CharSequence text, int from, int to, boolean caseBlind, long multiplier) {
        long hash = multiplier;
        for (int index = from; index < to; index++) {
            hash = (hash ^ unitAt(text, index, from, to, caseBlind)) * multiplier;
            hash ^= hash >>> 29;
        }
        return (int) ((hash * multiplier) >>> 32);
    }

    public static boolean matches(
            CharSequence text, int from, int to, String key, boolean caseBlind) {
        int length = key.length();
        if (length != to - from) {
            return false;
        }
        for (int index = 0; index < length; index++) {
            if (unitAt(text, from + index, from, to, caseBlind)
                    != unitAt(key, index, 0, length, caseBlind)) {
                return false;
            }
        }
        return true;
    }

    /** Folding never changes a character's length, so texts can be compared unit by unit. */
    private static int unitAt(CharSequence text, int index, int from, int to, boolean caseBlind) {
        char unit = text.charAt(index);
        if (!caseBlind) {
            return unit;
        }
        if (index + 1 < to && Character.isSurrogatePair(unit, text.charAt(index + 1))) {
            return Character.highSurrogate(
                    fold(Character.toCodePoint(unit, text.charAt(index + 1))));
        }
        if (index > from && Character.isSurrogatePair(text.charAt(index - 1), unit)) {
            return Character.lowSurrogate(
                    fold(Character.toCodePoint(text.charAt(index - 1), unit)));
        }
        return fold(unit);
    }

    private static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
