package dev.coffer.text;

import static dev.coffer.internal.text.Utf8Marks.STRIDE;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.foreign.WithJsonForm;
import dev.coffer.internal.platform.ArrayRanges;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.text.Utf8Coding;
import dev.coffer.internal.text.Utf8Marks;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Objects;

/**
 * A mutable string in UTF-8. Choose it over {@link Text} for text that goes to a file, a socket or
 * native code, or to halve the memory of ASCII.
 *
 * <p>{@link #size()} and the capacity count bytes. Indexes and {@link #length} count UTF-16 chars,
 * so that it reads as the {@code String} with the same text does. Any char is read in constant
 * time: directly while the text is all ASCII, and otherwise by counting on from the nearest of the
 * marks that edits keep for every 64th char, in one byte for each 32 of capacity. {@link
 * MutableText} gives the costs of edits. Only a growth, which doubles the capacity, {@code
 * toString}, {@code subSequence} and the streams allocate.
 *
 * <p>The bytes are always valid UTF-8. A lone surrogate in a text that is copied in becomes U+FFFD.
 * A surrogate passed as a single char, and an edit or a slice between the two chars of one
 * character, throw {@link IllegalArgumentException}.
 */
@WithJsonForm
@DefaultSerializer(KryoForm.class)
public final class Utf8Text extends MutableText<Utf8Text> implements Portable {
    private static final long serialVersionUID = 1;

    private static final StorageLayout LAYOUT =
            StorageLayout.of(ObjectSize.of(Utf8Text.class), ArrayType.MAX_LENGTH)
                    .plus(ArrayType.BYTE, capacity -> capacity)
                    .plus(ArrayType.LONG, Utf8Marks::wordsFor);

    private byte[] bytes = ArrayType.BYTE.empty();

    /** Only edits write these, so readers share nothing that changes. See {@link Utf8Marks}. */
    private long[] marks = ArrayType.LONG.empty();

    /**
     * The marks are right up to this index, and every char from it on is ASCII. So appending ASCII
     * needs no marks.
     */
    private int marked;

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

    /** Makes a growable text with room for so many bytes, on plain, uncounted arrays. */
    public static Utf8Text withCapacity(int capacity) {
        return withCapacity(capacity, ArrayAllocator.plain());
    }

