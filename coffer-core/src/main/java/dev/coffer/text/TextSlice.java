package dev.coffer.text;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.internal.text.Chars;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A view of a range of other text. Choose it over {@code substring} to compare, parse or look up
 * part of a text with no copy. Keep one and {@link #aim} it again, and there is no garbage either.
 *
 * <p>Any change to a {@link Text} or {@link Utf8Text}, even to its capacity, invalidates its
 * slices: they throw {@link ConcurrentModificationException} until they are aimed again. Other
 * classes, such as {@code StringBuilder}, do not count their changes, so there only a new length is
 * noticed.
 *
 * <p>Aiming and reading cost what a read of the source does. Only {@code toString}, {@code
 * subSequence} and the streams allocate. A slice keeps its source reachable until {@link #clear}.
 */
public final class TextSlice implements ReadableText {
    /** Never another slice, so aiming that one elsewhere leaves this one alone. */
    private CharSequence source = "";

    private int start;
    private int length;
    private int version;

    /** Makes an empty slice. */
    public TextSlice() {}

    /** Makes a view of {@code text[from..to)}. */
    public TextSlice(CharSequence text, int from, int to) {
        aim(text, from, to);
    }

    /** Becomes a view of a whole text. */
    public TextSlice aim(CharSequence text) {
        return aim(text, 0, text.length());
    }

    /**
     * Becomes a view of {@code text[from..to)}. The text may be a slice, this one included.
     *
     * @throws IllegalArgumentException if an end is inside a character of a {@link Utf8Text}
     */
    public TextSlice aim(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        if (text instanceof TextSlice slice) {
            return aim(slice.source, slice.start + from, slice.start + to);
        }
        if (text instanceof Utf8Text encoded && encoded.surplus > 0) {
            // These refuse an index inside a character.
            encoded.offsetOf(from);
            encoded.offsetOf(to);
        }
        version = Chars.versionOf(text);
        source = text;
        start = from;
        length = to - from;
        return this;
    }

    /** Narrows the view past spaces and control characters, as {@link String#trim} does. */
    public TextSlice trim() {
        int from = Chars.skipBlanks(this, 0, length());
        return aim(this, from, Chars.skipBlanksBack(this, from, length));
    }

    /** Becomes empty, and lets go of the source. */
    public void clear() {
        aim("");
    }

    /** Returns whether the source is as it was when this was aimed, so that reads will work. */
    public boolean isValid() {
        return Chars.versionOf(source) == version;
    }

    /** Returns where the view starts in the underlying text, which is never a slice. */
    public int start() {
        return start;
    }

    /** Returns the index after the view in the underlying text. */
    public int end() {
        return start + length;
    }

    @Override
    public int length() {
        if (!isValid()) {
            throw new ConcurrentModificationException(
                    (source instanceof MutableText<?> text
                                    ? text.name()
                                    : source.getClass().getName())
                            + " has changed since this slice was aimed at it: aim it again");
        }
        return length;
    }

    @Override
    public char charAt(int index) {
        return source.charAt(start + Objects.checkIndex(index, length()));
    }

    @Override
    public void getChars(int from, int to, char[] target, int at) {
        if (source instanceof MutableText<?> text) {
            Objects.checkFromToIndex(from, to, length());
            text.getChars(start + from, start + to, target, at);
        } else {
            ReadableText.super.getChars(from, to, target, at);
        }
    }

    /** Returns whether the other is a slice with the same chars. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextSlice slice && contentEquals(slice);
    }

    /** Returns the hash code of the {@code String} with the same chars. */
    @Override
    public int hashCode() {
        return Chars.hash(this);
    }

    @Override
    public String toString() {
        return subSequence(0, length());
    }

    /** Returns the underlying text, whether or not it has changed. */
    CharSequence source() {
        return source;
    }

    @JsonValue
    private String jsonForm() {
        return toString();
    }
}
