package dev.coffer.text;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.memory.StorageLayout;
import java.util.Arrays;
import java.util.Objects;

/**
 * A mutable string in UTF-8. Choose it over {@link Text} for text that goes to a file, a socket or
 * native code, or to halve the memory of ASCII.
 *
 * <p>{@link #size} and the capacity count bytes. Indexes and {@link #length} count UTF-16 chars, so
 * that it reads as the {@code String} with the same text does. While it is all ASCII, any char is
 * read in constant time. Otherwise a read costs its distance from the previous one or from an end,
 * so a scan in either direction is linear. {@link MutableText} gives the costs of edits. Only a
 * growth, which doubles the capacity, {@code toString}, {@code subSequence} and the streams
 * allocate.
 *
 * <p>The bytes are always valid UTF-8. A lone surrogate in a text that is copied in becomes U+FFFD.
 * A surrogate passed as a single char, and an edit or a slice between the two chars of one
 * character, throw {@link IllegalArgumentException}.
 */
public final class Utf8Text extends MutableText<Utf8Text> {
    private static final int OBJECT_BYTES = 80;
    private static final StorageLayout LAYOUT =
            StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH)
                    .plus(ArrayType.BYTE, capacity -> capacity);

    /** Walking this many chars costs less than the volatile write that moves a bookmark. */
    private static final int BOOKMARK_REACH = 3;

    private byte[] bytes = ArrayType.BYTE.empty();

    /**
     * A place near the last read. A <em>place</em> is the index and the offset where one character
     * starts. They share a volatile word so that threads which only read never see half of each.
     */
    private volatile long bookmark;

    /** Makes a growable text on plain, uncounted arrays. */
    public Utf8Text() {
        this(ArrayAllocator.plain());
    }

    /** Makes a growable text whose storage comes from a budget or another allocator. */
    public Utf8Text(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Makes a growable text on plain, uncounted arrays, holding a copy of another. */
    public static Utf8Text of(CharSequence source) {
        return new Utf8Text().append(source);
    }

    /** Makes a fixed text of so many bytes on plain, uncounted arrays. It throws when full. */
    public static Utf8Text fixed(int capacity) {
        return fixed(capacity, ArrayAllocator.plain());
    }

    /** Makes a fixed text that takes all its storage now. It throws when full. */
    public static Utf8Text fixed(int capacity, ArrayAllocator allocator) {
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed text that takes all its storage now, and refuses or spills when full. */
    public static Utf8Text fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        Utf8Text text = new Utf8Text(allocator);
        text.fix(capacity, overflow);
        return text;
    }

    /** Returns the bytes that a budget is charged for a capacity of exactly this many bytes. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }

    @Override
    public Utf8Text emptyCopy(ArrayAllocator allocator) {
        return new Utf8Text(allocator);
    }

    @Override
    public char charAt(int index) {
        Objects.checkIndex(index, length());
        return surplus == 0 ? (char) (bytes[index] & 0xFF) : charIn(placeOf(index), index);
    }

    @Override
    public void getChars(int from, int to, char[] target, int at) {
        if (surplus > 0) {
            super.getChars(from, to, target, at);
            return;
        }
        Objects.checkFromToIndex(from, to, size);
        Objects.checkFromIndexSize(at, to - from, target.length);
        byte[] units = bytes;
        for (int index = 0, count = to - from; index < count; index++) {
            target[at + index] = (char) units[from + index];
        }
    }

    /** Returns the byte at an offset below {@link #size}. */
    public byte byteAt(int offset) {
        return bytes[Objects.checkIndex(offset, size)];
    }

    /** Copies all the bytes into an array, starting at an index of it, and returns how many. */
    public int copyTo(byte[] target, int at) {
        System.arraycopy(bytes, 0, target, at, size);
        return size;
    }

    /** Removes whole characters from the end until at most so many bytes are left. */
    public Utf8Text truncateBytes(int limit) {
        checkCount(limit, "limit");
        long place = placeAt(length(), size);
        while (offsetIn(place) > limit) {
            place = seek(place, indexIn(place) - 1);
        }
        return truncate(indexIn(place));
    }

    @Override
    public int compareTo(CharSequence other) {
        // Only in ASCII do bytes differ as chars do.
        return other instanceof Utf8Text text && surplus == 0 && text.surplus == 0
                ? Arrays.compare(bytes, 0, size, text.bytes, 0, text.size)
                : super.compareTo(other);
    }

    @Override
    public String toString() {
        return subSequence(0, length());
    }

    /** Returns the place of the character that holds an index, walking from a known one. */
    long seek(long known, int target) {
        int distance = Math.abs(target - indexIn(known));
        long start =
                target < distance
                        ? 0
                        : length() - target < distance ? placeAt(length(), size) : known;
        int index = indexIn(start);
        int offset = offsetIn(start);
        while (index < target) {
            int width = Utf8Coding.widthAfter(bytes[offset]);
            offset += width;
            index += charsIn(width);
        }
        while (index > target) {
            do {
                offset--;
            } while (Utf8Coding.isContinuation(bytes[offset]));
            index -= charsIn(Utf8Coding.widthAfter(bytes[offset]));
        }
        return placeAt(index, offset);
    }

    /** Returns the char at an index, given the place of the character that holds it. */
    char charIn(long place, int index) {
        int codePoint = Utf8Coding.codePointIn(Utf8Coding.decode(bytes, offsetIn(place), size));
        if (Character.isBmpCodePoint(codePoint)) {
            return (char) codePoint;
        }
        return index == indexIn(place)
                ? Character.highSurrogate(codePoint)
                : Character.lowSurrogate(codePoint);
    }

    /** Returns the place of an index from 0 to the length, unless that is inside a character. */
    long boundaryAt(int index) {
        if (surplus == 0 || index == length()) {
            return placeAt(index, index + surplus);
        }
        long place = placeOf(index);
        if (indexIn(place) != index) {
            throw new IllegalArgumentException(
                    "index "
                            + index
                            + " of "
                            + name()
                            + " is inside a character of two chars: pass an index before or after"
                            + " the pair");
        }
        return place;
    }

    /** Appends up to eight ASCII bytes to a format's own line, which has room and no slices. */
    void appendBlockUnchecked(long ascii, int count) {
        setBlock(size, ascii);
        size += count;
    }

    static boolean isOutOfReach(long bookmark, long place) {
        return Math.abs(indexIn(place) - indexIn(bookmark)) > BOOKMARK_REACH;
    }

    @Override
    int unitAt(int offset) {
        return Byte.toUnsignedInt(bytes[offset]);
    }

    @Override
    void setUnit(int offset, int unit) {
        bytes[offset] = (byte) unit;
    }

    /** Written out, so that the compiler can merge the stores into one. */
    @Override
    void setBlock(int offset, long ascii) {
        byte[] units = bytes;
        units[offset] = (byte) ascii;
        units[offset + 1] = (byte) (ascii >>> 8);
        units[offset + 2] = (byte) (ascii >>> 16);
        units[offset + 3] = (byte) (ascii >>> 24);
        units[offset + 4] = (byte) (ascii >>> 32);
        units[offset + 5] = (byte) (ascii >>> 40);
        units[offset + 6] = (byte) (ascii >>> 48);
        units[offset + 7] = (byte) (ascii >>> 56);
    }

    @Override
    int offsetOf(int index) {
        return offsetIn(boundaryAt(index));
    }

    /** The other half of a pair may be on its way, so replacing this one would lose a character. */
    @Override
    int checkCodePoint(int codePoint) {
        if (Utf8Coding.isSurrogate(codePoint)) {
            throw new IllegalArgumentException(
                    name() + " cannot hold half of a surrogate pair: pass the code point");
        }
        return super.checkCodePoint(codePoint);
    }

    @Override
    int unitsFor(int codePoint) {
        return Utf8Coding.widthOf(codePoint);
    }

    @Override
    long unitsFor(CharSequence source, int start, int end) {
        if (source instanceof Utf8Text text) {
            return (long) text.offsetOf(end) - text.offsetOf(start);
        }
        int index = start;
        while (index < end && source.charAt(index) < 0x80) {
            index++;
        }
        long units = (long) index - start;
        while (index < end) {
            int codePoint = codePointAt(source, index, end);
            index += Character.charCount(codePoint);
            units += Utf8Coding.widthOf(codePoint);
        }
        return units;
    }

    @Override
    int write(int offset, int codePoint) {
        return Utf8Coding.encode(codePoint, bytes, offset);
    }

    @Override
    int write(int offset, CharSequence source, int start, int end) {
        if (source instanceof Utf8Text text) {
            int first = text.offsetOf(start);
            int units = text.offsetOf(end) - first;
            System.arraycopy(text.bytes, first, bytes, offset, units);
            return offset + units;
        }
        int index = start;
        for (char unit; index < end && (unit = source.charAt(index)) < 0x80; index++) {
            bytes[offset + index - start] = (byte) unit;
        }
        int next = offset + index - start;
        while (index < end) {
            int codePoint = codePointAt(source, index, end);
            index += Character.charCount(codePoint);
            next = write(next, codePoint);
        }
        return next;
    }

    @Override
    void movedFrom(int index, int offset) {
        if (indexIn(bookmark) > index) {
            bookmark = placeAt(index, offset);
        }
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return bytes;
    }

    @Override
    protected void setArray(int part, Object array) {
        bytes = (byte[]) array;
    }

    @Override
    protected void validateElements() {
        long marked = bookmark;
        boolean markIsPlace = marked == 0;
        int index = 0;
        for (int offset = 0; offset < size; ) {
            int decoded = Utf8Coding.decode(bytes, offset, size);
            int width = Utf8Coding.widthIn(decoded);
            require(
                    Utf8Coding.codePointIn(decoded) != Utf8Coding.REPLACEMENT
                            || (width == 3 && bytes[offset] == (byte) 0xEF),
                    "its bytes are not UTF-8");
            offset += width;
            index += charsIn(width);
            markIsPlace |= marked == placeAt(index, offset);
        }
        require(index == length(), "its length is not that of its bytes");
        require(markIsPlace, "its bookmark is not at a character");
    }

    private long placeOf(int index) {
        long known = bookmark;
        long place = seek(known, index);
        if (isOutOfReach(known, place)) {
            bookmark = place;
        }
        return place;
    }

    /** Unlike {@link Character#codePointAt}, it pairs no surrogate with one past the range. */
    private static int codePointAt(CharSequence source, int index, int end) {
        return index + 1 < end ? Character.codePointAt(source, index) : source.charAt(index);
    }

    private static int charsIn(int width) {
        return width == Utf8Coding.PAIR_BYTES ? 2 : 1;
    }

    private static long placeAt(int index, int offset) {
        return (long) index << Integer.SIZE | offset;
    }

    private static int indexIn(long place) {
        return (int) (place >>> Integer.SIZE);
    }

    private static int offsetIn(long place) {
        return (int) place;
    }
}
