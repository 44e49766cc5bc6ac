package dev.coffer.intrusive;

import dev.coffer.hash.Hashing;

/** The hash that replaces {@code hashCode} once a table has met strings that collide. */
final class TextCodes {
    private TextCodes() {}

    /** Returns whether a strategy is one whose idea of equal strings is known here. */
    static boolean knowsText(Hashing<?> hashing) {
        return hashing.equals(Hashing.natural()) || hashing.equals(Hashing.caseBlind());
    }

    /** Mixes the seed, which is odd, in at each step, so no two texts collide under every seed. */
    static long seeded(String text, Hashing<?> hashing, long seed) {
        boolean caseBlind = hashing.equals(Hashing.caseBlind());
        long code = seed;
        int index = 0;
        while (index < text.length()) {
            int point = text.codePointAt(index);
            index += Character.charCount(point);
            code ^= caseBlind ? Character.toLowerCase(Character.toUpperCase(point)) : point;
            code *= seed;
            code ^= code >>> 29;
        }
        return code;
    }
}
