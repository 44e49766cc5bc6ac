package dev.coffer.benchmarks.programs.words;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rivals' key: a range of bytes. One instance is pointed at each word of the text in turn, so
 * that a look-up makes no {@code String}. Only a new word is copied.
 */
final class Word {
    private byte[] bytes = {};
    private int from;
    private int to;
    private int hash;

    /** Must not be called on a word that is in a map. */
    Word pointAt(byte[] text, int start, int end) {
        bytes = text;
        from = start;
        to = end;
        int sum = 0;
        for (int at = start; at < end; at++) {
            sum = 31 * sum + text[at];
        }
        hash = sum;
        return this;
    }

    Word copy() {
        Word copy = new Word();
        copy.bytes = Arrays.copyOfRange(bytes, from, to);
        copy.to = to - from;
        copy.hash = hash;
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Word that
                && hash == that.hash
                && Arrays.equals(bytes, from, to, that.bytes, that.from, that.to);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
