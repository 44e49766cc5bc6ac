package dev.coffer.text;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.foreign.WithJsonForm;
import dev.coffer.internal.platform.ArrayRanges;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Objects;

/**
 * A mutable string in UTF-16. Choose it over {@code StringBuilder} for a fixed capacity, a budget,
 * or formats and floats with no garbage; and over {@link Utf8Text} for text that Java code reads.
 *
 * <p>It holds two bytes for each char, and any char is read in constant time. Like a {@code
 * StringBuilder} it keeps lone surrogates, and lets an edit split a pair. {@link MutableText} gives
 * the costs of edits. Only a growth, which doubles the capacity, {@code toString}, {@code
 * subSequence} and the streams allocate.
 */
@WithJsonForm
@DefaultSerializer(KryoForm.class)
public final class Text extends MutableText<Text> implements Portable {
    private static final long serialVersionUID = 1;

    private static final StorageLayout LAYOUT =
            StorageLayout.of(ObjectSize.of(Text.class), ArrayType.MAX_LENGTH)
                    .plus(ArrayType.CHAR, capacity -> capacity);

    private char[] chars = ArrayType.CHAR.empty();

    /** Makes a growable text on plain, uncounted arrays. */
    public Text() {
        this(ArrayAllocator.plain());
    }

    /** Makes a growable text whose storage comes from a budget or another allocator. */
    public Text(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Makes a growable text on plain, uncounted arrays, holding a copy of another. */
    public static Text of(CharSequence source) {
        return new Text().append(source);
    }

    /** Makes a growable text with room for so many chars, on plain, uncounted arrays. */
    public static Text withCapacity(int capacity) {
        return withCapacity(capacity, ArrayAllocator.plain());
    }

    /** Makes a growable text that takes the storage for so many chars now. */
    public static Text withCapacity(int capacity, ArrayAllocator allocator) {
        Text text = new Text(allocator);
        text.setCapacity(capacity);
        return text;
    }

    /** Makes a fixed text of so many chars on plain, uncounted arrays. It throws when full. */
    public static Text fixed(int capacity) {
        return fixed(capacity, ArrayAllocator.plain());
    }

    /** Makes a fixed text that takes all its storage now. It throws when full. */
    public static Text fixed(int capacity, ArrayAllocator allocator) {
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed text that takes all its storage now, and refuses or spills when full. */
    public static Text fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        Text text = new Text(allocator);
        text.fix(capacity, overflow);
        return text;
    }

    /** Returns the bytes that a budget is charged for a capacity of exactly this many chars. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }

    @Override
    public Text emptyCopy(ArrayAllocator allocator) {
        return new Text(allocator);
    }

    @Override
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    @Override
    public char charAt(int index) {
        return chars[Objects.checkIndex(index, size)];
    }

    @Override
    public void getChars(int from, int to, char[] target, int at) {
        Objects.checkFromToIndex(from, to, size());
        System.arraycopy(chars, from, target, at, to - from);
    }

    @Override
    public int compareTo(CharSequence other) {
        return other instanceof Text text
                ? ArrayRanges.compare(chars, 0, size(), text.chars, 0, text.size())
                : super.compareTo(other);
    }

    @Override
    public String toString() {
        return new String(chars, 0, size());
    }

    @Override
    int unitAt(int offset) {
        return chars[offset];
    }

    @Override
    void setUnit(int offset, int unit) {
        chars[offset] = (char) unit;
    }

    @Override
    void setBlock(int offset, long ascii) {
        char[] units = chars;
        units[offset] = (char) (ascii & 0xFF);
        units[offset + 1] = (char) ((ascii >>> 8) & 0xFF);
        units[offset + 2] = (char) ((ascii >>> 16) & 0xFF);
        units[offset + 3] = (char) ((ascii >>> 24) & 0xFF);
        units[offset + 4] = (char) ((ascii >>> 32) & 0xFF);
        units[offset + 5] = (char) ((ascii >>> 40) & 0xFF);
        units[offset + 6] = (char) ((ascii >>> 48) & 0xFF);
        units[offset + 7] = (char) ((ascii >>> 56) & 0xFF);
    }

    @Override
    int offsetOf(int index) {
        return index;
    }

    @Override
    int unitsFor(int codePoint) {
        return Character.charCount(codePoint);
    }

    @Override
    long unitsFor(CharSequence source, int start, int end) {
        return (long) end - start;
    }

    @Override
    int write(int offset, int codePoint) {
        return offset + Character.toChars(codePoint, chars, offset);
    }

    @Override
    int write(int offset, CharSequence source, int start, int end) {
        if (source instanceof String string) {
            string.getChars(start, end, chars, offset);
        } else if (source instanceof Text text) {
            text.getChars(start, end, chars, offset);
        } else if (source instanceof Utf8Text text) {
            text.getChars(start, end, chars, offset);
        } else {
            for (int index = start; index < end; index++) {
                chars[offset + index - start] = source.charAt(index);
            }
        }
        return offset + end - start;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return chars;
    }

    @Override
    protected void setArray(int part, Object array) {
        chars = (char[]) array;
    }

    @Override
    protected void validateElements() {
        require(surplus == 0, "its length and size differ");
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
