package dev.coffer.text;

import dev.coffer.internal.text.Chars;
import dev.coffer.internal.text.TextSearch;
import java.util.Objects;

/**
 * The searches, comparisons and parsing that {@link Text}, {@link Utf8Text} and {@link TextSlice}
 * share. Indexes count UTF-16 chars in all three, and methods behave as their namesakes in {@code
 * String} do. A search costs at worst the sum of the two lengths.
 *
 * <p>Only {@code toString}, {@code subSequence} and the streams allocate.
 */
public sealed interface ReadableText extends CharSequence permits MutableText, TextSlice {
    /** Returns the first index of a char, or -1. */
    default int indexOf(char target) {
        return indexOf(target, 0);
    }

    /** Returns the first index of a char that is not below {@code from}, or -1. */
    default int indexOf(char target, int from) {
        for (int index = Math.max(from, 0), length = length(); index < length; index++) {
            if (charAt(index) == target) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the first index where some text occurs, or -1. */
    default int indexOf(CharSequence target) {
        return indexOf(target, 0);
    }

    /** Returns the first index where some text occurs that is not below {@code from}, or -1. */
    default int indexOf(CharSequence target, int from) {
        return TextSearch.forward(this, target, Math.max(Math.min(from, length()), 0));
    }

    /** Returns the last index of a char, or -1. */
    default int lastIndexOf(char target) {
        int index = length() - 1;
        while (index >= 0 && charAt(index) != target) {
            index--;
        }
        return index;
    }

    /** Returns the last index where some text occurs, or -1. */
    default int lastIndexOf(CharSequence target) {
        return lastIndexOf(target, length());
    }

    /** Returns the last index where some text occurs that is not above {@code from}, or -1. */
    default int lastIndexOf(CharSequence target, int from) {
        return TextSearch.backward(this, target, Math.min(from, length() - target.length()));
    }

    /** Returns whether some text occurs in this one. */
    default boolean contains(CharSequence target) {
        return indexOf(target) >= 0;
    }

    /** Returns whether this starts with some text. */
    default boolean startsWith(CharSequence prefix) {
        return prefix.length() <= length() && Chars.matchesAt(this, 0, prefix);
    }

    /** Returns whether this ends with some text. */
    default boolean endsWith(CharSequence suffix) {
        int at = length() - suffix.length();
        return at >= 0 && Chars.matchesAt(this, at, suffix);
    }

    /** Returns whether a text of any class has the same chars. */
    default boolean contentEquals(CharSequence other) {
        return other.length() == length() && Chars.matchesAt(this, 0, other);
    }

    /** Returns whether two texts differ at most in case, as {@code Hashing.caseBlind()} sees it. */
    default boolean equalsIgnoreCase(CharSequence other) {
        return other.length() == length() && compareToIgnoreCase(other) == 0;
    }

    /** Compares char by char, so the order is that of {@code String} in both encodings. */
    default int compareTo(CharSequence other) {
        int common = Math.min(length(), other.length());
        for (int index = 0; index < common; index++) {
            if (charAt(index) != other.charAt(index)) {
                return charAt(index) - other.charAt(index);
            }
        }
        return length() - other.length();
    }

    /** Compares code point by code point, blind to case in every script and to the locale. */
    default int compareToIgnoreCase(CharSequence other) {
        int shared = Math.min(length(), other.length());
        for (int index = 0; index < shared; ) {
            int mine = Character.codePointAt(this, index);
            int theirs = Character.codePointAt(other, index);
            int difference = mine == theirs ? 0 : fold(mine) - fold(theirs);
            if (difference != 0) {
                return difference;
            }
            index += Character.charCount(mine);
        }
        return length() - other.length();
    }

    /** Parses the whole text; {@link Numbers} has the rules, and parses ranges. */
    default int parseInt() {
        return Numbers.parseInt(this, 0, length());
    }

    /** Parses the whole text, as {@link Numbers#parseLong} does. */
    default long parseLong() {
        return Numbers.parseLong(this, 0, length());
    }

    /** Parses the whole text, as {@link Numbers#parseFloat} does. */
    default float parseFloat() {
        return Numbers.parseFloat(this, 0, length());
    }

    /** Parses the whole text, as {@link Numbers#parseDouble} does. */
    default double parseDouble() {
        return Numbers.parseDouble(this, 0, length());
    }

    /** Copies the chars {@code [from..to)} into an array, starting at an index of it. */
    default void getChars(int from, int to, char[] target, int at) {
        Objects.checkFromToIndex(from, to, length());
        Objects.checkFromIndexSize(at, to - from, target.length);
        for (int index = from; index < to; index++) {
            target[at + index - from] = charAt(index);
        }
    }

    /** Returns a copy of the chars {@code [from..to)}. A {@link TextSlice} makes none. */
    @Override
    default String subSequence(int from, int to) {
        Objects.checkFromToIndex(from, to, length());
        char[] copy = new char[to - from];
        getChars(from, to, copy, 0);
        return new String(copy);
    }

    private static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