    /** Makes a growable text that takes the storage for so many bytes now. */
    public static Utf8Text withCapacity(int capacity, ArrayAllocator allocator) {
        Utf8Text text = new Utf8Text(allocator);
        text.setCapacity(capacity);
        return text;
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
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    @Override
    public char charAt(int index) {
        Objects.checkIndex(index, size - surplus);
        return surplus == 0 ? (char) (bytes[index] & 0xFF) : charAtOffset(locate(index));
    }

    @Override
    public void getChars(int from, int to, char[] target, int at) {
        Objects.checkFromToIndex(from, to, length());
        Objects.checkFromIndexSize(at, to - from, target.length);
        if (surplus > 0) {
            decode(locate(from), to - from, target, at);
            return;
        }
        byte[] units = bytes;
        for (int index = 0, count = to - from; index < count; index++) {
            target[at + index] = (char) units[from + index];
        }
    }

    /** Returns the byte at an offset below {@link #size()}. */
    public byte byteAt(int offset) {
        return bytes[Objects.checkIndex(offset, size)];
    }

    /** Copies all the bytes into an array, starting at an index of it, and returns how many. */
    public int copyTo(byte[] target, int at) {
        System.arraycopy(bytes, 0, target, at, size());
        return size;
    }

    /** Removes whole characters from the end until at most so many bytes are left. */
    public Utf8Text truncateBytes(int limit) {
        checkCount(limit, "limit");
        int index = length();
        for (int offset = size; offset > limit; ) {
            do {
                offset--;
            } while (Utf8Coding.isContinuation(bytes[offset]));
            index -= Utf8Coding.charsIn(Utf8Coding.widthAfter(bytes[offset]));
        }
        return truncate(index);
    }

    @Override
    public int compareTo(CharSequence other) {
        // Only in ASCII do bytes differ as chars do.
        return other instanceof Utf8Text text && surplus == 0 && text.surplus == 0
                ? ArrayRanges.compare(bytes, 0, size(), text.bytes, 0, text.size())
                : super.compareTo(other);
    }

    @Override
    public String toString() {
        return subSequence(0, length());
    }

    /** Appends up to eight ASCII bytes to a format's own line, which has room and no slices. */
    void appendBlockUnchecked(long ascii, int count) {
        setBlock(size, ascii);
        size += count;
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
        if (surplus == 0 || index >= marked) {
            return index + surplus;
        }
        int offset = locate(index);
        if (Utf8Coding.isContinuation(bytes[offset])) {
            throw new IllegalArgumentException(
                    "index "
                            + index
                            + " of "
                            + name()
                            + " is inside a character of two chars: pass an index before or after"
                            + " the pair");
        }
        return offset;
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
    void movedFrom(int index) {
        marked = Math.min(marked, index);
        if (surplus > 0) {
            markRest();
        }
    }

    @Override
    void overwritten(int from, int to) {
        if (to > marked) {
            movedFrom(from);
            return;
        }
        for (int index = from & -STRIDE; index <= to - STRIDE; index += STRIDE) {
            markAfter(index);
        }
    }

    @Override
    protected void copyElements(Utf8Text source) {
        super.copyElements(source);
        marked = source.marked;
        System.arraycopy(source.marks, 0, marks, 0, Utf8Marks.wordsFor(marked));
    }

    @Override
    protected void swapState(Utf8Text other) {
        super.swapState(other);
        int mine = marked;
        marked = other.marked;
        other.marked = mine;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? bytes : marks;
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == 0) {
            bytes = (byte[]) array;
        } else {
            marks = (long[]) array;
        }
    }

    @Override
    protected void validateElements() {
        int index = 0;
        for (int offset = 0; offset < size; ) {
            int decoded = Utf8Coding.decode(bytes, offset, size);
            int width = Utf8Coding.widthIn(decoded);
            require(
                    Utf8Coding.codePointIn(decoded) != Utf8Coding.REPLACEMENT
                            || (width == 3 && bytes[offset] == (byte) 0xEF),
                    "its bytes are not UTF-8");
            offset += width;
            index += Utf8Coding.charsIn(width);
        }
        require(index == length(), "its length is not that of its bytes");
        require(marked <= index, "its marks run past its end");
        int offset = 0;
        for (int mark = 0; mark <= marked; mark += STRIDE) {
            require(Utf8Marks.get(marks, mark) == offset, "a mark is not at its char");
            offset = Utf8Marks.advance(bytes, size, offset, Math.min(STRIDE, marked - mark));
        }
        require(offset == marked + surplus, "its marks end before its last wide character");
    }

    /** Returns the offset of an index from 0 to the length, as {@link Utf8Marks} defines it. */
    private int locate(int index) {
        return index >= marked
                ? index + surplus
                : Utf8Marks.advance(bytes, size, Utf8Marks.get(marks, index), index & (STRIDE - 1));
    }

    private char charAtOffset(int offset) {
        byte unit = bytes[offset];
        if (unit >= 0) {
            return (char) unit;
        }
        if (Utf8Coding.isContinuation(unit)) {
            return Character.lowSurrogate(codePointAtOffset(offset - Utf8Coding.PAIR_BYTES / 2));
        }
        int codePoint = codePointAtOffset(offset);
        return Character.isBmpCodePoint(codePoint)
                ? (char) codePoint
                : Character.highSurrogate(codePoint);
    }

    private int codePointAtOffset(int offset) {
        return Utf8Coding.codePointIn(Utf8Coding.decode(bytes, offset, size));
    }

    private void decode(int first, int count, char[] target, int at) {
        int offset = first;
        for (int index = 0; index < count; index++) {
            char unit = charAtOffset(offset);
            target[at + index] = unit;
            offset += Character.isSurrogate(unit) ? Utf8Coding.PAIR_BYTES / 2 : unitsFor(unit);
        }
    }

    /** Goes on from the last mark that is right, until all that is left is ASCII. */
    private void markRest() {
        int index = marked & -STRIDE;
        while (Utf8Marks.get(marks, index) - index < surplus) {
            if (length() - index < STRIDE) {
                marked = length();
                return;
            }
            markAfter(index);
            index += STRIDE;
        }
        marked = index;
    }

    private void markAfter(int index) {
        int next = Utf8Marks.advance(bytes, size, Utf8Marks.get(marks, index), STRIDE);
        Utf8Marks.set(marks, index + STRIDE, next);
    }

    /** Unlike {@link Character#codePointAt}, it pairs no surrogate with one past the range. */
    private static int codePointAt(CharSequence source, int index, int end) {
        return index + 1 < end ? Character.codePointAt(source, index) : source.charAt(index);
    }

    @SuppressWarnings("UnusedMethod")
    private String jsonForm() {
        return toString();
    }

    @SuppressWarnings("UnusedMethod")
    private void addJsonForm(String form) {
        clear();
        append(form);
    }
}
