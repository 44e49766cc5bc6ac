package dev.coffer.internal.sequence;

import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import java.util.Arrays;

/**
 * Ranges of bits in an array of words, lowest bit first. A range that ends at or before its start
 * is empty. Java takes a shift's distance modulo 64, so a bit's index serves as its own offset.
 */
public final class Words {
    public static final int SHIFT = 6;
    public static final long ONES = -1L;

    private Words() {}

    public static int countFor(int bits) {
        return (bits + Long.SIZE - 1) >>> SHIFT;
    }

    public static void checkIndex(int index) {
        if (index < 0) {
            throw new IndexOutOfBoundsException("Bit index " + index + " is negative");
        }
    }

    /** Returns where a search goes down from, which may be -1. */
    public static int checkDownFrom(int from) {
        if (from != -1) {
            checkIndex(from);
        }
        return from;
    }

    public static int hash(long[] words, int length) {
        int hash = length;
        for (int word = 0; word < countFor(length); word++) {
            hash = 31 * hash + Long.hashCode(words[word]);
        }
        return hash;
    }

    /** A word of zeros adds nothing, so the length does not show. */
    public static int hashOfSetBits(long[] words, int length) {
        long hash = 1234;
        for (int word = 0; word < countFor(length); word++) {
            hash ^= words[word] * (word + 1L);
        }
        return Long.hashCode(hash);
    }

    public static void save(long[] words, int length, Encoder out) {
        out.begin("bits").putInt("length", length);
        out.rows("words", countFor(length), 1).column("word", CellType.LONG);
        out.cells(CellType.LONG, words, 0, countFor(length));
    }

    public static int savedLength(SavedNode in) {
        int length = in.expect("bits").getInt("length", 0, Integer.MAX_VALUE);
        Refusal.unless(in.rows("words").count == countFor(length), "its words and length disagree");
        return length;
    }

    /** Fills words that have room for the {@link #savedLength}. */
    public static void load(SavedNode in, long[] words) {
        in.rows("words").column("word", CellType.LONG).copyTo(words);
    }

    /** Gives the bits {@code [from..to)} the values that they have in a pattern. */
    public static void fill(long[] words, int from, int to, long pattern) {
        if (from >= to) {
            return;
        }
        int first = from >> SHIFT;
        int last = (to - 1) >> SHIFT;
        long lastMask = below(to);
        if (first == last) {
            lastMask &= ONES << from;
        } else {
            words[first] ^= (words[first] ^ pattern) & (ONES << from);
            Arrays.fill(words, first + 1, last, pattern);
        }
        words[last] ^= (words[last] ^ pattern) & lastMask;
    }

    /** Inverts a range that is not empty: whole words, and then their ends back again. */
    public static void flip(long[] words, int from, int to) {
        int first = from >> SHIFT;
        int last = (to - 1) >> SHIFT;
        if (first == last) {
            words[first] ^= ONES << from & below(to);
            return;
        }
        words[first] ^= ONES << from;
        for (int word = first + 1; word < last; word++) {
            words[word] = ~words[word];
        }
        words[last] ^= below(to);
    }

    public static int count(long[] words, int from, int to) {
        if (from >= to) {
            return 0;
        }
        int first = from >> SHIFT;
        int last = (to - 1) >> SHIFT;
        int count = 0;
        for (int word = first; word <= last; word++) {
            count += Long.bitCount(words[word]);
        }
        return count
                - Long.bitCount(words[first] & ~(ONES << from))
                - Long.bitCount(words[last] & ~below(to));
    }

    /**
     * Returns the lowest bit from an index on that differs from a pattern, or -1. It reads whole
     * words, so it may return a bit just beyond the length.
     */
    public static int next(long[] words, int from, int length, long pattern) {
        if (from >= length) {
            return -1;
        }
        int word = from >> SHIFT;
        long found = (words[word] ^ pattern) >>> from;
        if (found != 0) {
            return from + Long.numberOfTrailingZeros(found);
        }
        for (int count = countFor(length); ++word < count; ) {
            found = words[word] ^ pattern;
            if (found != 0) {
                return word << SHIFT | Long.numberOfTrailingZeros(found);
            }
        }
        return -1;
    }

    /** Returns the highest bit up to an index that differs from a pattern, or -1. */
    public static int previous(long[] words, int from, long pattern) {
        long mask = below(from + 1);
        for (int word = from >> SHIFT; word >= 0; word--) {
            long found = (words[word] ^ pattern) & mask;
            if (found != 0) {
                return word << SHIFT | (Long.SIZE - 1 - Long.numberOfLeadingZeros(found));
            }
            mask = ONES;
        }
        return -1;
    }

    /** Shifts the first {@code count} words by less than their length. */
    public static void shiftUp(long[] words, int count, int distance) {
        int whole = distance >> SHIFT;
        for (int word = count - 1; word > whole; word--) {
            // The carry takes two shifts, since one of 64 places would do nothing.
            long carry = words[word - whole - 1] >>> 1 >>> ~distance;
            words[word] = words[word - whole] << distance | carry;
        }
        words[whole] = words[0] << distance;
        Arrays.fill(words, 0, whole, 0);
    }

    /** Shifts the first {@code count} words by less than their length. */
    public static void shiftDown(long[] words, int count, int distance) {
        int whole = distance >> SHIFT;
        int last = count - whole - 1;
        for (int word = 0; word < last; word++) {
            long carry = words[word + whole + 1] << 1 << ~distance;
            words[word] = words[word + whole] >>> distance | carry;
        }
        words[last] = words[count - 1] >>> distance;
        Arrays.fill(words, last + 1, count, 0);
    }

    /** Returns the mask of the bits below an end, in the word that holds the last of them. */
    private static long below(int end) {
        return ONES >>> -end;
    }
}
