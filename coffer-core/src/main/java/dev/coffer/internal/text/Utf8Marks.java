package dev.coffer.internal.text;

/**
 * Turns the index of a char into its offset in valid UTF-8, in constant time and with no write. A
 * <em>mark</em> records the offset of every 64th char, and the rest is counted from there.
 *
 * <p>One word holds four marks: an offset in its low half, and how far on the next three are in ten
 * bits each. The second char of a pair has the offset of the middle of its four bytes, so it alone
 * lies at a continuation byte.
 */
public final class Utf8Marks {
    /** The chars from one mark to the next. */
    public static final int STRIDE = 64;

    private static final int STRIDE_SHIFT = 6;
    private static final int WORD_SHIFT = STRIDE_SHIFT + 2;
    private static final int DISTANCE_BITS = 10;
    private static final long DISTANCE_MASK = (1 << DISTANCE_BITS) - 1;
    private static final long TOP_BITS = 0x8080808080808080L;

    private Utf8Marks() {}

    /** Returns the words that hold the marks up to an index. That of index zero needs none. */
    public static int wordsFor(int index) {
        return index < STRIDE ? 0 : (index >>> WORD_SHIFT) + 1;
    }

    /** Returns the offset of the last mark at or before an index. */
    public static int get(long[] marks, int index) {
        if (index < STRIDE) {
            return 0;
        }
        long word = marks[index >>> WORD_SHIFT];
        long distances = word >>> Integer.SIZE << DISTANCE_BITS;
        return (int) word + (int) (distances >>> (laneOf(index) * DISTANCE_BITS) & DISTANCE_MASK);
    }

    /** Sets the mark of a positive multiple of the stride. The later marks keep their offsets. */
    public static void set(long[] marks, int index, int offset) {
        int at = index >>> WORD_SHIFT;
        // The first word starts at offset zero, which nothing sets.
        long word = at == 0 ? marks[0] & -1L << Integer.SIZE : marks[at];
        int lane = laneOf(index);
        if (lane > 0) {
            marks[at] = withDistance(word, lane, offset - (int) word);
            return;
        }
        long moved = offset;
        for (int later = 1; later < 4; later++) {
            moved = withDistance(moved, later, get(marks, index + later * STRIDE) - offset);
        }
        marks[at] = moved;
    }

    /** Returns the offset of the char so many after the one at an offset, or the end. */
    public static int advance(byte[] bytes, int end, int offset, int chars) {
        if (chars == 0) {
            return offset;
        }
        int at = offset;
        int left = chars;
        if (Utf8Coding.isContinuation(bytes[at])) {
            at += Utf8Coding.PAIR_BYTES / 2;
            left--;
        }
        while (at <= end - Long.BYTES) {
            long word = PackedBytes.word(bytes, at);
            int count = charsStartingIn(word);
            if (count > left) {
                if ((word & TOP_BITS) == 0) {
                    return at + left;
                }
                break;
            }
            left -= count;
            at += Long.BYTES;
        }
        while (at < end && Utf8Coding.isContinuation(bytes[at])) {
            at++;
        }
        while (left > 0) {
            int width = Utf8Coding.widthAfter(bytes[at]);
            at += width;
            left -= Utf8Coding.charsIn(width);
        }
        // Going one char too far means that the target is the second of a pair.
        return at + left * (Utf8Coding.PAIR_BYTES / 2);
    }

    /** Each byte starts a char unless it is 10xxxxxx, and 1111xxxx starts two. */
    private static int charsStartingIn(long word) {
        long top = word & TOP_BITS;
        long continuations = top & ~(word << 1);
        long pairs = top & word << 1 & word << 2 & word << 3;
        return Long.bitCount((continuations ^ TOP_BITS) | pairs >>> 1);
    }

    private static int laneOf(int index) {
        return index >>> STRIDE_SHIFT & 3;
    }

    private static long withDistance(long word, int lane, int distance) {
        int shift = Integer.SIZE + (lane - 1) * DISTANCE_BITS;
        return (word & ~(DISTANCE_MASK << shift)) | (distance & DISTANCE_MASK) << shift;
    }
}
