package dev.coffer.text;

import dev.coffer.Checksum;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.text.BinaryFormat;
import dev.coffer.internal.text.Chars;
import dev.coffer.internal.text.Utf8Coding;
import dev.coffer.memory.ArrayAllocator;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The edits that {@link Text} and {@link Utf8Text} share. Each returns this text, so calls chain.
 *
 * <p>Indexes, widths and {@link #length} count UTF-16 chars. {@link #size()} and the capacity count
 * the units that are stored. Numbers read as on JDK 25 in the root locale, on every runtime.
 *
 * <p>An edit that throws changes nothing, and one that returns invalidates this text's slices. Its
 * argument may be this text or a slice of it. It needs room only for its result, except that an
 * argument which is not a {@code String}, a {@code StringBuilder} or one of Coffer's texts must fit
 * beside what it replaces. Appending costs what is added; other edits also move what follows.
 *
 * @param <T> the text's own class
 */
public abstract sealed class MutableText<T extends MutableText<T>> extends AbstractContainer<T>
        implements ReadableText permits Text, Utf8Text {
    // An index counts UTF-16 chars, and an offset counts the units that are stored. A source is a
    // text to copy from. It may be this one, and a slice is exchanged for what it views before
    // anything is changed, since the first change invalidates the slices of this text.

    /** How many more units there are than chars: zero in UTF-16, and for ASCII. */
    int surplus;

    MutableText(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the number of UTF-16 chars. */
    @Override
    public final int length() {
        return size() - surplus;
    }

    /** Replaces the contents. Unlike {@code copyFrom}, it takes a text of any class. */
    public final T set(CharSequence source) {
        return replace(0, length(), source);
    }

    /** Appends some text. Null is refused. */
    public final T append(CharSequence source) {
        return append(source, 0, source.length());
    }

    /** Appends {@code source[from..to)}. */
    public final T append(CharSequence source, int from, int to) {
        appendRange(source, from, to);
        return self();
    }

    /**
     * Appends a format with its arguments, all or nothing, and uses the arguments up.
     *
     * @throws IllegalArgumentException if any are missing
     */
    public final T append(FormatArguments arguments) {
        arguments.appendTo(this);
        return self();
    }

    /** Appends a char. */
    public final T append(char value) {
        if (value < 0x80) {
            setUnit(extend(1), value);
            return self();
        }
        return appendCodePoint(value);
    }

    /** Appends {@code true} or {@code false}. */
    public final T append(boolean value) {
        return append(value ? "true" : "false");
    }

    /** Appends an integer in decimal. */
    public final T append(long value) {
        NumberWriter.integer(this, value, 0);
        return self();
    }

    /** Appends the shortest decimal that parses back to this {@code float}. */
    public final T append(float value) {
        int bits = Float.floatToRawIntBits(value) & Integer.MAX_VALUE;
        NumberWriter.shortest(this, value, BinaryFormat.FLOAT, bits);
        return self();
    }

    /** Appends the shortest decimal that parses back to this {@code double}. */
    public final T append(double value) {
        NumberWriter.shortest(this, value, BinaryFormat.DOUBLE, BinaryFormat.magnitudeOf(value));
        return self();
    }

    /** Appends a character of one or two chars. */
    public final T appendCodePoint(int codePoint) {
        return appendRepeated(codePoint, 1);
    }

    /** Appends so many copies of a char or a code point. */
    public final T appendRepeated(int codePoint, int count) {
        Splices.insertCopies(this, length(), checkCodePoint(codePoint), checkCount(count, "count"));
        return self();
    }

    /** Appends an integer, with zeros after any sign to make up a width, as {@code %05d} does. */
    public final T appendZeroPadded(long value, int width) {
        NumberWriter.integer(this, value, checkCount(width, "width"));
        return self();
    }

    /** Appends 32 bits in lower-case hexadecimal, with zeros to make up a width. */
    public final T appendHex(int value, int width) {
        return appendHex(Integer.toUnsignedLong(value), width);
    }

    /** Appends 64 bits in lower-case hexadecimal, with zeros to make up a width. */
    public final T appendHex(long value, int width) {
        NumberWriter.unsigned(this, value, 4, checkCount(width, "width"));
        return self();
    }

    /**
     * Appends a number with up to 10,000 decimals, as {@code %.2f} does. That rounds the shortest
     * decimal of the {@code double} half up, so 1.005 gives 1.01; a {@code float} is widened first.
     */
    public final T appendFixed(double value, int decimals) {
        NumberWriter.fixed(this, value, checkDecimals(decimals));
        return self();
    }

    /** Appends a number with up to 10,000 decimals and an exponent, as {@code %.2e} does. */
    public final T appendScientific(double value, int decimals) {
        NumberWriter.scientific(this, value, checkDecimals(decimals));
        return self();
    }

    /**
     * Decodes and appends {@code bytes[from..to)}. Each invalid sequence becomes U+FFFD, as in
     * {@code new String}; so does a character that the range cuts short.
     */
    public final T appendUtf8(byte[] bytes, int from, int to) {
        Objects.checkFromToIndex(from, to, bytes.length);
        long units;
        do {
            // Counted again after a growth, since a budget's handler could change the bytes.
            units = unitsForUtf8(bytes, from, to);
        } while (growFor(units));
        int offset = size;
        int chars = 0;
        for (int read = from; read < to; ) {
            int decoded = Utf8Coding.decode(bytes, read, to);
            read += Utf8Coding.widthIn(decoded);
            offset = write(offset, Utf8Coding.codePointIn(decoded));
            chars += Character.charCount(Utf8Coding.codePointIn(decoded));
        }
        commit(offset, units, chars);
        return self();
    }

    /** Right-aligns the chars from an index on, by inserting a fill until they make up a width. */
    public final T padLeft(int from, int width, char fill) {
        Splices.insertCopies(this, from, checkCodePoint(fill), shortfall(from, width));
        return self();
    }

    /** Left-aligns the chars from an index on, by appending a fill until they make up a width. */
    public final T padRight(int from, int width, char fill) {
        return appendRepeated(fill, shortfall(from, width));
    }

    /** Inserts a char before an index. */
    public final T insert(int index, char value) {
        Objects.checkIndex(index, length() + 1);
        Splices.insertCopies(this, index, checkCodePoint(value), 1);
        return self();
    }

    /** Inserts some text before an index. */
    public final T insert(int index, CharSequence source) {
        return replace(index, index, source);
    }

    /** Removes the chars {@code [from..to)}. */
    public final T delete(int from, int to) {
        return replace(from, to, "");
    }

    /** Removes the chars from an index on. */
    public final T truncate(int length) {
        return delete(length, length());
    }

    /** Replaces the chars {@code [from..to)} with text of any length. */
    public final T replace(int from, int to, CharSequence source) {
        Splices.replace(this, from, to, source, 0, source.length(), 1);
        return self();
    }

    /**
     * Replaces every match of a literal target, from the left as {@link String#replace} does, and
     * returns how many there were. No char moves more than three times.
     *
     * @throws IllegalArgumentException if the target is empty
     */
    public final int replaceAll(CharSequence target, CharSequence replacement) {
        Objects.requireNonNull(replacement, "replacement");
        checkWritable();
        int seen = stamp;
        int length = target.length();
        if (length == 0) {
            throw new IllegalArgumentException(
                    "the target of replaceAll is empty: pass at least one char");
        }
        int first = indexOf(target);
        checkStamp(seen);
        return first < 0 ? 0 : Splices.replaceEach(this, first, first + length, replacement);
    }

    /** Removes spaces and control characters at both ends, as {@link String#trim} does. */
    public final T trim() {
        return trimEnd().trimStart();
    }

    /** Removes spaces and control characters at the start. */
    public final T trimStart() {
        return delete(0, Chars.skipBlanks(this, 0, length()));
    }

    /** Removes spaces and control characters at the end. */
    public final T trimEnd() {
        return truncate(Chars.skipBlanksBack(this, 0, length()));
    }

    /** Changes a to z into A to Z, and nothing else. */
    public final T toUpperAscii() {
        return flipCase(0, 'a', 'z');
    }

    /** Changes A to Z into a to z, and nothing else. */
    public final T toLowerAscii() {
        return flipCase(0, 'A', 'Z');
    }

    /** Visits each code point in order. A change to this text from the action throws. */
    public final void forEachCodePoint(IntConsumer action) {
        int seen = stamp;
        for (int index = 0; index < length(); ) {
            int codePoint = Character.codePointAt(this, index);
            index += Character.charCount(codePoint);
            action.accept(codePoint);
            checkStamp(seen);
        }
    }

    /** Returns whether the other is a text of the same encoding with the same chars. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof MutableText<?> text
                && (text instanceof Text) == (this instanceof Text)
                && contentEquals(text);
    }

    /** Returns the hash code of the {@code String} with the same chars. */
    @Override
    public final int hashCode() {
        return Chars.hash(this);
    }

    @Override
    protected final long addToChecksum(long checksum) {
        long sum = checksum;
        for (int offset = 0; offset < size; offset++) {
            sum = Checksum.add(sum, unitAt(offset));
        }
        return sum;
    }

    @Override
    protected final void saveState(Encoder out) {
        out.begin("text").field("text").textCell(length());
        out.chars(this);
    }

    @Override
    protected final void loadState(SavedNode in, T target) {
        String text = in.expect("text").getString("text");
        Saving.makeRoom(in, target, this, unitsFor(text, 0, text.length()));
        append(text);
    }

    @Override
    protected final void clearElements() {
        surplus = 0;
        movedFrom(0);
    }

    @Override
    protected void copyElements(T source) {
        System.arraycopy(source.array(0), 0, array(0), 0, source.size);
        surplus = source.surplus;
    }

    @Override
    protected void swapState(T other) {
        int mine = surplus;
        surplus = other.surplus;
        other.surplus = mine;
    }

    // What each encoding supplies.

    /** Returns a unit, which is below 128 only if it is that ASCII character. */
    abstract int unitAt(int offset);

    abstract void setUnit(int offset, int unit);

    /** Sets eight units from the ASCII bytes of a word, starting with the lowest. */
    abstract void setBlock(int offset, long ascii);

    /** Returns the offset of an index from 0 to the length, or throws if no edit may be there. */
    abstract int offsetOf(int index);

    abstract int unitsFor(int codePoint);

    abstract long unitsFor(CharSequence source, int start, int end);

    /** Encodes into storage that has room, and returns the offset after the last unit. */
    abstract int write(int offset, int codePoint);

    /** Encodes into storage that has room, and returns the offset after the last unit. */
    abstract int write(int offset, CharSequence source, int start, int end);

    /** Hears, after an edit, that the chars from this index on are new, or have moved or gone. */
    void movedFrom(int index) {}

    /** Hears that the chars {@code [from..to)} were replaced by as many, in as many units. */
    void overwritten(int from, int to) {}

    // The steps of an edit, for Splices, NumberWriter and FormatArguments too.

    /** Makes room for more units. Returns whether it grew, and so may have run a handler. */
    final boolean growFor(long units) {
        checkWritable();
        if (units <= reserved - size) {
            return false;
        }
        grow(size + units);
        return true;
    }

    /** Lengthens the text by ASCII that the caller is about to set, and returns its offset. */
    final int extend(int count) {
        growFor(count);
        return extendWithin(count);
    }

    /** The same, for a caller that has seen that there is room. */
    final int extendWithin(int count) {
        checkWritable();
        changed();
        size += count;
        return size - count;
    }

    /** Counts a source's units. Its {@code charAt} may be foreign code, hence the lock. */
    final long measure(CharSequence source, int start, int end) {
        lock();
        try {
            return unitsFor(source, start, end);
        } finally {
            unlock();
        }
    }

    /** Writes past the end, where a source that reads this text or throws can do no harm. */
    final int stage(int offset, CharSequence source, int start, int end) {
        lock();
        try {
            return write(offset, source, start, end);
        } finally {
            unlock();
        }
    }

    /** Takes in what was staged up to an offset, which was measured as these units and chars. */
    final void commit(int offset, long units, int chars) {
        checkStaged(offset, units);
        changed();
        int added = offset - size - chars;
        size = offset;
        if (added > 0) {
            surplus += added;
            movedFrom(size - surplus - chars);
        }
    }

    final void appendRange(CharSequence source, int start, int end) {
        Objects.checkFromToIndex(start, end, source.length());
        if (source instanceof TextSlice slice) {
            appendRange(slice.source(), slice.start() + start, slice.start() + end);
            return;
        }
        long units = measure(source, start, end);
        if (units > reserved - size) {
            growWatching(units, source, start, end, units);
        }
        commit(stage(size, source, start, end), units, end - start);
    }

    /** Growing may run a budget's handler, which could change a source that was measured. */
    final void growWatching(long growth, CharSequence source, int start, int end, long units) {
        int seen = Chars.versionOf(source);
        if (growFor(growth)
                && !isThis(source)
                && (Chars.versionOf(source) != seen || measure(source, start, end) != units)) {
            throw sourceChanged();
        }
    }

    final void checkStaged(int offset, long units) {
        if (offset - size != units) {
            throw sourceChanged();
        }
    }

    final void move(int from, int to, int count) {
        if (count > 0 && from != to) {
            System.arraycopy(array(0), from, array(0), to, count);
        }
    }

    /** Ends an edit that has left so many units. */
    final void setSize(int units) {
        beforeRemoval();
        size = units;
    }

    final ConcurrentModificationException sourceChanged() {
        return new ConcurrentModificationException(
                "the text to be copied into "
                        + name()
                        + " changed before it had been copied: pass text that stays as it is");
    }

    @SuppressWarnings("ReferenceEquality")
    final boolean isThis(CharSequence source) {
        return source == this;
    }

    /** Changes the case of the ASCII letters in a range of the alphabet, from an offset on. */
    final T flipCase(int from, char first, char last) {
        checkWritable();
        changed();
        for (int offset = from; offset < size; offset++) {
            int unit = unitAt(offset);
            if (unit >= first && unit <= last) {
                setUnit(offset, unit ^ Chars.CASE_BIT);
            }
        }
        return self();
    }

    private long unitsForUtf8(byte[] bytes, int from, int to) {
        long units = 0;
        for (int read = from; read < to; ) {
            int decoded = Utf8Coding.decode(bytes, read, to);
            read += Utf8Coding.widthIn(decoded);
            units += unitsFor(Utf8Coding.codePointIn(decoded));
        }
        return units;
    }

    private int shortfall(int from, int width) {
        Objects.checkFromToIndex(from, length(), length());
        return Math.max(checkCount(width, "width") - (length() - from), 0);
    }

    /** Returns a code point that was given on its own, if this encoding can hold it. */
    int checkCodePoint(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(
                    codePoint + " is not a code point: pass one from 0 to 0x10FFFF");
        }
        return codePoint;
    }

    static int checkCount(int count, String what) {
        if (count < 0) {
            throw new IllegalArgumentException("the " + what + " is negative: " + count);
        }
        return count;
    }

    private static int checkDecimals(int decimals) {
        if (decimals < 0 || decimals > NumberWriter.MOST_PLACES) {
            throw new IllegalArgumentException(
                    "decimals must be from 0 to " + NumberWriter.MOST_PLACES + ", not " + decimals);
        }
        return decimals;
    }

    @SuppressWarnings("unchecked") // Each of the two subclasses names itself as T.
    private T self() {
        return (T) this;
    }
}
