package dev.coffer.sequence;

import static dev.coffer.internal.sequence.Words.checkDownFrom;
import static dev.coffer.internal.sequence.Words.checkIndex;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.foreign.WithJsonForm;
import dev.coffer.internal.platform.ArrayRanges;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.sequence.BitRow;
import dev.coffer.internal.sequence.Words;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A row of bits, packed 64 to a word. Choose it for a flag on each of many things, or for a set of
 * small, dense, non-negative numbers.
 *
 * <p>{@link #size()} is the length of the row, {@link #capacity} counts bits too, and {@link
 * #count} tells how many are set. A new row has length zero, even a fixed one. Bits beyond the
 * length read as clear, and setting or flipping one lengthens the row to include it. Only {@link
 * #resize} and {@link #clear()} shorten it; {@link #clearAll} keeps the length. A negative index
 * throws.
 *
 * <p>One bit takes constant time. A range, search, shift or set operation costs a step for each 64
 * bits that it covers, and {@link #clear()} for each 64 of the length, not of the capacity. A
 * search from either end goes on where the last one stopped, so draining or filling a row by it is
 * linear. Only a growth, which doubles the capacity, and {@code toString} allocate.
 */
@WithJsonForm
@DefaultSerializer(KryoForm.class)
public final class Bits extends BitRow<Bits> implements Portable {
    private static final long serialVersionUID = 1;

    private static final StorageLayout LAYOUT =
            StorageLayout.of(ObjectSize.of(Bits.class), ArrayType.MAX_LENGTH)
                    .plus(ArrayType.LONG, Words::countFor);

    /** Makes a growable bit set on plain, uncounted arrays. */
    public Bits() {
        this(ArrayAllocator.plain());
    }

    /** Makes a growable bit set whose storage comes from a budget or another allocator. */
    public Bits(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Makes a growable set with room for so many bits, on plain, uncounted arrays. */
    public static Bits withCapacity(int capacity) {
        return withCapacity(capacity, ArrayAllocator.plain());
    }

    /** Makes a growable set that takes the storage for so many bits now. */
    public static Bits withCapacity(int capacity, ArrayAllocator allocator) {
        Bits set = new Bits(allocator);
        set.setCapacity(capacity);
        return set;
    }

    /** Makes a fixed bit set on plain, uncounted arrays. It throws rather than grow. */
    public static Bits fixed(int capacity) {
        return fixed(capacity, ArrayAllocator.plain());
    }

    /** Makes a fixed bit set that takes all its storage now. It throws rather than grow. */
    public static Bits fixed(int capacity, ArrayAllocator allocator) {
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed bit set that takes all its storage now, and refuses or spills when full. */
    public static Bits fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        Bits bits = new Bits(allocator);
        bits.fix(capacity, overflow);
        return bits;
    }

    /** Returns the bytes that a budget is charged for a capacity of exactly this many bits. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }

    @Override
    public Bits emptyCopy(ArrayAllocator allocator) {
        return new Bits(allocator);
    }

    @Override
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    /** Returns whether a bit is set. */
    public boolean get(int index) {
        int word = index >> Words.SHIFT;
        if (word >= 0 && word < words.length) {
            return (words[word] >>> index & 1) != 0;
        }
        checkIndex(index);
        checkNotWithdrawn();
        return false;
    }

    /** Sets a bit. */
    public void set(int index) {
        include(index);
        words[index >> Words.SHIFT] |= 1L << index;
    }

    /** Sets or clears a bit, and either way lengthens the row to include it. */
    public void set(int index, boolean value) {
        include(index);
        int word = index >> Words.SHIFT;
        words[word] = (words[word] & ~(1L << index)) | (value ? 1L : 0L) << index;
    }

    /** Sets the bits {@code [from..to)}. */
    public void set(int from, int to) {
        checkRange(from, to);
        if (from < to) {
            lengthenTo(from, to);
            Words.fill(words, from, to, Words.ONES);
        }
    }

    /** Sets a bit, and returns whether it was set already. */
    public boolean getAndSet(int index) {
        boolean old = get(index);
        set(index);
        return old;
    }

    /** Clears a bit. */
    public void clear(int index) {
        if (index < 0 || index >= threshold()) {
            checkIndex(index);
            startWrite(index, index);
            if (index >= size) {
                return;
            }
        }
        words[index >> Words.SHIFT] &= ~(1L << index);
    }

    /** Clears the bits {@code [from..to)}. */
    public void clear(int from, int to) {
        checkRange(from, to);
        Words.fill(words, from, Math.min(to, size), 0);
    }

    /** Inverts a bit. */
    public void flip(int index) {
        include(index);
        words[index >> Words.SHIFT] ^= 1L << index;
    }

    /** Inverts the bits {@code [from..to)}. */
    public void flip(int from, int to) {
        checkRange(from, to);
        if (from < to) {
            lengthenTo(from, to);
            Words.flip(words, from, to);
        }
    }

    /** Sets every bit of the row. */
    public void setAll() {
        set(0, size);
    }

    /** Clears every bit, and keeps the length. */
    public void clearAll() {
        clear(0, size);
    }

    /** Inverts every bit of the row. */
    public void flipAll() {
        flip(0, size);
    }

    /** Appends a bit. */
    public void add(boolean value) {
        set(size, value);
    }

    /** Cuts the row down to a length, or pads it to that length with clear bits. */
    public void resize(int newSize) {
        Objects.checkFromToIndex(0, newSize, Integer.MAX_VALUE);
        if (newSize < size) {
            beforeRemoval();
            noSetBelow = Math.min(noSetBelow, newSize);
            noClearBelow = Math.min(noClearBelow, newSize);
            touchRange(0, newSize >> Words.SHIFT, wordCount());
            Words.fill(words, newSize, size, 0);
            size = newSize;
            setThreshold(0);
        } else {
            lengthenTo(size, newSize);
        }
    }

    /** Returns how many bits are set. */
    public int count() {
        checkNotWithdrawn();
        int count = 0;
        for (int word = 0, end = wordCount(); word < end; word++) {
            count += Long.bitCount(words[word]);
        }
        return count;
    }

    /** Returns how many of the bits {@code [from..to)} are set. */
    public int count(int from, int to) {
        Objects.checkFromToIndex(from, to, Integer.MAX_VALUE);
        return Words.count(words, from, Math.min(to, size()));
    }

    /** Returns whether some bit is set. */
    public boolean any() {
        return firstSet() >= 0;
    }

    /** Returns whether no bit is set. {@link #isEmpty} asks whether the length is zero. */
    public boolean none() {
        return firstSet() < 0;
    }

    /** Returns whether no bit of the row is clear. */
    public boolean all() {
        return firstClear() < 0;
    }

    /** Returns the index of the lowest set bit, or -1. */
    public int firstSet() {
        int from = noSetBelow;
        int found = Words.next(words, from, size, 0);
        int reached = found < 0 ? size() : found;
        if (isWorthHint(reached - from)) {
            noSetBelow = reached;
        }
        return found;
    }

    /** Returns the index of the lowest set bit at or after an index, or -1. */
    public int nextSet(int from) {
        if (from > 0) {
            return from < size ? Words.next(words, from, size, 0) : noneBeyondTheEnd();
        }
        checkIndex(from);
        return firstSet();
    }

    /** Returns the index of the highest set bit at or before an index, which may be -1, or -1. */
    public int previousSet(int from) {
        return from >= size - 1 ? lastSet() : Words.previous(words, checkDownFrom(from), 0);
    }

    /** Returns the index of the highest set bit, or -1. */
    public int lastSet() {
        int from = Math.min(noSetAbove, size() - 1);
        int found = Words.previous(words, from, 0);
        if (isWorthHint(from - found)) {
            noSetAbove = found;
        }
        return found;
    }

    /** Returns the index of the row's lowest clear bit, or -1. */
    public int firstClear() {
        int from = noClearBelow;
        int found = clearFrom(from);
        int reached = found < 0 ? size() : found;
        if (isWorthHint(reached - from)) {
            noClearBelow = reached;
        }
        return found;
    }

    /** Returns the index of the row's lowest clear bit at or after an index, or -1. */
    public int nextClear(int from) {
        checkIndex(from);
        if (from == 0) {
            return firstClear();
        }
        return from < size ? clearFrom(from) : noneBeyondTheEnd();
    }

    /**
     * Returns the index of the lowest clear bit at or after an index, whatever the length. Bits
     * beyond it count as clear, so this is never -1.
     */
    public int nextClearUnbounded(int from) {
        int found = nextClear(from);
        return found < 0 ? Math.max(from, size) : found;
    }

    /** Does {@link #previousClear}, but bits beyond the length count as clear. */
    public int previousClearUnbounded(int from) {
        return from >= size() ? from : previousClear(from);
    }

    /**
     * Returns the index of the row's highest clear bit at or before an index, which may be -1, or
     * -1.
     */
    public int previousClear(int from) {
        return from >= size - 1
                ? lastClear()
                : Words.previous(words, checkDownFrom(from), Words.ONES);
    }

    /** Returns the index of the row's highest clear bit, or -1. */
    public int lastClear() {
        int from = Math.min(noClearAbove, size() - 1);
        int found = Words.previous(words, from, Words.ONES);
        if (isWorthHint(from - found)) {
            noClearAbove = found;
        }
        return found;
    }

    /** Moves each bit to a higher index, as {@code <<} does. The length stays, so some fall off. */
    public void shiftUp(int distance) {
        checkDistance(distance);
        int kept = Math.max(0, size - distance);
        Words.fill(words, kept, size, 0);
        if (kept > 0) {
            Words.shiftUp(words, wordCount(), distance);
        }
    }

    /** Moves each bit to a lower index, as {@code >>>} does. The length stays. */
    public void shiftDown(int distance) {
        checkDistance(distance);
        if (distance < size) {
            Words.shiftDown(words, wordCount(), distance);
        } else {
            clearAll();
        }
    }

    /** Clears the bits that are not set in another row. The length stays. */
    public void and(Bits other) {
        startWrite(0, size);
        long[] mine = words;
        long[] theirs = other.words;
        int shared = sharedWordCount(other);
        for (int word = 0; word < shared; word++) {
            mine[word] &= theirs[word];
        }
        Arrays.fill(mine, shared, wordCount(), 0);
    }

    /** Clears the bits that are set in another row. The length stays. */
    public void andNot(Bits other) {
        startWrite(0, size);
        long[] mine = words;
        long[] theirs = other.words;
        for (int word = 0, shared = sharedWordCount(other); word < shared; word++) {
            mine[word] &= ~theirs[word];
        }
    }

    /** Sets the bits that are set in another row, and takes its length if that is greater. */
    public void or(Bits other) {
        lengthenToMatch(other);
        long[] mine = words;
        long[] theirs = other.words;
        for (int word = 0, shared = other.wordCount(); word < shared; word++) {
            mine[word] |= theirs[word];
        }
    }

    /** Inverts the bits that are set in another row, and takes its length if that is greater. */
    public void xor(Bits other) {
        lengthenToMatch(other);
        long[] mine = words;
        long[] theirs = other.words;
        for (int word = 0, shared = other.wordCount(); word < shared; word++) {
            mine[word] ^= theirs[word];
        }
    }

    /** Returns whether some bit is set in both rows. */
    public boolean intersects(Bits other) {
        for (int word = 0, shared = sharedWordCount(other); word < shared; word++) {
            if ((words[word] & other.words[word]) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether every bit that is set in another row is set in this one. */
    public boolean containsAll(Bits other) {
        for (int word = 0, shared = sharedWordCount(other); word < shared; word++) {
            if ((other.words[word] & ~words[word]) != 0) {
                return false;
            }
        }
        return other.nextSet(size) < 0;
    }

    /**
     * Passes the index of each set bit to an action, lowest first. The action must not change the
     * length. It may set and clear bits within it, and the walk sees those that lie ahead.
     */
    public void forEach(IntConsumer action) {
        checkNotWithdrawn();
        Objects.requireNonNull(action);
        int seenStamp = stamp;
        int seenSize = size;
        long[] mine = words;
        for (int word = 0, count = wordCount(); word < count; word++) {
            long whole = mine[word];
            for (long ahead = whole; ahead != 0; ) {
                int index = word << Words.SHIFT | Long.numberOfTrailingZeros(ahead);
                action.accept(index);
                if (stamp != seenStamp || size != seenSize) {
                    throw changedMeanwhile();
                }
                ahead &= ahead - 1;
                if (mine[word] != whole) {
                    whole = mine[word];
                    ahead = whole & (Words.ONES << index << 1);
                }
            }
        }
    }

    /** Returns whether the same bits are set in both rows, whatever their lengths. */
    public boolean hasSameSetBits(Bits other) {
        for (int word = 0, shared = sharedWordCount(other); word < shared; word++) {
            if (words[word] != other.words[word]) {
                return false;
            }
        }
        return nextSet(other.size) < 0 && other.nextSet(size) < 0;
    }

    /**
     * Returns a hash that goes with {@link #hasSameSetBits}. It is that of a {@link
     * java.util.BitSet} with the same bits set.
     */
    public int hashOfSetBits() {
        return Words.hashOfSetBits(words, size());
    }

    /**
     * Returns whether the other is a {@code Bits} of the same length with the same bits set. {@link
     * #hasSameSetBits} ignores the length.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits that
                && size() == that.size()
                && ArrayRanges.equals(words, 0, wordCount(), that.words, 0, wordCount());
    }

    @Override
    public int hashCode() {
        return Words.hash(words, size());
    }

    /** Returns the indexes of the set bits and the length, as <code>{1, 4} of 10</code>. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "} of " + size);
        forEach(index -> text.add(Integer.toString(index)));
        return text.toString();
    }

    @Override
    protected void saveState(Encoder out) {
        Words.save(words, size, out);
    }

    @Override
    protected void loadState(SavedNode in, Bits target) {
        int length = Words.savedLength(in);
        Saving.makeRoom(in, target, this, length);
        Words.load(in, words);
        size = length;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return words;
    }

    @Override
    protected void setArray(int part, Object array) {
        words = (long[]) array;
    }

    private int sharedWordCount(Bits other) {
        return Words.countFor(Math.min(size(), other.size()));
    }

    private int noneBeyondTheEnd() {
        checkNotWithdrawn();
        return -1;
    }

    private int clearFrom(int from) {
        int index = Words.next(words, from, size, Words.ONES);
        return index < size ? index : -1;
    }

    private void lengthenToMatch(Bits other) {
        if (other.size() > reserved) {
            // Growing may run a budget's handler, which could change the other row.
            long seen = other.version();
            grow(other.size);
            other.checkVersion(seen);
        }
        lengthenTo(0, other.size);
    }

    private void checkRange(int from, int to) {
        Objects.checkFromToIndex(from, to, Integer.MAX_VALUE);
        startWrite(from, to - 1);
    }

    private void checkDistance(int distance) {
        startWrite(0, size);
        if (distance < 0) {
            throw new IllegalArgumentException(
                    "cannot shift by "
                            + distance
                            + " bits: pass zero or more, and shift the other way");
        }
    }

    /** A digit for each bit, from index 0 on, so that the length is kept. */
    @SuppressWarnings("UnusedMethod")
    private String jsonForm() {
        char[] digits = new char[size];
        for (int index = 0; index < size; index++) {
            digits[index] = get(index) ? '1' : '0';
        }
        return new String(digits);
    }

    @SuppressWarnings("UnusedMethod")
    private void addJsonForm(String form) {
        if (!form.chars().allMatch(digit -> digit == '0' || digit == '1')) {
            throw new IllegalArgumentException("in JSON, a Bits is a string of 0s and 1s");
        }
        clear();
        form.chars().forEach(digit -> add(digit == '1'));
    }
}
